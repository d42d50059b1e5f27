package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/faultline/faultline/kernel"
)

func (s *subject) cold() error {
	a, b, err := race(*runs, coldReview(s.folder), s.scan(s.folder))
	if err != nil {
		return err
	}
	ours, theirs := median(a), median(b)
	fmt.Printf("  cold, to ast-grep:          %s, %.1f cores busy, peak %d MB\n", ratio(ours.cpu, theirs.cpu), float64(ours.cpu)/float64(ours.wall), ours.peak/1e6)
	return nil
}

// afterMoves makes edits that move every line of a file.
func (s *subject) afterMoves() error {
	return s.afterEdits("after an edit", func(text []byte, _ int) []byte { return append([]byte("\n"), text...) })
}

var newFunction = map[string]string{
	"python":     "\n\ndef added%d(items):\n    return len(items)\n",
	"typescript": "\n\nexport function added%d(items: string[]) {\n  return items.length;\n}\n",
	"go":         "\n\nfunc added%d(items []string) int {\n\treturn len(items)\n}\n",
}

// afterAdditions makes edits that change what a file declares, so that every flow that uses it runs again.
func (s *subject) afterAdditions() error {
	return s.afterEdits("after a new function", func(text []byte, n int) []byte {
		return fmt.Appendf(slices.Clip(text), newFunction[s.language], n)
	})
}

// afterEdits edits files that are spread evenly through the project.
func (s *subject) afterEdits(label string, edit func(text []byte, n int) []byte) error {
	count, done := max(min(*edits, len(s.sources)), 1), 0
	a, b, err := race(count, func() (cost, error) {
		f := s.sources[(2*done+1)*len(s.sources)/(2*count)]
		done++
		if err := write(filepath.Join(s.folder, f.Path), edit(f.Content, done)); err != nil {
			return cost{}, err
		}
		return review(s.folder)()
	}, s.scan(s.folder))
	if err != nil {
		return err
	}
	theirs := median(b).cpu
	fmt.Printf("  %s, to ast-grep: %s, worst of %d %s\n", label, ratio(median(a).cpu, theirs), count, ratio(percentile(a, 100).cpu, theirs))
	return nil
}

// sample writes the file that is nearest to 200 lines long, away from its project.
func (s *subject) sample() (kernel.File, string, error) {
	distance := func(f kernel.File) int { return max(linesOf(f)-200, 200-linesOf(f)) }
	f := slices.MinFunc(s.sources, func(a, b kernel.File) int { return cmp.Compare(distance(a), distance(b)) })
	path := filepath.Join(s.folder+"-alone", filepath.Base(f.Path))
	return f, path, write(path, f.Content)
}

// overMCP takes a call's cost from two servers, one of which answers more calls than the other.
func (s *subject) overMCP() error {
	const more = 100
	f, path, err := s.sample()
	if err != nil {
		return err
	}
	a, b, err := race(*runs, func() (cost, error) {
		few, err := serve(f, 1)
		if err != nil {
			return cost{}, err
		}
		many, err := serve(f, 1+more)
		return cost{cpu: (many.cpu - few.cpu) / more}, err
	}, s.scan(path))
	if err == nil {
		fmt.Printf("  review_code on %d lines, to ast-grep on that file: %s\n", linesOf(f), ratio(median(a).cpu, median(b).cpu))
	}
	return err
}

func serve(f kernel.File, calls int) (cost, error) {
	ctx, cmd, start := context.Background(), exec.Command(*faultline, "mcp"), time.Now()
	cmd.Stderr = os.Stderr
	session, err := mcp.NewClient(&mcp.Implementation{Name: "peerbench"}, nil).Connect(ctx, &mcp.CommandTransport{Command: cmd}, nil)
	if err != nil {
		return cost{}, err
	}
	defer session.Close()
	for range calls {
		result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "review_code", Arguments: map[string]string{"code": string(f.Content), "language": f.Language}})
		if err != nil {
			return cost{}, err
		} else if result.IsError {
			return cost{}, fmt.Errorf("review_code refused %s; review it on the command line to see why", f.Path)
		}
	}
	if err := session.Close(); err != nil {
		return cost{}, err
	}
	return costOf(cmd, start), nil
}

func (s *subject) alone() error {
	f, path, err := s.sample()
	if err != nil {
		return err
	}
	a, b, err := race(5**runs, coldReview(path), program("node", "-e", "0"))
	if err == nil {
		ours, theirs := median(a), median(b)
		fmt.Printf("  %d lines alone, to starting node: CPU %s, wall %s\n", linesOf(f), ratio(ours.cpu, theirs.cpu), ratio(ours.wall, theirs.wall))
	}
	return err
}

var goModule = regexp.MustCompile(`(?m)^module (\S+)`)

// multiplied reviews copies of the code side by side. Each differs from the rest, so the cache spares it nothing.
func (s *subject) multiplied() error {
	if *copies < 2 {
		return nil
	}
	var module *regexp.Regexp
	for _, f := range s.files {
		if match := goModule.FindSubmatch(f.Content); match != nil && f.Path == "go.mod" {
			module = regexp.MustCompile(regexp.QuoteMeta(string(match[1])))
		}
	}
	folder := s.folder + "-copies"
	for i := range *copies {
		err := s.copyTo(filepath.Join(folder, fmt.Sprint("copy", i)), func(text []byte) []byte {
			if module != nil {
				text = module.ReplaceAll(text, fmt.Appendf(nil, "${0}/copy%d", i))
			}
			return append(slices.Clip(text), slices.Repeat([]byte("\n"), i)...)
		})
		if err != nil {
			return err
		}
	}
	a, b, err := race(min(*runs, 3), coldReview(folder), coldReview(filepath.Join(folder, "copy0")))
	if err == nil {
		fmt.Printf("  %d copies, %d lines, to one: %s, peak %d MB\n", *copies, *copies*s.lines, ratio(median(a).cpu, median(b).cpu), median(a).peak/1e6)
	}
	return err
}
