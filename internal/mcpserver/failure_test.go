package mcpserver

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/kernel"
)

// brokenProject has something wrong in every file that a tool reads.
var brokenProject = []string{
	"binary.py", "a\x00\x00b\x00",
	"unparsed/pay.py", "def pay(:\n  ) ] (\n",
	"configured/pay.py", "x = 1\n",
	"configured/faultline.toml", "no_such_key = 1\n",
	".fmeca/damaged.jsonl", "not\nevents\n",
	".fmeca/policies/damaged.toml", "[\n",
	"unparsed.star", "def test_pay(:\n",
	"unstartable.star", `api = service("api", "./absent", interface("public", "http", 0))
def test_pay():
    assert_eq(api.get(path = "/").status, 200)
scenario(test_pay)
`,
	"compose.yml", "services: [\n",
}

// A mishap is a call whose work cannot be done, and the words with which the result must admit that.
type mishap struct{ arguments, admission string }

const (
	nonsense       = `"Twas brillig and the slithy toves"`
	damagedSession = `{"session_id":"damaged"}`
	oneFailureMode = `{"failure_modes":[{"id":"a","component":{"id":"c"},"description":"d","domain":"ux"}]}`
)

var (
	unreadableCode = []mishap{{`{"paths":["absent.py"]}`, "path_not_found"}, {`{"paths":["binary.py"]}`, "nothing_to_review"}, {`{"paths":["configured"]}`, "bad_config"}}
	uncheckable    = append([]mishap{{`{"paths":["unparsed"]}`, `"verdict":"unknown"`}}, unreadableCode...)
	damagedLog     = []mishap{{damagedSession, "STORE_ERROR"}}
	unloadableSpec = []mishap{{`{"file":"absent.star"}`, "absent.star"}, {`{"file":"unparsed.star"}`, "unparsed.star"}}
)

// mishaps get past each tool's schema, so that it is the work itself that fails.
var mishaps = map[string][]mishap{
	"review_code":              append([]mishap{{`{"paths":["unparsed"],"diff":"no-such-ref"}`, "git"}}, unreadableCode...),
	"review_plan":              {{`{"plan":` + nonsense + `}`, "unreadable_plan"}},
	"review_architecture":      {{`{"system":"x","components":["wabe"]}`, "nothing_to_review"}},
	"analyze_component":        {{`{"component_type":"wabe","description":"x"}`, "no type of component"}},
	"check_idempotency":        uncheckable,
	"check_retry_safety":       uncheckable,
	"check_transaction_safety": uncheckable,
	"check_invariant": {
		{`{"plan":` + nonsense + `,"invariants":["a customer is charged at most once"]}`, "unreadable_plan"},
		{`{"plan":"Insert the order in Postgres","invariants":[` + nonsense + `]}`, `"unknown"`},
	},
	"generate_failure_cases": {{`{"system":` + nonsense + `}`, "nothing_to_review"}},
	"generate_failure_tests": append([]mishap{{`{"paths":["unparsed"]}`, "nothing_to_test"}}, unreadableCode...),
	"lookup":                 {{`{"query":"zzxqj"}`, "not_found"}},
	"get_principles":         {{`{"filter":"zzxqj"}`, "not_found"}},
	"list_failures":          {{`{"filter":"zzxqj"}`, "not_found"}},

	"fmeca_session_open":     damagedLog,
	"fmeca_state_get":        damagedLog,
	"fmeca_risk_next":        damagedLog,
	"fmeca_readiness_assess": damagedLog,
	"fmeca_report_export":    damagedLog,
	"fmeca_append":           {{`{"session_id":"damaged","variant":"add_failure_mode","failure_mode":{"id":"a","component":{"id":"c"},"description":"d","domain":"ux"}}`, "STORE_ERROR"}},
	"fmeca_actions_suggest":  {damagedLog[0], {`{"analysis":` + oneFailureMode + `,"policy":"damaged"}`, "INVALID_POLICY"}},
	"fmeca_analyze":          {{`{"failure_modes":[]}`, "EMPTY"}},
	"fmeca_scoring_catalog":  {{`{"matrix_strategy":"wabe"}`, "wabe"}},
	"fmeca_session_list":     {{`{}`, `"status":"partial"`}},
	"fmeca_policy_list":      {{`{}`, `"status":"partial"`}},
	"fmeca_vet":              {damagedLog[0], {`{"analysis":` + oneFailureMode + `}`, "vet_unavailable"}},
	"fmeca_import_findings":  append([]mishap{{`{"paths":["unparsed"]}`, `"status":"partial"`}}, unreadableCode...),

	"run_test":          append([]mishap{{`{"file":"unstartable.star"}`, "LAUNCH_FAILED"}}, unloadableSpec...),
	"run_single_test":   {{`{"file":"unstartable.star","test":"pay"}`, "LAUNCH_FAILED"}, {`{"file":"unstartable.star","test":"wabe"}`, "wabe"}},
	"list_tests":        unloadableSpec,
	"check_spec":        unloadableSpec,
	"generate_faults":   append([]mishap{{`{"file":"unstartable.star"}`, "absent"}}, unloadableSpec...),
	"init_from_compose": {{`{"compose_file":"compose.yml"}`, "compose.yml"}},
	"init_spec":         {{`{"binary":"./api","port":70000}`, "port"}},
}

// reassuring matches what, in data or in text, tells an agent that all is well or that it can be sure.
var reassuring = regexp.MustCompile(`(?m)"(passed|pass|ok|ready)":true|"(verdict|result|status|outcome)":"(safe|holds|pass|passed)"|"confidence":(0\.[6-9]|1)|^(passed|safe|holds|ok)\b`)

func TestNoToolLooksCleanOrConfidentWhenItFails(t *testing.T) {
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) }))
	defer model.Close()
	cmd := serverCommand(t, folder(t, brokenProject...))
	cmd.Env = append(cmd.Env, "FMECA_STATE_DIR=", "FMECA_JEV_URL="+model.URL, "OPENROUTER_API_KEY=stand-in")
	c := connect(t, cmd, "")
	for name := range mishaps {
		if c.tools[name] == nil {
			t.Errorf("%s has mishaps but is not listed", name)
		}
	}
	for name := range c.tools {
		if len(mishaps[name]) == 0 {
			t.Errorf("%s has no mishap; add one that makes its work fail", name)
		}
		for _, m := range append(slices.Clip(mishaps[name]), mishap{`{"no_such_argument":1}`, "invalid_argument"}) {
			var data json.RawMessage
			text, isError := c.call(name, m.arguments, &data)
			if err := admitted(string(data), text, isError, m.admission); err != nil {
				t.Errorf("%s %s: %v\n%.1500s\n%.500s", name, m.arguments, err, data, text)
			}
		}
	}
}

func admitted(data, text string, isError bool, admission string) error {
	var result struct {
		Status kernel.Status
		Error  *kernel.Error
	}
	err := json.Unmarshal([]byte(data), &result)
	switch claim := reassuring.FindString(data + "\n" + text); {
	case err != nil:
		return err
	case claim != "":
		return fmt.Errorf("it claims %s", claim)
	case !strings.Contains(data, admission):
		return fmt.Errorf("it does not say %s", admission)
	case isError != (result.Status == kernel.StatusError) || isError != (result.Error != nil):
		return fmt.Errorf("isError is %v and the status %q", isError, result.Status)
	case isError && (result.Error.Message == "" || !strings.Contains(text, "error")):
		return fmt.Errorf("the cause of %s is not given", result.Error.Code)
	}
	return nil
}
