package main

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/web"
)

func TestThereIsOneVersion(t *testing.T) {
	site, err := web.New(web.Options{Root: t.TempDir()})
	must(t, err)
	server := httptest.NewServer(site.Handler())
	defer server.Close()
	r, _ := released(t, standIn)
	trial, err := r.newTrial(t.TempDir())
	must(t, err)
	_, err = trial.unpack(t.Context())
	must(t, err)
	must(t, trial.noteSiteVersions(t.Context(), "the site", smoke.Site{URL: server.URL}))
	must(t, trial.compareVersions("v"+kernel.Version))

	trial.versions["a stale package"] = "0.0.1"
	if got := fmt.Sprint(trial.compareVersions("v9.9.9")); !strings.Contains(got, "a stale package") || !strings.Contains(got, "v9.9.9") {
		t.Errorf("drift gave %s", got)
	}
}

func TestDriftInAnyCopyIsFoundAndMended(t *testing.T) {
	r := release{top: t.TempDir()}
	for name := range copies {
		text, err := os.ReadFile(filepath.Join("../..", name))
		must(t, err)
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(r.top, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(r.top, name), []byte(strings.ReplaceAll(string(text), kernel.Version, "99.0.1")), 0o666))
	}
	if got := fmt.Sprint(r.checkVersion()); strings.Count(got, "make version") != len(copies) {
		t.Errorf("drift gave %s", got)
	}
	must(t, r.spreadVersion())
	for _, text := range filesUnder(t, r.top) {
		if at := strings.Index(text, "99.0.1"); at >= 0 {
			t.Errorf("a version was missed, at %q", text[max(0, at-40):at+6])
		}
	}
}

func TestTheGateStopsAtTheFirstFault(t *testing.T) {
	r, p := released(t, standIn)
	if got := fmt.Sprint(r.gate(t.Context(), "", "")); !strings.Contains(got, "the review should find") {
		t.Errorf("a program that reviews nothing gave %s", got)
	}
	must(t, r.write(p.wheelName(), []byte("damaged")))
	if got := fmt.Sprint(r.gate(t.Context(), "", "")); !strings.Contains(got, p.wheelName()+" does not match its checksum") {
		t.Errorf("a damaged wheel gave %s", got)
	}
	must(t, os.Remove(filepath.Join(r.dist, platforms[0].archiveName())))
	if got := fmt.Sprint(r.index(t.Context(), true)); !strings.Contains(got, "darwin/amd64 is missing") {
		t.Errorf("a missing platform gave %s", got)
	}
}
