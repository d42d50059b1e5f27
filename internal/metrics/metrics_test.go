package metrics

import (
	"strings"
	"testing"
	"time"

	"github.com/faultline/faultline/kernel"
)

func recorded() *Recorder {
	r := New()
	for range 17 {
		r.Call("review_code", kernel.CodeResult{Header: kernel.NewHeader(nil), Findings: []kernel.Finding{{Confidence: 0.5}, {Confidence: 0.85}}}, 20*time.Millisecond)
	}
	r.Call("lookup", kernel.NewHeader(&kernel.Error{Code: "invalid_argument"}), time.Millisecond)
	r.Call("lookup", kernel.NewHeader(&kernel.Error{Code: "internal_error"}), 2*time.Second)
	r.Call("lookup", func() {}, time.Hour)
	r.Refusal("busy")
	return r
}

func TestText(t *testing.T) {
	text := recorded().Text()
	for _, line := range []string{
		`faultline_calls_total{tool="review_code",status="ok"} 17`,
		`faultline_calls_total{tool="lookup",status="error"} 3`,
		`faultline_errors_total{tool="lookup",code="internal_error"} 1`,
		`faultline_refusals_total{code="busy"} 1`,
		`faultline_call_duration_seconds_bucket{tool="lookup",le="60"} 2`,
		`faultline_call_duration_seconds_bucket{tool="lookup",le="+Inf"} 3`,
		`faultline_finding_confidence_bucket{tool="review_code",le="0.4"} 0`,
		`faultline_finding_confidence_bucket{tool="review_code",le="0.5"} 17`,
		`faultline_finding_confidence_count{tool="review_code"} 34`,
	} {
		if !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("%s is missing from:\n%s", line, text)
		}
	}
}

func TestSummarize(t *testing.T) {
	if got, err := Summarize(recorded().Text()); err != nil || got != (Summary{Requests: 21, Errors: 3, Faults: 2, Median: 0.025, P95: 2.5}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := Summarize("<html>Sign in</html>"); err == nil {
		t.Errorf("a page gave %+v", got)
	}
}

func FuzzSummarize(f *testing.F) {
	f.Add(recorded().Text())
	f.Fuzz(func(t *testing.T, text string) {
		if s, _ := Summarize(text); s.Faults < 0 || s.Faults > s.Errors {
			t.Errorf("got %+v", s)
		}
	})
}
