package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestMetricsCountEachCallOnceFromEitherDoor(t *testing.T) {
	server := httptest.NewServer(mustSite(t, Options{Root: t.TempDir()}).Handler())
	defer server.Close()
	const arguments = `{"language":"python","code":"import requests\ndef f():\n    requests.get('https://secret.example')\n"}`
	send(t, http.MethodPost, server.URL+"/api/review_code", arguments)
	send(t, http.MethodPost, server.URL+"/mcp", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"review_code","arguments":`+arguments+`}}`,
		"Content-Type", "application/json")
	send(t, http.MethodPost, server.URL+"/api/review_code", "{}")
	send(t, http.MethodPost, server.URL+"/api/review_code", "not JSON")
	send(t, http.MethodPost, server.URL+"/api/secret", "{}")
	send(t, http.MethodPost, server.URL+"/api/lookup", "{}", "Origin", "https://secret.example")

	got := send(t, http.MethodGet, server.URL+"/metrics", "")
	for _, line := range []string{
		`faultline_calls_total{tool="review_code",status="ok"} 2`,
		`faultline_errors_total{tool="review_code",code="invalid_argument"} 2`,
		`faultline_call_duration_seconds_count{tool="review_code"} 4`,
		`faultline_finding_confidence_count{tool="review_code"} 2`,
		`faultline_refusals_total{code="forbidden"} 1`,
	} {
		if !strings.Contains(got.body, line+"\n") {
			t.Errorf("%s is missing from:\n%s", line, got.body)
		}
	}
	if strings.Contains(got.body, "secret") || !strings.HasPrefix(got.header.Get("Content-Type"), "text/plain; version=0.0.4") {
		t.Errorf("the metrics are %s:\n%s", got.header.Get("Content-Type"), got.body)
	}
}
