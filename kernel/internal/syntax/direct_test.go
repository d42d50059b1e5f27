//go:build cgo

package syntax

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var samples = []struct{ grammar, src string }{
	{Python, ""},
	{Python, "# only a note\n"},
	{Python, "def f(a,\n  # note\n  b):\n    if a:\n        return [*a.b, f'{b!r:>{a}} é😀']\n    # note\nx = \\\n 1\n"},
	{JavaScript, "let a = b\n/* note */ ++c\nconst d = (e, {f}) => <p>{`${e}`} g </p>\n"},
	{TypeScript, "const a = await b.c<D>(e, <T>(f: T) => f)\nclass G { @h() i?: J }\n"},
	{TSX, "export const A = () => <B<C> d={e ? /f/ : g} />\n"},
	{Go, "// note\npackage p\n\nfunc f(a, b c.D) { x := []e.F{{g: h(i(j))}}; k.l(x) }\n"},
}

func bothParsers(t testing.TB) func(grammar, src string) (direct, full []record) {
	var parsers [len(grammarNames)]*parser
	for i := range parsers {
		parsers[i] = newParser(i)
		t.Cleanup(parsers[i].delete)
	}
	return func(grammar, src string) (direct, full []record) {
		p := parsers[slices.Index(grammarNames[:], grammar)]
		full, _ = p.parseFully(src) // nil, which equals no direct parse
		return p.parseDirectly(src), full
	}
}

func TestDirectParserAgreesWithTreeSitter(t *testing.T) {
	parse := bothParsers(t)
	for _, sample := range samples {
		if direct, full := parse(sample.grammar, sample.src); direct == nil || !slices.Equal(direct, full) {
			t.Errorf("%q:\ndirect %v\nfull   %v", sample.src, direct, full)
		}
	}
	grammars := map[string]string{".py": Python, ".js": JavaScript, ".ts": TypeScript, ".tsx": TSX, ".go": Go}
	taken, left := 0, 0
	for _, folder := range []string{"../../../detectors", "../../../examples", "../link"} {
		err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			grammar := grammars[filepath.Ext(path)]
			if grammar == "" || entry.IsDir() {
				return nil
			}
			src, err := os.ReadFile(path)
			if direct, full := parse(grammar, string(src)); direct == nil {
				left++
			} else if taken++; !slices.Equal(direct, full) {
				t.Errorf("%s is parsed in two ways", path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if taken < 100 || left > taken/20 {
		t.Errorf("the direct parser took %d files and left %d", taken, left)
	}
}

func TestDirectParserLeavesWhatItCannotBeSureOf(t *testing.T) {
	parse := bothParsers(t)
	for _, c := range []struct{ why, grammar, src string }{
		{"a syntax error", Python, "def f(:\n"},
		{"a tie", TypeScript, "a + b < c\n"},
		{"bytes that are no UTF-8", Python, "a = '\xe9'\n"},
		{"a character cut short", Go, "package p // \xf0\x9f"},
		{"deep nesting", JavaScript, strings.Repeat("[", 2000) + strings.Repeat("]", 2000)},
	} {
		if direct, _ := parse(c.grammar, c.src); direct != nil {
			t.Errorf("it took source with %s", c.why)
		}
	}
}

func FuzzDirectParser(f *testing.F) {
	for _, sample := range samples {
		f.Add(uint8(slices.Index(grammarNames[:], sample.grammar)), sample.src)
	}
	f.Fuzz(func(t *testing.T, grammar uint8, src string) {
		p := newParser(int(grammar) % len(grammarNames))
		defer p.delete()
		records := p.parseDirectly(src)
		for i, r := range records {
			if r.start > r.end || int(r.end) > len(src) || r.line > r.endLine || int(r.after) <= i || int(r.after) > len(records) {
				t.Fatalf("node %d of %d is %+v", i, len(records), r)
			}
		}
	})
}
