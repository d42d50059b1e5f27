package web

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/labs"
)

const untimedCall = "import requests\n\ndef f():\n    return requests.get('https://a.example').json()\n"

func (b *tab) reviewed() string {
	b.t.Helper()
	b.waitFor(`document.getElementById("results").ariaBusy === "false"`)
	return eval[string](b, `document.getElementById("summary").innerText + "\n" + document.getElementById("results").innerText`)
}

func (b *tab) wantReview(parts ...string) {
	b.t.Helper()
	text := b.reviewed()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			b.t.Errorf("%q is not in the review:\n%s", part, text)
		}
	}
}

func TestThePlaygroundReviewsAsYouType(t *testing.T) {
	builtinLabs(t)
	eachHost(t, func(t *testing.T, b *tab) {
		b.open("/playground/")
		b.wantReview("lost-update", "db-write", "Routing")
		b.checkAccessible()

		b.paste(untimedCall)
		b.wantReview("missing-timeout")
		b.waitFor(editorContent + `.querySelector(".cm-lintRange-error").parentElement.innerText.includes("requests.get")`)
		b.paste("def f(:\n")
		b.wantReview("not all the code could be read", "syntax error")

		b.press("input[value=plan]")
		b.paste("1. Charge the card through Stripe.\n2. If the call times out, retry it.\n")
		b.set(map[string]any{"#invariants": "A customer is charged at most once per order"})
		b.wantReview("1 broken invariant", "unsafe-retry")
		b.checkAccessible()

		b.press("#share")
		link := eval[string](b, `location.hash`)
		other := newTab(t, b.host)
		other.open("/playground/" + link)
		other.wantReview("1 broken invariant")
	})
}

func TestCodeFromALinkStaysText(t *testing.T) {
	const markup = `</script><img src=x onerror="document.title='run'">`
	eachHost(t, func(t *testing.T, b *tab) {
		b.open(playgroundPath(markup, strings.Replace(untimedCall, "https://a.example", strings.ReplaceAll(markup, "'", "`"), 1)))
		b.wantReview("missing-timeout", "<img src=x")
		if eval[bool](b, `document.title === "run" || document.querySelector("main img") !== null`) {
			t.Error("the link's text became markup")
		}
	})
}

func TestARunawayReviewIsStoppedAndThePageGoesOn(t *testing.T) {
	hosts, err := defaultHosts()
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t, hosts[0])
	b.open("/playground/")
	b.reviewed()
	// The page's own timer ends the review, which it could not do if the review held the page's thread.
	eval[chromedp.Void](b, `{
		const wait = setTimeout;
		window.setTimeout = (run, ms, ...rest) => ms >= 10000 ? (window.setTimeout = wait, wait(run, 1, ...rest)) : wait(run, ms, ...rest);
	}`)
	b.paste(strings.Repeat(untimedCall, 10_000))
	b.wantReview("Not reviewed", "was stopped")
	b.paste(untimedCall)
	b.wantReview("missing-timeout")
}

func TestTheKernelsDownloadIsAtMostFourMegabytes(t *testing.T) {
	testenv.Require(t, testenv.Program("xz"))
	builtinLabs(t)
	entries, err := static.ReadDir("static/kernel")
	if err != nil {
		t.Fatal(err)
	}
	var total int64
	for _, entry := range entries {
		info, _ := entry.Info()
		total += info.Size()
	}
	if t.Logf("%d bytes", total); total > 4_000_000 {
		t.Error("that is too much")
	}
}

// kernelTab opens a page with a worker of the test's own, whose answers `ask` gives unparsed.
func kernelTab(t testing.TB) (*tab, *labs.Engine) {
	t.Helper()
	builtinLabs(t)
	site, _ := defaultSite()
	engine, err := labs.NewEngine(site.graph)
	hosts, hosting := defaultHosts()
	if err != nil || hosting != nil {
		t.Fatal(err, hosting)
	}
	b := newTab(t, hosts[0])
	b.open("/labs/")
	eval[chromedp.Void](b, `(async () => {
		const worker = new Worker("../static/kernel/worker.js", {type: "module"});
		const reply = () => new Promise((resolve) => worker.onmessage = ({data}) => resolve(data.result ?? data.failure));
		await reply();
		window.ask = (operation, request) => (worker.postMessage({operation, request}), reply());
	})()`)
	return b, engine
}

type kernelCall struct{ Name, Operation, Request string }

func callFor(name, language, text string) kernelCall {
	operation, request := labs.OpPlayCode, any(labs.CodeRequest{Language: language, Code: text})
	if language == "plan" {
		operation, request = labs.OpPlayPlan, labs.PlanRequest{Plan: text, Invariants: []string{"A customer is charged at most once per order"}}
	}
	data, _ := json.Marshal(request)
	return kernelCall{name, operation, string(data)}
}

func TestWasmAndNativeGiveTheSameJSON(t *testing.T) {
	b, engine := kernelTab(t)
	site, _ := defaultSite()
	calls := []kernelCall{
		callFor("other alphabets", "python", "größe\u00a0= f'{名前!r}'\u2003\n"),
		callFor("other spaces", "typescript", "let a = 1\u2028é\nin\u00a0b `${ü}`"),
		callFor("too deep", "javascript", strings.Repeat("(", 5000)+"1"+strings.Repeat(")", 5000)),
		callFor("nearly too deep", "go", "package p\nvar x = "+strings.Repeat("f(", 450)+"1"+strings.Repeat(")", 450)),
	}
	for _, mode := range site.graph.Modes() {
		for _, example := range mode.Examples() {
			calls = append(calls, callFor(mode.File+" "+example.Section, example.Language, example.Code))
		}
	}
	languages := map[string]string{".py": "python", ".js": "javascript", ".ts": "typescript", ".tsx": "tsx", ".go": "go"}
	for _, folder := range []string{"detectors", "examples"} {
		err := fs.WalkDir(os.DirFS(".."), folder, func(name string, _ fs.DirEntry, err error) error {
			if path.Base(name) == "node_modules" {
				return fs.SkipDir
			}
			if language := languages[path.Ext(name)]; err == nil && language != "" && path.Dir(name) != "detectors" {
				code, err := os.ReadFile("../" + name)
				calls = append(calls, callFor(name, language, string(code)))
				return err
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, call := range calls {
		inBrowser := eval[string](b, `ask(%s, %s)`, call.Operation, call.Request)
		if native := engine.Call(t.Context(), call.Operation, []byte(call.Request)); !bytes.Equal(native, []byte(inBrowser)) {
			t.Fatalf("%s differs (was `make wasm` run since the kernel changed?)\nnative: %.2000s\nwasm:   %.2000s", call.Name, native, inBrowser)
		}
	}
	t.Logf("%d inputs", len(calls))
}
