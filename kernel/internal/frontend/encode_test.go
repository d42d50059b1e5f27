package frontend_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/faultline/faultline/kernel/internal/frontend"
	"github.com/faultline/faultline/kernel/internal/ir"
)

func TestAFileDecodesToWhatWasEncoded(t *testing.T) {
	files := 0
	err := filepath.WalkDir("../../../detectors", func(path string, _ fs.DirEntry, err error) error {
		grammar := frontend.GrammarOf(path)
		if err != nil || grammar == "" {
			return err
		}
		src, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := frontend.Extract(grammar, src)
		if files++; err == nil && !reflect.DeepEqual(file, ir.Decode(ir.Encode(file)).Unpacked()) {
			t.Errorf("%s changes on its way through the cache; Encode and Decode must cover every field", path)
		}
		return err
	})
	if err != nil || files < 100 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func FuzzDecode(f *testing.F) {
	file, err := frontend.Extract(frontend.Python, []byte("import a\nclass B(a.C):\n  d = 1\n  def e(self, f=2): return lambda: f\n"))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(ir.Encode(file))
	f.Fuzz(func(t *testing.T, data string) {
		if file := ir.Decode(data); file != nil && file.Unpacked() != nil && ir.Decode(data[:len(data)-1]) != nil {
			t.Error("data that was cut short was decoded")
		}
	})
}
