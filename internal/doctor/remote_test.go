package doctor_test

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/faultline/faultline/internal/doctor"
	"github.com/faultline/faultline/internal/metrics"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/web"
)

func TestDeployed(t *testing.T) {
	site, err := web.New(web.Options{Root: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	handler, sick := site.Handler(), metrics.New()
	sick.Call("review_code", kernel.NewHeader(&kernel.Error{Code: "internal_error"}), time.Hour)
	says := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
	}
	type verdicts = map[string]doctor.Verdict
	const ok, warning, failed = doctor.OK, doctor.Warning, doctor.Failed
	// The cases share one site, whose record grows.
	for _, c := range []struct {
		name, path, tool string
		instead          http.Handler
		want             verdicts
	}{
		{"fresh", "/none", "lookup", says(""), verdicts{"version": ok, "tools": ok, "metrics": ok}},
		{"lacking a tool", "/metrics", "newer_tool", http.NotFoundHandler(), verdicts{"version": ok, "tools": failed, "metrics": warning}},
		{"failing and slow", "/metrics", "lookup", says(sick.Text()), verdicts{"version": ok, "tools": ok, "error rate": failed, "latency": warning}},
		{"older", "/healthz", "lookup", says(`{"version":"0.0.1","status":"ok"}`), verdicts{"version": warning, "tools": ok, "error rate": ok}},
		{"behind a sign-in page", "/mcp", "lookup", says("<html>"), verdicts{"version": ok, "tools": failed, "error rate": ok}},
		{"something else", "/healthz", "lookup", says("OK"), verdicts{"version": failed}},
		{"moved", "/healthz", "lookup", http.RedirectHandler("/elsewhere", http.StatusFound), verdicts{"version": failed}},
	} {
		mux := http.NewServeMux()
		mux.Handle("/", handler)
		mux.Handle(c.path, c.instead)
		server := httptest.NewServer(mux)
		result, err := doctor.Deployed(t.Context(), server.URL+"/mcp", []string{c.tool})
		server.Close()
		got, passed := verdicts{}, true
		for _, check := range result.Checks {
			if check.Name != "latency" || c.want["latency"] != "" { // real latency depends on the machine
				got[check.Name] = check.Verdict
			}
			if passed = passed && check.Verdict != failed; (check.Verdict == ok) != (check.Fix == "") {
				t.Errorf("%s: %+v", c.name, check)
			}
		}
		if err != nil || !maps.Equal(got, c.want) || result.Passed != passed {
			t.Errorf("%s: got %+v, %v", c.name, result, err)
		}
	}
}

func TestDeployedWantsAnAddress(t *testing.T) {
	for _, address := range []string{"", "localhost:7411", "file:///tmp", "http://"} {
		if _, err := doctor.Deployed(t.Context(), address, nil); err == nil || !strings.Contains(err.Error(), "such as") {
			t.Errorf("%q gave %v", address, err)
		}
	}
}
