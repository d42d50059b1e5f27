package web

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var allPages = flag.Bool("all-pages", false, "open every page in the browser, on both hosts, and not a share of them")

// onePageOfEachKind leaves out the labs and the playground, which have tests of their own.
var onePageOfEachKind = []string{
	"/", "/principles/", "/principles/idempotency/", "/modes/", "/modes/stale-cache/", "/patterns/outbox/", "/tests/lost-reply/",
	"/components/queue/", "/graph/", "/docs/", "/docs/mcp/", "/tools/", "/tools/review_plan/",
}

const phoneWidth = 360

// checkFitsPhone fails if the page scrolls sideways at a phone's width.
func (b *tab) checkFitsPhone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(phoneWidth, 740))
	if width := eval[int](b, `document.documentElement.scrollWidth`); width > phoneWidth {
		b.t.Errorf("%s is %d pixels wide on a phone", eval[string](b, `location.pathname`), width)
	}
}

// insert enters text at the focus in one step, which is far quicker than a key at a time.
func (b *tab) insert(text string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) setTheme(theme string) {
	b.t.Helper()
	eval[string](b, `document.documentElement.dataset.theme = %s`, theme)
}

func TestPagesAreAccessibleAndFitAPhone(t *testing.T) {
	paths := onePageOfEachKind
	if site, err := defaultSite(); err == nil && *allPages {
		paths = slices.DeleteFunc(slices.Sorted(maps.Keys(site.routes)), func(path string) bool { return site.routes[path].page == nil })
		t.Logf("%d pages", len(paths))
	}
	eachHost(t, func(t *testing.T, b *tab) {
		// The hosts have the same markup, so one is checked light and wide, and the other dark and narrow.
		for _, path := range paths {
			b.open(path)
			if b.served {
				b.setTheme("light")
			} else {
				b.setTheme("dark")
				b.checkFitsPhone()
			}
			b.checkAccessible()
		}
	})
}

func TestPagesReadWithoutScripts(t *testing.T) {
	eachHost(t, func(t *testing.T, b *tab) {
		if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
			t.Fatal(err)
		}
		for path, words := range map[string][]string{
			"/":                 {"Faultline’s finding", "claude mcp add"},
			"/patterns/outbox/": {"def place_order", "function placeOrder", "func "},
			"/graph/":           {"Dual write", "Lost update"},
		} {
			b.open(path)
			text := run(b, chromedp.Evaluate[string](`document.body.innerText`))
			for _, word := range words {
				if !strings.Contains(text, word) {
					t.Errorf("%s does not show %q", path, word)
				}
			}
			if n := run(b, chromedp.Evaluate[int](`[...document.querySelectorAll("button, input")].filter(e => e.checkVisibility()).length`)); n > 0 {
				t.Errorf("%s shows %d controls that cannot work", path, n)
			}
		}
	})
}

func TestThemeAndLanguageAreRemembered(t *testing.T) {
	eachHost(t, func(_ *testing.T, b *tab) {
		const shown = `[...document.querySelectorAll(".example")].filter(e => e.checkVisibility()).map(e => e.dataset.language).join() === %s`
		b.open("/patterns/outbox/")
		b.waitFor(shown, "python")
		b.click("#switch-theme")
		b.click(`[role="tab"]`)
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		b.open("/patterns/inbox/")
		b.waitFor(shown, "go")
		b.waitFor(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	})
}

func TestSearchFromTheKeyboard(t *testing.T) {
	eachHost(t, func(t *testing.T, b *tab) {
		b.open("/docs/mcp/")
		b.do(chromedp.KeyEvent("/"))
		b.insert("zzqq")
		b.waitFor(`document.querySelector("dialog").innerText.includes("Nothing matches")`)
		b.do(chromedp.KeyEvent(kb.Escape), chromedp.KeyEvent("/"))
		b.insert("duplicate payouts")
		b.waitFor(`document.querySelector('dialog [aria-selected="true"]')?.href.endsWith("/missing-idempotency-key/")`)
		b.checkAccessible()
		b.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowUp), chromedp.KeyEvent(kb.Enter))
		b.waitFor(`location.href === %s && document.readyState === "complete"`, b.url+"/modes/missing-idempotency-key/")

		for query, want := range map[string]string{
			"idempotency":              "principles/idempotency/",
			"outb":                     "patterns/outbox/",
			"circut braker":            "patterns/circuit-breaker/",
			"TOCTOU":                   "modes/check-then-act/",
			"some increments are lost": "modes/lost-update/",
			"review_plan":              "tools/review_plan/",
			"exit status":              "docs/cli/#exit-status",
		} {
			got := eval[[]string](b, `(async () => {
				const {makeRanker} = await import(%[1]s + "/static/rank.js");
				window.rank ??= makeRanker(await (await fetch(%[1]s + "/search.json")).json());
				return rank(%[2]s).slice(0, 2).map(hit => hit.path);
			})()`, b.url, query)
			if !slices.Contains(got, want) {
				t.Errorf("%q finds %v first; want %s", query, got, want)
			}
		}
	})
}

func TestTheMapFiltersAndWalks(t *testing.T) {
	eachHost(t, func(_ *testing.T, b *tab) {
		const at = `document.querySelector("#walk h2")?.textContent === %s`
		b.open("/graph/#modes/dual-write")
		b.waitFor(at, "Dual write")
		b.waitFor(`document.querySelector('path[data-from="modes/dual-write"][data-to="patterns/outbox"]')`)
		b.click(`#walk [data-node="patterns/outbox"]`)
		b.waitFor(at, "Transactional outbox")
		b.checkAccessible()
		eval[chromedp.Void](b, `history.back()`)
		b.waitFor(at, "Dual write")

		b.do(chromedp.Focus(chromedp.CSS(`[name="words"]`)))
		b.insert("KEY")
		b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("c"))
		b.waitFor(`(shown => shown.length > 0 && shown.every(li => li.dataset.severity === "critical" && li.dataset.words.includes("key")))(
			[...document.querySelectorAll("#strata li")].filter(li => li.checkVisibility()))`)
		b.click(`#strata [data-node="modes/missing-idempotency-key"]`)
		b.waitFor(at, "Missing idempotency key")
	})
}
