// Package skills copies the skills and commands in content/ to where coding agents look for them.
package skills

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline/faultline/content"
	"github.com/faultline/faultline/internal/changeset"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

// Targets are the agents that skills can be installed for.
var Targets = []string{"claude", "codex", "cursor", "copilot", "gemini", "agents-md", "all"}

const (
	sharedRoot   = ".agents"
	sharedFolder = sharedRoot + "/skills"
	indexFile    = "AGENTS.md"
	indexStart   = "<!-- faultline skills, format 1 -->\n"
	indexEnd     = "<!-- end of faultline skills -->\n"
	// seal ends an installed skill. It tells an older version, which may be replaced, from an edit.
	seal = "\n<!-- faultline skill, format 1, sha256 %x -->\n"
)

// Request asks for skills to be installed or removed.
type Request struct {
	// Prefix picks the skills by the start of their names.
	Prefix string
	Target string
	// Dir is a project's folder or, if User is set, the home folder.
	Dir                         string
	User, Remove, Force, DryRun bool
}

// Result lists the changes, which under DryRun were not made.
type Result struct {
	kernel.Header
	DryRun bool               `json:"dry_run"`
	Files  []changeset.Change `json:"files"`
}

// Apply installs or removes skills. It follows no link out of a project. Its error is a *kernel.Error.
func Apply(req Request) (Result, error) {
	switch {
	case !slices.Contains(Targets, req.Target):
		return Result{}, service.InvalidArgument("the target is %.40q; use one of %s", req.Target, strings.Join(Targets, ", "))
	case req.User && req.Target == "agents-md":
		return Result{}, service.InvalidArgument("%s belongs to a project; give its folder, or another target", indexFile)
	}
	var set changeset.Set
	err := req.plan(&set)
	if err == nil && !req.DryRun {
		err = set.Commit()
	}
	if err != nil {
		return Result{}, &kernel.Error{Code: "write_failed", Message: fmt.Sprintf("%v; check %s, and run the command again", err, req.Dir)}
	}
	return Result{kernel.NewHeader(nil), req.DryRun, set.Changes()}, nil
}

func (req Request) plan(set *changeset.Set) error {
	if _, err := os.Stat(req.Dir); err != nil {
		return err
	}
	folder, pattern := changeset.Folder{Dir: req.Dir, Trusted: req.User}, Named(req.Prefix)
	for _, root := range Roots(req.Target, req.User) {
		if err := (Copy{Pattern: pattern, Folder: folder, Root: root, Remove: req.Remove, Force: req.Force}).Plan(set); err != nil {
			return err
		}
	}
	if !req.User && (req.Target == "agents-md" || req.Target == "all") {
		return req.planIndex(set, folder, pattern)
	}
	return nil
}

// Named is the pattern of the skills whose names start with a prefix.
func Named(prefix string) string { return "skills/" + prefix + "*/SKILL.md" }

// Roots are the folders in which a target looks for a folder of skills.
func Roots(target string, user bool) []string {
	copilot := sharedRoot
	if user {
		copilot = ".copilot"
	}
	switch target {
	case "claude":
		return []string{".claude"}
	case "copilot":
		return []string{copilot}
	case "all":
		return slices.Compact([]string{".claude", sharedRoot, copilot})
	}
	return []string{sharedRoot}
}

// Copy puts the files of content/ that match Pattern under Root, or takes them away.
type Copy struct {
	Pattern string
	Folder  changeset.Folder
	Root    string
	// Force also replaces or removes a copy that was edited.
	Remove, Force bool
}

// Plan adds the copies to a set of changes.
func (c Copy) Plan(set *changeset.Set) error {
	return eachSource(c.Pattern, func(name string, text []byte) error {
		file, err := set.Open(c.Folder, path.Join(c.Root, name))
		if err != nil {
			return err
		}
		present := bytes.ReplaceAll(file.Text(), []byte("\r\n"), []byte("\n")) // git may have converted it
		switch {
		case file.Text() != nil && edited(present) && !c.Force:
			file.Keep()
		case c.Remove:
			file.Put(nil)
		case !bytes.Equal(present, sealed(text)):
			file.Put(sealed(text))
		}
		return nil
	})
}

func eachSource(pattern string, visit func(name string, text []byte) error) error {
	names, err := fs.Glob(content.FS, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		text, err := content.FS.ReadFile(name)
		if err == nil {
			err = visit(name, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func sealed(text []byte) []byte { return fmt.Appendf(slices.Clip(text), seal, sha256.Sum256(text)) }

func edited(text []byte) bool {
	end := bytes.LastIndex(text, []byte("\n<!-- faultline skill,"))
	return end < 0 || !bytes.Equal(text, sealed(text[:end]))
}

var (
	descriptionLine = regexp.MustCompile(`(?m)^description: (.*)$`)
	indexBlock      = regexp.MustCompile(`(?s)(?:\r?\n)?<!-- faultline skills,.*?<!-- end of faultline skills -->(?:\r?\n)?`)
)

// planIndex keeps one block of AGENTS.md, and leaves the rest as it is.
func (req Request) planIndex(set *changeset.Set, folder changeset.Folder, pattern string) error {
	block := indexStart + "## Faultline skills\n\nRead the file whose description fits the task.\n\n"
	err := eachSource(pattern, func(name string, text []byte) error {
		block += fmt.Sprintf("- `%s/%s`: %s\n", sharedRoot, name, descriptionLine.FindSubmatch(text)[1])
		return nil
	})
	if err != nil {
		return err
	}
	block += indexEnd
	file, err := set.Open(folder, indexFile)
	if err != nil {
		return err
	}
	before, after := file.Text(), []byte{}
	if info, err := os.Lstat(filepath.Join(req.Dir, indexFile)); (err == nil && !info.Mode().IsRegular()) || bytes.IndexByte(before, 0) >= 0 {
		file.Keep() // a link, or UTF-16
		return nil
	}
	switch at := indexBlock.FindIndex(before); {
	case at != nil:
		before, after = before[:at[0]], before[at[1]:]
	case req.Remove:
		return nil
	}
	switch {
	case req.Remove:
		block = ""
	case len(before) > 0:
		block = "\n" + block
	}
	file.Put(slices.Concat(before, []byte(block), after)) // nil if nothing is left
	return nil
}
