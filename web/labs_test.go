package web

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/labtest"
	"github.com/faultline/faultline/labs"
)

const editorContent = `document.getElementById("editor").shadowRoot.querySelector(".cm-content")`

func builtinLabs(t testing.TB) []labs.Lab {
	t.Helper()
	site, err := defaultSite()
	if err != nil {
		t.Fatal(err)
	}
	if !site.has(kernelFile) {
		t.Fatal("these tests need the kernel for the browser; run `make wasm`")
	}
	course, err := labs.Read(site.graph)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func builtinLab(t *testing.T, id string) labs.Lab {
	t.Helper()
	for _, lab := range builtinLabs(t) {
		if lab.ID == id {
			return lab
		}
	}
	t.Fatalf("there is no lab %q", id)
	return labs.Lab{}
}

func (b *tab) openLab(id string) {
	b.t.Helper()
	b.open("/labs/" + id + "/")
	b.waitFor(`"ready" in document.getElementById("bench").dataset`)
}

// paste replaces the editor's text as a user would: select all, then paste.
func (b *tab) paste(text string) {
	b.t.Helper()
	eval[chromedp.Void](b, `(() => {
		const content = `+editorContent+`, clipboardData = new DataTransfer(), text = %s;
		const press = (key, more) => content.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true, ...more}));
		press("a", navigator.platform.startsWith("Mac") ? {metaKey: true} : {ctrlKey: true});
		clipboardData.setData("text/plain", text);
		if (text) content.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
		else press("Backspace");
	})()`, text)
}

// press clicks without waiting for a frame, which the hundreds of attempts cannot afford.
func (b *tab) press(selector string) {
	b.t.Helper()
	eval[chromedp.Void](b, `document.querySelector(%s).click()`, selector)
}

// set gives each control its value, by selector.
func (b *tab) set(values map[string]any) {
	b.t.Helper()
	eval[chromedp.Void](b, `for (const [selector, value] of Object.entries(%s)) {
		const control = document.querySelector(selector);
		control.value = value;
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, {bubbles: true}));
	}`, values)
}

// passed waits for the verdict that was asked for last.
func (b *tab) passed() bool {
	b.t.Helper()
	b.waitFor(`document.getElementById("verdict").ariaBusy === "false"`)
	if text := eval[string](b, `document.querySelector("#verdict .caution")?.textContent ?? ""`); text != "" {
		b.t.Fatalf("there is no verdict: %s", text)
	}
	return eval[bool](b, `document.querySelector("#verdict h2").textContent === "Passed"`)
}

// attempt enters an answer through the page's controls, and reports whether it passed.
func (b *tab) attempt(lab labs.Lab, answer labs.Answer) bool {
	b.t.Helper()
	b.press("#reset")
	choose := func(name string, value any) {
		if value != "" && value != 0 {
			literal, _ := json.Marshal(value)
			b.press(`input[name=` + name + `][value="` + strings.Trim(string(literal), `"`) + `"]`)
		}
	}
	switch lab.Form {
	case graph.LabFix:
		choose("language", answer.Language)
		fallthrough
	case graph.LabPlan:
		b.paste(answer.Text)
		b.press("#check")
	case graph.LabSpot:
		choose("line", answer.Line)
		choose("mode", answer.Mode)
		b.press("#check")
	case graph.LabSchedule:
		for _, move := range answer.Moves {
			b.passed()
			b.press(`button.move[value="` + move + `"]`)
		}
		choose("fix", answer.Fix)
	case graph.LabStorm:
		b.set(map[string]any{"#backoff": answer.Policy.Backoff, "#jitter": answer.Policy.Jitter, "#budget": answer.Policy.Budget})
	case graph.LabSignOff:
		for id, d := range answer.Decisions {
			in := "[name=" + id + "] [name="
			b.set(map[string]any{in + "severity]": d.Severity, in + "probability]": d.Probability, in + "action]": d.Action, in + "evidence]": d.Evidence})
		}
	}
	return b.passed()
}

// shareOf has the two hosts take the labs in turn, as they run the same scripts. Both take the first of each form.
func shareOf(course []labs.Lab, h host) (share []labs.Lab) {
	seen := map[string]bool{}
	for i, lab := range course {
		if *allPages || !seen[lab.Form] || (i%2 == 0) == h.served {
			share = append(share, lab)
		}
		seen[lab.Form] = true
	}
	return share
}

func TestEveryLabGradesEveryAttemptInTheBrowser(t *testing.T) {
	course := builtinLabs(t)
	eachHost(t, func(t *testing.T, b *tab) {
		t.Parallel()
		audited, share := map[string]bool{}, shareOf(course, b.host)
		for _, lab := range share {
			b.openLab(lab.ID)
			for _, attempt := range labtest.Attempts(t, "../labs/testdata", lab) {
				if b.attempt(lab, attempt.Answer) != attempt.Passes {
					t.Errorf("%s, %s: %s", lab.ID, attempt.Name, eval[string](b, `document.getElementById("verdict").innerText`))
				}
				if state := lab.Form + map[bool]string{true: " passed"}[attempt.Passes]; b.served && !audited[state] {
					audited[state] = true
					b.checkAccessible()
				}
			}
		}
		if calls := eval[int](b, `performance.getEntriesByType("resource").filter(r => r.name.includes("/api/")).length`); calls > 0 {
			t.Errorf("the page made %d calls to the API", calls)
		}
		b.open("/labs/")
		b.waitFor(`document.getElementById("progress").textContent === %s + " of " + %s + " passed"`, len(share), len(course))
	})
}

func TestADraftOutlivesThePage(t *testing.T) {
	eachHost(t, func(t *testing.T, b *tab) {
		b.openLab("stop-waiting")
		b.press("input[value=go]")
		b.paste("package draft")
		b.openLab("stop-waiting")
		if text := eval[string](b, editorContent+`.innerText`); strings.TrimSpace(text) != "package draft" {
			t.Errorf("after a reload the editor holds %q", text)
		}
		b.press("#reset")
		b.waitFor(editorContent + `.innerText.includes("func Quote")`)
	})
}

func TestAListLeadsThroughItsLabsToAFileOfAnswers(t *testing.T) {
	first := builtinLab(t, "too-soon")
	eachHost(t, func(t *testing.T, b *tab) {
		b.open("/labs/#list=too-soon,charge-once,gone")
		b.waitFor(`document.getElementById("progress").textContent === "0 of 2 passed" && document.getElementById("unknown").innerText.includes("gone")`)
		b.checkAccessible()
		b.click("#continue")
		b.waitFor(`location.pathname.endsWith("/too-soon/") && "ready" in document.getElementById("bench").dataset`)
		if !b.attempt(first, first.Solutions[0]) {
			t.Fatal("the solution does not pass")
		}
		b.click("#verdict a.primary")
		b.waitFor(`location.pathname.endsWith("/charge-once/") && "ready" in document.getElementById("bench").dataset`)
		b.paste("half done")
		b.click("#all-labs")
		b.waitFor(`document.getElementById("progress")?.textContent === "1 of 2 passed"`)

		b.set(map[string]any{"#learner": "Zoë"})
		saved := eval[string](b, `new Promise((resolve) => {
			URL.createObjectURL = (blob) => (resolve(blob.text()), "#");
			HTMLAnchorElement.prototype.click = () => {};
			document.getElementById("export").requestSubmit();
		}).then((text) => JSON.stringify(JSON.parse(text)))`)
		const want = `{"schema":1,"learner":"Zoë","answers":{"too-soon":{"line":25,"mode":"publish-before-commit"},"charge-once":{"language":"python","text":"half done"}}}`
		if saved != want {
			t.Errorf("the file holds %s", saved)
		}
	})
}

func labHosts(t *testing.T, site *Site) []host {
	t.Helper()
	hosts, err := startHosts(site, t.Cleanup)
	if err != nil {
		t.Fatal(err)
	}
	return hosts
}

func TestATeachersLabIsGradedWithItsSolutionKeptBack(t *testing.T) {
	model := builtinLab(t, "stop-waiting")
	site, _ := defaultSite()
	page, err := fs.ReadFile(site.graph.FS(), model.File)
	if err != nil {
		t.Fatal(err)
	}
	site, err = New(Options{NoSolutions: true, Labs: fstest.MapFS{"our-own.md": {Data: page}}})
	if err != nil {
		t.Fatal(err)
	}
	for path, r := range site.routes {
		if strings.HasPrefix(path, "/labs/") || strings.HasSuffix(path, ".json") {
			if data, err := r.render(site.visit(path, true)); err != nil || strings.Contains(string(data), "turns silence into an error") || strings.Contains(string(data), `class="solution"`) {
				t.Errorf("%s gives a solution away (%v)", path, err)
			}
		}
	}
	if wasm, err := os.ReadFile("../bin/kernel.wasm"); err != nil || strings.Contains(string(wasm), "turns silence into an error") {
		t.Errorf("the kernel, as `make wasm` left it before packing, gives a solution away (%v)", err)
	}
	b := newTab(t, labHosts(t, site)[1])
	b.openLab("our-own")
	if b.attempt(model, model.Starts[0]) || !b.attempt(model, model.Solutions[0]) {
		t.Error("the lab is not graded")
	}
}

func TestWithoutWasmThePagesSaySo(t *testing.T) {
	lab := builtinLab(t, "charge-once")
	site, err := New(Options{})
	if err != nil {
		t.Fatal(err)
	}
	delete(site.routes, kernelFile)
	hosts := labHosts(t, site)

	b := newTab(t, hosts[0])
	b.openLab(lab.ID)
	if b.attempt(lab, lab.Starts[0]) || !b.attempt(lab, lab.Solutions[0]) {
		t.Error("the API does not grade the lab")
	}
	b.waitFor(`document.querySelector("[data-kernel=api]").innerText.includes("sent to this server")`)
	for _, other := range builtinLabs(t) {
		if other.Form != graph.LabFix && other.Order%20 == 10 {
			if b.openLab(other.ID); !b.attempt(other, other.Solutions[0]) {
				t.Errorf("the API does not grade %s", other.ID)
			}
		}
	}
	b.open("/playground/")
	b.waitFor(`document.querySelector("#results .found") && document.querySelector("#effects")`)

	b = newTab(t, hosts[1])
	b.openLab(lab.ID)
	b.press("#check")
	b.waitFor(`document.querySelector("[data-kernel=none]") && document.getElementById("verdict").innerText.includes("has no kernel")`)
}
