package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/faultline/faultline/internal/testenv"
)

// exportBase is where the tests host the export, to show that it works below any path.
const exportBase = "/some/base"

// patience bounds each step of a browser test. It is generous, as it only ends a test that would hang.
const patience = 60 * time.Second

// cleanups end what all tests share.
var cleanups struct {
	sync.Mutex
	list []func()
}

func atExit(cleanup func()) {
	cleanups.Lock()
	defer cleanups.Unlock()
	cleanups.list = append(cleanups.list, cleanup)
}

func TestMain(m *testing.M) {
	// The tests must not reach the user's own risk analyses, nor spend their key.
	state, err := os.MkdirTemp("", "faultline-state")
	if err = errors.Join(err, os.Setenv("XDG_DATA_HOME", state), os.Unsetenv("FMECA_STATE_DIR"), os.Unsetenv("OPENROUTER_API_KEY")); err != nil {
		panic(err)
	}
	atExit(func() { os.RemoveAll(state) })
	m.Run()
	for _, cleanup := range cleanups.list {
		cleanup()
	}
}

// host is the site at an address that ends in no slash.
type host struct {
	name, url string
	// served is false for the export, which has no API.
	served bool
}

var defaultSite = sync.OnceValues(func() (*Site, error) { return New(Options{}) })

var defaultHosts = sync.OnceValues(func() ([]host, error) {
	site, err := defaultSite()
	if err != nil {
		return nil, err
	}
	return startHosts(site, atExit)
})

// startHosts serves a site, and its export as a plain static host would.
func startHosts(site *Site, cleanup func(func())) ([]host, error) {
	dir, err := os.MkdirTemp("", "faultline-site")
	if err != nil {
		return nil, err
	}
	served := httptest.NewServer(site.Handler())
	exported := httptest.NewServer(http.StripPrefix(exportBase, http.FileServer(http.Dir(dir))))
	cleanup(func() {
		served.Close()
		exported.Close()
		os.RemoveAll(dir)
	})
	return []host{{"server", served.URL, true}, {"export", exported.URL + exportBase, false}}, site.Export(dir)
}

var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.ChromiumPath()), chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	atExit(func() {
		stop()
		release()
	})
	return ctx, chromedp.Do(ctx)
})

// tab is a browser tab with storage of its own. Any error in its console fails the test.
type tab struct {
	host
	t   testing.TB
	ctx context.Context
}

// eachHost runs a test in a new tab against the server, and then against the export.
func eachHost(t *testing.T, test func(t *testing.T, b *tab)) {
	t.Helper()
	testenv.Require(t, testenv.Chromium)
	hosts, err := defaultHosts()
	if err != nil {
		t.Fatal(err)
	}
	for _, h := range hosts {
		t.Run(h.name, func(t *testing.T) { test(t, newTab(t, h)) })
	}
}

func newTab(t testing.TB, h host) *tab {
	t.Helper()
	testenv.Require(t, testenv.Chromium)
	browser, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == "error" || message.IsException() {
				t.Errorf("in the console: %s (%s)", message.Text, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	return &tab{h, t, ctx}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(steps...))
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// open loads a path of the site, such as "/modes/lost-update/".
func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.url + path))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// eval returns the value of a script, awaiting it if it is a promise. Each %s takes an argument as JSON.
func eval[T any](b *tab, script string, args ...any) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](withJSON(script, args), chromedp.EvalAwaitPromise))
}

// waitFor waits until a script's value is truthy. Each %s takes an argument as JSON.
func (b *tab) waitFor(script string, args ...any) {
	b.t.Helper()
	script = withJSON(script, args)
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		// An error is no failure yet: the page may be between two addresses.
		met, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		if met {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s (%v)", script, err)
		}
	}
}

func withJSON(script string, args []any) string {
	if len(args) == 0 {
		return script
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(script, literals...)
}

// checkAccessible fails the test on each serious or critical violation that axe-core finds in the page as it stands.
func (b *tab) checkAccessible() {
	b.t.Helper()
	testenv.Require(b.t, testenv.NodePackages("../web"))
	if !eval[bool](b, `"axe" in window`) {
		axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
		if err != nil {
			b.t.Fatal(err)
		}
		eval[chromedp.Void](b, string(axe))
	}
	for _, violation := range eval[[]string](b, `axe.run({resultTypes: ["violations"], preload: false}).then(result => result.violations
		.filter(v => v.impact === "serious" || v.impact === "critical")
		.map(v => location.pathname + ": " + v.id + ": " + v.nodes[0].failureSummary + " " + v.nodes[0].html))`) {
		b.t.Error(violation)
	}
}
