package docs

import (
	"io/fs"
	"os"
	"regexp"
	"testing"
)

// The site shows a link to a missing file as plain text, so its own check of links and anchors cannot see one.
func TestEveryLinkedFileExists(t *testing.T) {
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`\\n]*`"), regexp.MustCompile(`\]\(([^/#:)][^#:)]*)[#)]`)
	pages, _ := fs.Glob(FS, "*.md")
	links := 0
	for _, page := range pages {
		text, err := FS.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(string(text), ""), -1) {
			links++
			if _, err := os.Stat(match[1]); err != nil {
				t.Errorf("%s links to %s, which is not there", page, match[1])
			}
		}
	}
	if links == 0 {
		t.Error("no link was found")
	}
}
