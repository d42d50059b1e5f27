package service

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/faultline/faultline/internal/workspace"
)

func writeFiles(t *testing.T, dir string, files map[string]string) {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

const callWithNoTimeout = "import requests\ndef café(url):\n    return requests.get(url)\n"

func TestAProjectsFilesReadTheSameInAnyEncoding(t *testing.T) {
	s, dir := New(), t.TempDir()
	files := map[string]string{
		"faultline.toml": "version = 1\nmin_confidence = 0\nexclude = ['dépôt']\n",
		"old.py":         callWithNoTimeout, "dépôt/a.py": callWithNoTimeout,
		"said.py": strings.Replace(callWithNoTimeout, "get(url)", "get(url)  # faultline: ignore missing-timeout -- déjà vu", 1),
	}
	writeFiles(t, dir, files)
	req := ReviewRequest{Dir: dir, Paths: []string{"."}}
	if result := s.WriteBaseline(t.Context(), BaselineRequest{ReviewRequest: req}); result.Findings != 1 {
		t.Fatalf("got %+v", result)
	}
	written, err := os.ReadFile(filepath.Join(dir, defaultBaseline))
	if err != nil {
		t.Fatal(err)
	}
	files[defaultBaseline] = string(written)
	for _, enc := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.ISO8859_1, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for name, text := range files {
			encoded, err := enc.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			writeFiles(t, dir, map[string]string{name: encoded})
		}
		result := s.Review(t.Context(), req)
		if o := result.Omitted; len(result.Findings) > 0 || o.Baseline != 1 || o.Suppressed != 1 || result.Coverage.Excluded["configured"] != 1 {
			t.Errorf("%v: got %+v", enc, result)
		}
	}
}

func TestAConfigurationReadsNothingOutsideItsProject(t *testing.T) {
	dir := t.TempDir()
	app := filepath.Join(dir, "app")
	writeFiles(t, dir, map[string]string{"faultline.toml": "damaged", "private.md": "private", "app/a.py": callWithNoTimeout})
	req := ReviewRequest{Dir: app, Paths: []string{"."}}
	if result := New().Review(workspace.Confine(t.Context(), app), req); result.Error != nil {
		t.Errorf("a confined review read above its root: %v", result.Error)
	}
	for _, text := range []string{
		"baseline = '../private.md'",
		"[[graph.pattern]]\nid = 'a'\nsummary = 'b'\nmitigates = ['lost-update']\nfile = '../private.md'",
	} {
		writeFiles(t, app, map[string]string{"faultline.toml": "version = 1\n" + text})
		if result := New().Review(t.Context(), req); result.Error == nil || !strings.Contains(result.Error.Message, "the project") {
			t.Errorf("%s gave %v", text, result.Error)
		}
	}
}
