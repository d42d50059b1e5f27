package faults_test

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/compose"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/testenv"
)

var wantPattern = regexp.MustCompile(`(?m)^# want (\w+): ([^|\n]*?)(?: \| (.*))?$`)

// runFixture runs a spec of testdata. A test there must pass with no diagnostic, unless a comment
// says `# want NAME: result/failure_type CODE... | pattern of the reason`.
func runFixture(t *testing.T, file string) faults.Result {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	must(t, err)
	wants := map[string][]string{}
	for _, match := range wantPattern.FindAllStringSubmatch(string(text), -1) {
		wants[match[1]] = match[2:]
	}
	result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: project(t), File: file}})
	if result.Error != nil {
		t.Fatal(result.Error)
	}
	for _, test := range result.Tests {
		want := append(wants[test.Name], "pass/", "^$")
		delete(wants, test.Name)
		got := test.Result + "/" + test.FailureType
		for _, d := range test.Diagnostics {
			got += " " + d.Code
		}
		if got != want[0] || !regexp.MustCompile(want[1]).MatchString(test.Reason) {
			t.Errorf("got %s, want %s | %s\n%s", got, want[0], want[1], report.FaultTest(report.Style{}, test))
		}
	}
	if len(wants) > 0 || !slices.IsSortedFunc(result.Tests, func(a, b faults.TestResult) int { return strings.Compare(a.Name, b.Name) }) {
		t.Errorf("the tests are out of order, or these did not run: %v", wants)
	}
	return result
}

func named(t *testing.T, result faults.Result, name string) faults.TestResult {
	t.Helper()
	i := slices.IndexFunc(result.Tests, func(test faults.TestResult) bool { return test.Name == name })
	if i < 0 {
		t.Fatalf("there is no %s in %s", name, dump(result))
	}
	return result.Tests[i]
}

func TestFixtures(t *testing.T) {
	t.Parallel()
	for file, needs := range map[string][]testenv.Need{"mocks.star": nil, "temporal.star": nil, "servers.star": {testenv.Postgres, testenv.Redis}} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			testenv.Require(t, needs...)
			runFixture(t, file)
		})
	}
}

func TestAFailureNamesItsCureAndReplay(t *testing.T) {
	t.Parallel()
	result := runFixture(t, "processes.star")
	lost := named(t, result, "test_lost_reply")
	wantText(t, dump(lost), `"mode": "missing-idempotency-key"`, `"idempotency-key"`, `"action": "lose_response"`, `"hits": 1`, `"line": 12`,
		fmt.Sprintf(`"replay_command": "faultline test processes.star --test lost_reply --seed %d"`, result.Seed))
	if lost.Events != nil {
		t.Error("the events were not asked for")
	}
}

func TestSyscallFaults(t *testing.T) {
	t.Parallel()
	denied := named(t, runFixture(t, "syscalls.star"), "test_deny")
	want := faults.Fault{Service: "shop", Syscall: "fsync", Action: "deny", Errno: "EIO", Hits: 1, Label: "disk", Rule: `fsync=deny("EIO")`}
	if summary := denied.SyscallSummary["shop"]; !slices.Equal(denied.Faults, []faults.Fault{want}) || summary.Total != 1 || summary.Faulted != 1 || summary.Breakdown["fsync"] != 1 {
		t.Error(dump(denied))
	}
}

func TestAnInvariantWaitsForAServiceToRecover(t *testing.T) {
	t.Parallel()
	result := runText(t, `
probes = []
def probe():
    if not shop.get("/health").ok:
        return status_only(503)
    probes.append(1)
    return status_only(503 if len(probes) in (2, 3) else 200)
health = mock_service("health", interface("main", "http"), default = dynamic(probe))
port = free_port()
shop = service("shop", "./shop", interface("main", "http", port), env = {"PORT": port}, healthcheck = http(health.addr + "/", timeout = "60s"))
invariant(lambda: len(probes) == 4)
def test_a(): fault(shop, fsync = deny("EIO"), run = lambda: shop.post("/journal"))
`)
	if !result.Passed {
		t.Error(dump(result))
	}
}

func TestMatrix(t *testing.T) {
	t.Parallel()
	result := runFixture(t, "matrix.star")
	m := result.Matrix
	if got := fmt.Sprint(m.Scenarios, m.Faults, m.Total, m.Passed, m.Failed, " ", m.Cells[1].Outcome); got != "[read write] [down no_posts slow] 5 3 1 fault_bypassed" {
		t.Error(got)
	}
	wantText(t, report.FaultSummary(report.Style{}, result), "no_posts  fault_bypassed  failed", "slow      passed          -", "6 passed, 4 failed, 1 inconclusive")

	var text strings.Builder
	must(t, report.FaultsJUnit(&text, result))
	var junit struct {
		Tests    int      `xml:"tests,attr"`
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	must(t, xml.Unmarshal([]byte(text.String()), &junit))
	if junit.Tests != 11 || len(junit.Failures) != 5 {
		t.Error(text.String())
	}
}

func TestInterleavings(t *testing.T) {
	t.Parallel()
	dir := project(t, faults.DefaultSpec, `
def race(forbidden):
    ran = []
    results = parallel(lambda: ran.append(1) or "a", lambda: ran.append(2) or "b", lambda: ran.append(3) or "c", interleavings = "all")
    assert_eq(results, ["a", "b", "c"])
    assert_true(ran != forbidden)
def test_every(): race(None)
def test_stops(): race([2, 1, 3])
def test_twice():
    parallel(now, now, interleavings = "all")
    parallel([now, now, now], interleavings = 2)
`)
	var got []string
	for _, test := range faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir}}).Tests {
		got = append(got, test.Order+" "+test.Result)
	}
	want := "1,2,3 pass|1,3,2 pass|2,1,3 pass|2,3,1 pass|3,1,2 pass|3,2,1 pass|1,2,3 pass|1,3,2 pass|2,1,3 fail|" +
		"1,2 1,2,3 pass|1,2 1,3,2 pass|2,1 1,2,3 pass|2,1 1,3,2 pass"
	if strings.Join(got, "|") != want {
		t.Error(got)
	}
	if check := faults.Check(t.Context(), faults.Source{Dir: dir}, 15); check.OK || check.PlanInstances != 16 || check.Findings[0].Code != "PLAN_COST_EXCEEDED" {
		t.Error(dump(check))
	}
}

func TestReuseSeedAndSetup(t *testing.T) {
	t.Parallel()
	result := runText(t, `
load("lib.star", "new_bank", "new_shop")
bank = new_bank({})
shop = new_shop(reuse = True, env = {"BANK_URL": "http://" + bank.addr},
    setup = [["sh", "-c", 'printf "setup " > "$FAULTLINE_DATA_DIR/journal.wal"; printf x >> count; test "$(cat count)" = x']],
    seed = lambda: shop.post("/journal", body = "seed "), reset = lambda svc: svc.post("/journal", body = "reset "))
def journal(want):
    assert_eq((shop.get("/journal").body, shop.post("/checkout").body), (want, "paid"))
def test_1(): journal("setup seed ")
def test_2(): journal("setup seed reset ")
def test_3(): fail("spoilt")
def test_4(): journal("setup seed ")
`)
	if result.Pass != 3 || named(t, result, "test_3").Result != faults.Fail {
		t.Error(dump(result))
	}
}

func TestNoPositiveControl(t *testing.T) {
	t.Parallel()
	result := runText(t, `
up = mock_service("up", interface("main", "http"), default = status_only(200))
down = mock_service("down", interface("main", "http"), default = status_only(500))
def test_both(): assert_eq([up.get().ok, down.get().ok], [True, False])
`)
	if d := result.Diagnostics; !result.Passed || len(d) != 1 || d[0].Code != "NO_POSITIVE_CONTROL" || d[0].Service != "down" {
		t.Error(dump(result))
	}
}

// example returns the first block of a language in a page of the manual.
func example(t *testing.T, page, language string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + page)
	must(t, err)
	_, rest, _ := strings.Cut(string(text), "```"+language+"\n")
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func TestTheManualsExamples(t *testing.T) {
	t.Parallel()
	spec := example(t, "fault-tests.md", "python")
	result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: project(t, faults.DefaultSpec, spec)}, Test: "lost_reply", Seed: new(uint64(1))})
	timeless := func(text string) string {
		return regexp.MustCompile(` *\d+ ms`).ReplaceAllString(strings.TrimSpace(text), "")
	}
	got := report.FaultTest(report.Style{}, named(t, result, "test_lost_reply"))
	if _, shown, _ := strings.Cut(example(t, "fault-tests.md", "text"), "\n"); timeless(got) != timeless(shown) {
		t.Errorf("the manual shows other output than:\n%s", got)
	}
	if fixed := runText(t, strings.Replace(spec, `"PORT"`, `"KEYED": 1, "PORT"`, 1)); !fixed.Passed {
		t.Error(dump(fixed))
	}
}

func TestTheManualsServers(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.Postgres, testenv.Redis)
	if servers := runText(t, example(t, "fault-specs.md", "python")); !servers.Passed {
		t.Error(dump(servers))
	}
}

func TestAComposeFileRunsOnceItsGapsAreFilled(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.Postgres, testenv.Redis)
	port, claim, err := process.ClaimPort()
	must(t, err)
	defer claim.Close()
	dir := project(t, "init.sql", "CREATE TABLE visits (who text);", ".env", fmt.Sprintf("SHOP_PORT=%d\n", port), "docker-compose.yml", `
services:
  web-app:
    image: example/shop
    ports: ["127.0.0.1:8000:${SHOP_PORT}"]
    environment:
      PORT: ${SHOP_PORT}
      DATABASE_URL: postgres://shop:${DB_PASSWORD:-secret}@db:5432/shop?sslmode=disable
      REDIS_URL: redis://cache:6379/0
    depends_on: [db, cache]
  db:
    image: postgres:16-alpine
    environment: {POSTGRES_USER: shop, POSTGRES_PASSWORD: secret, POSTGRES_DB: shop}
    volumes: ["./init.sql:/docker-entrypoint-initdb.d/init.sql"]
  cache:
    image: redis:7
`)
	spec, err := compose.Import(t.Context(), dir)
	must(t, err)
	wantText(t, dump(faults.Check(t.Context(), faults.Source{Dir: dir, Text: spec}, 0)), `"ok": true`)

	// The one gap that matters here is the program. The rest is the user's first real test.
	source := faults.Source{Dir: dir, Text: strings.Replace(spec, "\"shop\",\n    interface", "\"./shop\",\n    interface", 1) + `
def visit():
    assert_eq(web_app.post("/visit").body, "1")
    assert_eq(db.query("SELECT who FROM visits").data, [{"who": "ann"}])
scenario(visit)
`}
	if result := faults.Run(t.Context(), faults.Request{Source: source}); !result.Passed || result.Pass != 3 {
		t.Error(source.Text, dump(result))
	}
	wantText(t, faults.Generate(t.Context(), faults.GenerateRequest{Source: source, Scenario: "visit"}).Code,
		`lose_response(query = "INSERT INTO visits*", times = 1)`, `lose_response(command = "INCR", key = "visits:*", times = 1)`)
}
