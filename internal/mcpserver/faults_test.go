package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/faultline/faultline/internal/faults"
)

const bankSpec = `
bank = mock_service("bank", interface("main", "http"), default = status_only(200))
def pay(): return bank.post("/charges")
scenario(pay)
def test_down():
    print("this must not reach the protocol's stream")
    assert_true(fault(bank, drop(), run = pay).ok)
`

func TestFaultTools(t *testing.T) {
	t.Parallel()
	c := connect(t, serverCommand(t, folder(t, "a.star", bankSpec, "bad.star", "x = (", "compose.yml", "services: {cache: {image: redis}}")), "")
	for _, name := range []string{"run_test", "run_single_test", "generate_faults"} {
		if hints := c.tools[name].Annotations; hints.ReadOnlyHint || !*hints.DestructiveHint || !*hints.OpenWorldHint {
			t.Errorf("%s runs programs, but is annotated %+v", name, hints)
		}
	}
	for _, step := range []struct {
		tool, arguments string
		isError         bool
		text, data      string
	}{
		{"run_test", `{"file": "a.star", "seed": 4}`, false, "drop hits POST /charges", `"replay_command":"faultline test a.star --test down --seed 4"`},
		{"run_single_test", `{"file": "a.star", "test": "pay"}`, false, "1 passed, 0 failed", `"version":2`},
		{"run_single_test", `{"file": "a.star", "test": "none"}`, true, "no test matches", `"status":"error"`},
		{"run_test", `{"file": "bad.star"}`, true, "bad.star:1", `"code":"SPEC_SYNTAX"`},
		{"run_test", `{"file": "a.star", "seed": -1}`, true, "seed", `"invalid_argument"`},
		{"list_tests", `{"file": "a.star"}`, false, "test_pay", `"tests":[{"name":"test_down"},{"name":"test_pay"}]`},
		{"list_tests", `{"file": "bad.star"}`, true, "bad.star:1", `"spec_syntax"`},
		{"check_spec", `{"file": "a.star"}`, false, "2 tests", `"plan_instances":2`},
		{"check_spec", `{"file": "a.star", "max_instances": 1}`, false, "PLAN_COST_EXCEEDED", `"ok":false`},
		{"check_spec", `{"file": "gone.star"}`, true, "cannot be read", `"status":"error"`},
		{"generate_faults", `{"file": "a.star"}`, false, "lose_response(", `"mutations":2`},
		{"init_spec", `{"binary": "./api", "port": 9000}`, false, "9000", `"code":"`},
		{"init_spec", `{"binary": "./api", "protocol": "ftp"}`, true, "http or tcp", `"invalid_argument"`},
		{"init_from_compose", `{"compose_file": "compose.yml"}`, false, "redis", `"code":"`},
		{"init_from_compose", `{"compose_file": "gone.yml"}`, true, "gone.yml", `"status":"error"`},
	} {
		var data json.RawMessage
		text, isError := c.call(step.tool, step.arguments, &data)
		if isError != step.isError || !strings.Contains(text, step.text) || !strings.Contains(string(data), step.data) {
			t.Errorf("%s %s gave isError %v,\n%s\n%s", step.tool, step.arguments, isError, text, data)
		}
	}
}

func TestARunReportsProgressAndStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	dir := folder(t, faults.DefaultSpec, `
service("s", "sh", args = ["-c", 'echo "$FAULTLINE_DATA_DIR" | tee data; exec sleep 600'], observe = ["stdout"], seed = lambda: await_event("stdout"))
def test_a(): pass
test("b", body = lambda: sleep("9m"), timeout = "9m")
`)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var dataDir []byte
	maker := sdk.NewClient(&sdk.Implementation{Name: "test", Version: "1"}, &sdk.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, r *sdk.ProgressNotificationClientRequest) {
			if p := r.Params; p.Progress == 1 && p.Total == 2 && p.Message == "test_a: pass" {
				for len(dataDir) == 0 { // the second test's service may be writing it anew
					dataDir, _ = os.ReadFile(filepath.Join(dir, "data"))
				}
				cancel()
			}
		},
	})
	session, err := maker.Connect(t.Context(), &sdk.CommandTransport{Command: serverCommand(t, dir)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	params := &sdk.CallToolParams{Name: "run_test", Arguments: map[string]string{"file": faults.DefaultSpec}}
	params.SetProgressToken("p")
	if _, err := session.CallTool(ctx, params); !errors.Is(err, context.Canceled) {
		t.Fatalf("the call ended with %v", err)
	}
	// A run removes its scratch folder last, once its services are gone.
	scratch := filepath.Dir(filepath.Dir(strings.TrimSpace(string(dataDir))))
	for deadline := time.Now().Add(time.Minute); isFolder(scratch); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the run went on")
		}
	}
	if _, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: "list_tests", Arguments: params.Arguments}); err != nil {
		t.Errorf("the server did not outlive the cancelled call: %v", err)
	}
}
