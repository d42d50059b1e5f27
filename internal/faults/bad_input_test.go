package faults_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/faultline/faultline/internal/faults"
)

func TestABadSpecGivesFileLineAndCauseAndStartsNothing(t *testing.T) {
	t.Parallel()
	const head = `s = service("s", "touch", interface("main", "http"), args = ["started"])` + "\ndef test_a(): pass\n"
	for _, c := range []struct{ line, code, want string }{
		{`def broken(:`, "SPEC_SYNTAX", "faultline.star:3: got ':'"},
		{`def test_b(): asert_eq(1, 1)`, "SPEC_SYNTAX", "faultline.star:3: undefined: asert_eq"},
		{`x = 1 // 0`, "SPEC_LOAD_FAILED", "faultline.star:3: floored division by zero"},
		{`service("t", "x", healthchek = ready())`, "SPEC_LOAD_FAILED", `3: service: unexpected keyword argument "healthchek" \(did you mean healthcheck`},
		{`service("s", "x")`, "SPEC_LOAD_FAILED", `3: service: the name "s" is taken`},
		{`service("../t", "x")`, "SPEC_LOAD_FAILED", "3: .*want a name"},
		{`service("t")`, "SPEC_LOAD_FAILED", "3: .*has no program"},
		{`service("t", "x", setup = ["make build"])`, "SPEC_LOAD_FAILED", "3: .*list of commands"},
		{`service("t", "x", depends_on = ["s"])`, "SPEC_LOAD_FAILED", "3: .*got string, want service"},
		{`service("t", "x", interface("main", "http", s.port))`, "SPEC_LOAD_FAILED", "3: .*both use port"},
		{`service("t", interface("main", "tcp", 5), image = "postgres", volumes = {})`, "DOCKER_UNAVAILABLE", "3: .*not supported yet"},
		{`service("t", build = ".")`, "DOCKER_UNAVAILABLE", "3: .*not supported yet"},
		{`service("t", remote = "localhost")`, "SPEC_LOAD_FAILED", "3: .*not supported yet"},
		{`interface("main", "kafka", 9092)`, "SPEC_LOAD_FAILED", "3: .*not supported yet"},
		{`duplicate(topic = "orders")`, "SPEC_LOAD_FAILED", "3: .*Kafka"},
		{`watch(s)`, "TRACE_HOST_NOT_REGISTERED", "3: .*not supported yet"},
		{`interface("main", "http", 70000)`, "SPEC_LOAD_FAILED", "3: .*from 1 to 65535"},
		{`delay("soon")`, "SPEC_LOAD_FAILED", "3: .*want a duration"},
		{`drop(probability = 20)`, "SPEC_LOAD_FAILED", "3: .*want a probability"},
		{`drop(times = 0)`, "SPEC_LOAD_FAILED", "3: .*count from 1"},
		{`deny("EWHAT")`, "SPEC_LOAD_FAILED", "3: .*EWHAT"},
		{`fault_assumption("f", target = s, wirte = deny("EIO"))`, "SPEC_LOAD_FAILED", "3: .*wirte"},
		{`fault_assumption("f", target = s.main, rules = [drop(key = "k")])`, "SPEC_LOAD_FAILED", "3: .*cannot honour key="},
		{`fault_matrix(scenarios = [test_a], faults = [], exclude = [(1, 2)])`, "SPEC_LOAD_FAILED", "3: .*not a .scenario, fault. pair"},
		{`mock_service("m", interface("main", "http"), routes = {"/a": status_only(200)})`, "SPEC_LOAD_FAILED", "3: .*METHOD /path"},
		{`s.get()`, "SPEC_LOAD_FAILED", "3: .*call this in a test"},
		{`test("b", mode = "lost-updat")`, "SPEC_LOAD_FAILED", `3: .*did you mean "lost-update"`},
		{`test("a")`, "SPEC_LOAD_FAILED", "2: there are two tests called test_a"},
		{`monitor("m", check = lambda e, state: sleep("1s"))`, "SPEC_FORBIDDEN_LAMBDA", "3: the monitor m may not call sleep"},
		{"def deep(): assert_true(1)\ntest('b', assume = [lambda: deep()])", "SPEC_FORBIDDEN_LAMBDA", "3: an assume callback may not call assert_true"},
		{`load("@faultline/recipes/kafka.star", "k")`, "SPEC_RECIPE_NOT_FOUND", "3: there is no bundled module"},
		{`load("gone.star", "x")`, "SPEC_LOAD_FAILED", "3: gone.star cannot be read"},
		{`load("faultline.star", "x")`, "SPEC_LOAD_FAILED", "3: .*cycle"},
		{`load("parts/syntax.star", "x")`, "SPEC_SYNTAX", "parts/syntax.star:2: "},
		{`load("parts/outer.star", "x")`, "SPEC_LOAD_FAILED", "^parts/fails.star:2: fail: no"},
		{`while True: pass`, "SPEC_LOAD_FAILED", "3: the spec seems to loop forever"},
		{`max(range(1 << 60))`, "SPEC_LOAD_FAILED", "3: .*stopped"},
		{"def f(): f()\nf()", "SPEC_LOAD_FAILED", "3: .*stack overflow"},
	} {
		dir := project(t, faults.DefaultSpec, head+c.line, "parts/syntax.star", "\nx = (]", "parts/outer.star", `load("fails.star", "y")`, "parts/fails.star", "\nfail('no')")
		result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir}})
		if result.Error == nil || result.Passed || result.Diagnostics[0].Code != c.code || !regexp.MustCompile(c.want).MatchString(result.Error.Message) {
			t.Errorf("%s: want %s %s, got %s", c.line, c.code, c.want, dump(result))
		}
		if _, err := os.Stat(filepath.Join(dir, "started")); err == nil {
			t.Errorf("%s: a service started", c.line)
		}
	}
}

func TestNothingToRunIsNoPass(t *testing.T) {
	t.Parallel()
	dir := project(t, "empty.star", "", "binary.star", "\x00\x01\x02", "large.star", strings.Repeat("#", 3<<20), "one.star", "def test_a(): pass")
	for _, c := range []struct{ file, filter, want string }{
		{"", "", "faultline.star cannot be read: no such file"},
		{".", "", "not a regular file"},
		{"binary.star", "", "not text"},
		{"large.star", "", "over the limit of 2"},
		{"empty.star", "", "has no tests"},
		{"one.star", "b", `no test matches "b"; the spec has test_a`},
		{"one.star", "~(", "no regular expression"},
	} {
		result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir, File: c.file}, Test: c.filter})
		if result.Passed || result.Status != "error" || !strings.Contains(result.Error.Message, c.want) {
			t.Errorf("want %s, got %s", c.want, dump(result))
		}
	}
	if check := faults.Check(t.Context(), faults.Source{Dir: dir, File: "empty.star"}, 0); !check.OK || check.Findings[0].Code != "NO_TESTS_DISCOVERED" {
		t.Error(dump(check))
	}
}

func TestEveryEncodingReadsTheSame(t *testing.T) {
	t.Parallel()
	const spec = "# Größe\r\ndef test_a():\r\n    assert_eq(\"é\", '\\u00e9')\r\n    assert_eq('''\r\n''', '\\n')\r\n    fail('café')\r\n"
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "BOM": unicode.UTF8BOM, "Latin-1": charmap.ISO8859_1,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		raw, err := enc.NewEncoder().String(spec)
		must(t, err)
		if got := named(t, runText(t, raw), "test_a").Reason; got != "faultline.star:6: café" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestATestThatLoopsForeverIsStopped(t *testing.T) {
	t.Parallel()
	result := runText(t, `
def spin():
    while True: pass
test("by_steps", body = spin, timeout = "5m")
test("by_time", body = spin, timeout = "5ms")
def test_next(): assert_true(1)
`)
	wantText(t, named(t, result, "test_by_steps").Reason, "faultline.star:3: ", "loop forever")
	if named(t, result, "test_by_time").FailureType != "timeout" || result.Pass != 1 {
		t.Error(dump(result))
	}
}

func TestAServiceThatCannotStartIsNamedWithItsLastOutput(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	port := taken.Addr().(*net.TCPAddr).Port
	for _, c := range []struct{ declaration, code, want string }{
		{fmt.Sprintf(`service("api", "./shop", interface("main", "http", %d))`, port), "LAUNCH_FAILED", fmt.Sprintf("api cannot start: port %d is already in use", port)},
		{fmt.Sprintf(`mock_service("api", interface("main", "http", %d))`, port), "LAUNCH_FAILED", "is already in use"},
		{`service("api", "no-such-program-here")`, "LAUNCH_FAILED", "the program no-such-program-here was not found"},
		{`service("api", "./bin/api")`, "LAUNCH_FAILED", `the program ./bin/api cannot be run \(no such file`},
		{`service("api", "./bin/api", ops = {"w": op(["write"])})`, "LAUNCH_FAILED", `the program ./bin/api cannot be run .*no such file`},
		{`service("api", "./lib.star")`, "LAUNCH_FAILED", "permission denied"},
		{`service("api", "./shop", cwd = "nowhere")`, "LAUNCH_FAILED", "api cannot start in .*nowhere"},
		{`service("api", "sh", interface("main", "tcp"), args = ["-c", "echo no config >&2; exit 4"], healthcheck = ready())`, "LAUNCH_FAILED", `(?s)api ended \(exit status 4\) before.*no config`},
		{`service("api", "true", interface("main", "tcp"), healthcheck = ready())`, "LAUNCH_FAILED", "exit status 0.*printed nothing"},
		{`service("api", "sh", interface("main", "tcp"), args = ["-c", "echo warming up; sleep 600"], healthcheck = tcp(timeout = "2s"))`, "HEALTHCHECK_TIMEOUT", "(?s)api was not healthy after 2s.*connection refused.*warming up"},
		{`service("api", "./shop", setup = [["sh", "-c", "echo no compiler; false"]])`, "LAUNCH_FAILED", "(?s)the setup of api failed.*no compiler"},
		{`service("api", "sleep", args = [600], seed = lambda: fail("no table"))`, "LAUNCH_FAILED", "api could not be seeded: faultline.star:1: no table"},
	} {
		got := named(t, runText(t, c.declaration+"\ndef test_a(): fail('the body ran')"), "test_a")
		if d := got.Diagnostics; got.FailureType != "service_start" || d[0].Code != c.code || d[0].Service != "api" || !regexp.MustCompile(c.want).MatchString(got.Reason) {
			t.Errorf("%s: want %s, got %s", c.declaration, c.want, dump(got))
		}
	}
}

func TestProxiesListenOnLoopbackAndCorruptNothing(t *testing.T) {
	t.Parallel()
	result := runText(t, `
web = mock_service("web", interface("main", "http"), default = dynamic(lambda request: text_response(200, request["body"])))
def test_bytes():
    assert_eq(web.proxy_host, "127.0.0.1")
    for body in ["", "é"[:1] + "\x00\r\n\r\n0\r\n", "".join([str(i) + "é"[1:] for i in range(200000)])]:
        assert_true(web.post(body = body).body == body)
        assert_true(fault(web, delay("1ms", phase = "response"), run = lambda: web.post(body = body)).body == body)
`)
	if !result.Passed {
		t.Error(dump(result))
	}
}

// FuzzCheck only loads, so nothing that it writes is run.
func FuzzCheck(f *testing.F) {
	for _, file := range []string{"mocks.star", "temporal.star", "matrix.star", "servers.star"} {
		text, err := os.ReadFile(filepath.Join("testdata", file))
		must(f, err)
		f.Add(string(text))
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		result := faults.Check(context.Background(), faults.Source{Dir: dir, Text: text}, 0)
		if !result.OK && (len(result.Findings) == 0 || strings.Contains(result.Findings[0].Message, "internal error: ")) {
			t.Error(dump(result))
		}
	})
}
