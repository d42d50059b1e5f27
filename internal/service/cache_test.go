package service_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/faultline/faultline/internal/cache"
	"github.com/faultline/faultline/internal/service"
)

func TestAReviewKeepsItsWorkUnlessToldNotTo(t *testing.T) {
	project, folder := t.TempDir(), t.TempDir()
	write := func(n int, timeout string) {
		text := fmt.Sprintf("import requests\ndef fetch%d(url):\n    return requests.get(url%s)\n", n, timeout)
		if err := os.WriteFile(filepath.Join(project, fmt.Sprint("client", n, ".py")), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for n := range 30 {
		write(n, ", timeout=5")
	}
	s := service.New()
	for _, step := range []struct {
		noCache         bool
		faulty, entries int
	}{{true, 1, 0}, {false, 2, 1}, {false, 3, 1}} {
		write(step.faulty, "")
		req := service.ReviewRequest{Dir: project, Paths: []string{"."}, NoCache: step.noCache, MinConfidence: new(0.0)}
		got := s.Review(cache.With(t.Context(), cache.New(folder)), req)
		usage, err := cache.Check(folder)
		if err != nil || usage.Projects != step.entries || len(got.Findings) != step.faulty || !reflect.DeepEqual(got, s.Review(t.Context(), req)) {
			t.Errorf("%+v: %d findings, and the cache holds %+v; %v", step, len(got.Findings), usage, err)
		}
	}
}
