package detectors

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/kernel"
)

// inService surrounds a file with enough others that it is no excerpt.
func inService(name, code string) []kernel.File {
	files := []kernel.File{{Path: name, Content: []byte(code)}}
	for i := range 12 {
		text := map[string]string{".go": "package other\n", ".py": "pass\n", ".ts": "export {};\n"}[path.Ext(name)]
		files = append(files, kernel.File{Path: fmt.Sprintf("other/part%d%s", i, path.Ext(name)), Content: []byte(text)})
	}
	return files
}

// isDoubtful reports whether the finding of a mode, which must be there, is of the tier that is hidden by default.
func isDoubtful(t *testing.T, files []kernel.File, mode string) bool {
	t.Helper()
	for _, f := range review(t, kernel.CodeRequest{Files: files}) {
		if f.Mode == mode {
			return f.Tier == "doubtful"
		}
	}
	t.Fatalf("the service has no %s finding", mode)
	return false
}

const djangoModels = `
from django.db import models

class Member(models.Model):
    name = models.CharField(max_length=40)
`

// With the first filling for ?? the fault is shown in an excerpt alone. The second adds what a whole service needs.
func TestAWholeServiceNeedsMoreEvidence(t *testing.T) {
	for _, c := range []struct{ mode, name, code, weak, strong string }{
		{"check-then-act", "shop/members.py", djangoModels + `
def add(??):
    if Member.objects.filter(name=name).exists():
        raise ValueError(name)
    Member.objects.create(name=name)
`, "name", "request, name"},
		{"missing-timeout", "sync.py", `
import requests
??requests.get("https://rates.example/latest").raise_for_status()
`, "", "def rates(request):\n    "},
		{"unbounded-fanout", "notify.ts", `
export async function tell(??) {
  await Promise.all(input.urls.map((url) => fetch(url, { method: "POST", signal: AbortSignal.timeout(900) })));
}`, "input", ""},
		{"unchecked-response", "rates.py", `
import requests
def rates(request):
    ??requests.post("https://rates.example/alerts", timeout=3).text
`, "return ", ""},
		{"swallowed-error", "shop/members.py", djangoModels + `
def tidy(request, name):
    try:
        Member.objects.filter(name=name).??
    except Exception:
        pass
`, "delete()", `update(name="old")`},
		{"lost-update", "shop/recent.py", `
from django.core.cache import cache
def remember(request, name):
    seen = cache.get("recent", ??)
    cache.set("recent", seen)
`, "[])\n    seen.append(name", "0)\n    seen = (seen + 1"},
		{"partial-commit", "claims.ts", `
import { PrismaClient } from "@prisma/client";
const prisma = new PrismaClient();
export async function POST(amount: number) {
  const claim = await prisma.claim.create({ data: { title: "new" } });
  try {
    await prisma.claimItem.create({ data: { claimId: claim.id, amount } });
  } catch (error) {
    ??throw error;
  }
}`, "await prisma.claim.delete({ where: { id: claim.id } });\n    ", " "},
		{"dropped-deadline", "store/users.go", `package store

import (
	"context"
	"database/sql"
)

func Names(ctx context.Context, db *sql.DB, id int) (*sql.Rows, error) {
	return db.Query("SELECT name FROM users??)
}`, ` WHERE id = $1", id`, `"`},
	} {
		t.Run(c.mode, func(t *testing.T) {
			weak := inService(c.name, strings.Replace(c.code, "??", c.weak, 1))
			if !hasMode(review(t, kernel.CodeRequest{Files: slices.Clone(weak[:1])}), c.mode) {
				t.Error("the excerpt lacks the finding")
			}
			if !isDoubtful(t, weak, c.mode) {
				t.Error("the service is sure of the finding on weak evidence")
			}
			if c.strong != "" && isDoubtful(t, inService(c.name, strings.Replace(c.code, "??", c.strong, 1)), c.mode) {
				t.Error("the service doubts the finding on strong evidence")
			}
		})
	}
}

func TestADoubtfulFindingIsHiddenAndCounted(t *testing.T) {
	k, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	files := inService("sync.py", "import requests\nrequests.get('https://rates.example/latest').raise_for_status()\n")
	if result := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: files}); len(result.Findings) != 0 || result.Hidden != 1 {
		t.Errorf("got %d hidden and%s", result.Hidden, describe(result.Findings...))
	}
}

func TestAViewsOverriddenStepIsPartOfItsRequest(t *testing.T) {
	code := djangoModels + `
from django.views import View

class Action(View):
    def post(self, request):
        return getattr(self, "perform")(request.POST["name"])

    def perform(self, name):
        raise NotImplementedError

class AddMember(Action):
    def perform(self, name):
        if Member.objects.filter(name=name).exists():
            raise ValueError(name)
        Member.objects.create(name=name)
`
	if isDoubtful(t, inService("shop/views.py", code), "check-then-act") {
		t.Error("the step is taken for a function that no handler reaches")
	}
}

func TestCodeBesideTheServiceIsDoubted(t *testing.T) {
	python := "import requests\ndef rates(request):\n    requests.get('https://rates.example').raise_for_status()\n"
	golang := "package rates\n\nimport \"net/http\"\n\nfunc Get() (*http.Response, error) { return http.Get(\"https://rates.example\") }\n"
	for name, want := range map[string]bool{
		"shop/rates.py": false, "shop/tools/rates.py": false, "tools/rates.py": true, "fetch-rates.py": true, "shop/demo_rates.py": true,
		"rates/get.go": false, "cmd/get.go": false, "cmd/apiserver/get.go": false, "cmd/rates/get.go": true, "ratesmockserver/get.go": true,
	} {
		code := map[string]string{".py": python, ".go": golang}[path.Ext(name)]
		if got := isDoubtful(t, inService(name, code), "missing-timeout"); got != want {
			t.Errorf("%s: doubtful is %t", name, got)
		}
	}
}

func TestEvidenceAcrossThreeCallsIsDoubted(t *testing.T) {
	const code = djangoModels + `
def taken(name):
    return Member.objects.filter(name=name).exists()

def deeper(name):
    return taken(name)

def store(name):
    Member.objects.create(name=name)

def add(request):
    if ??(request.POST["name"]):
        raise ValueError("taken")
    store(request.POST["name"])
`
	for check, want := range map[string]bool{"taken": false, "deeper": true} {
		if got := isDoubtful(t, inService("shop/views.py", strings.Replace(code, "??", check, 1)), "check-then-act"); got != want {
			t.Errorf("through %s: doubtful is %t", check, got)
		}
	}
}

func TestASumIsSureWhereNothingLocksItsTable(t *testing.T) {
	const code = `
from django.db import models

class Shelf(models.Model):
    stock = models.IntegerField()

    def take(self, count):
        self.stock -= count
        self.save()
`
	const locks = "\ndef hold(request):\n    return Shelf.objects.select_for_update().first()\n"
	if isDoubtful(t, inService("shop/models.py", code), "lost-update") {
		t.Error("it is doubted with no lock anywhere")
	}
	if !isDoubtful(t, inService("shop/models.py", code+locks), "lost-update") {
		t.Error("it is sure though a caller may have locked the row")
	}
}

func TestWhatNothingLeadsToIsHiddenInAnApplication(t *testing.T) {
	k, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	var views, routes string
	for i := range 10 {
		views += fmt.Sprintf("@app.get('/%d')\ndef page%d():\n    pass\n", i, i)
		routes += fmt.Sprintf("\thttp.HandleFunc(\"/%d\", func(http.ResponseWriter, *http.Request) {})\n", i)
	}
	for _, c := range []struct{ name, code, appName, app, use string }{
		{
			"rates.py", "import requests\ndef latest_rates():\n    requests.get('https://rates.example').raise_for_status()\n",
			"app.py", "import flask, rates\napp = flask.Flask('shop')\n??\n" + views, "jobs = [rates.latest_rates]",
		},
		{
			"rates/get.go", "package rates\n\nimport \"net/http\"\n\nfunc Get() (*http.Response, error) { return http.Get(\"https://rates.example\") }\n",
			"main.go", "package main\n\nimport \"net/http\"\n??\nfunc main() {\n\t_ = http.Get\n" + routes + "}\n", `import _ "shop/rates"`,
		},
	} {
		for use, want := range map[string]bool{"": true, c.use: false} {
			files := append(inService(c.name, c.code), kernel.File{Path: c.appName, Content: []byte(strings.Replace(c.app, "??", use, 1))})
			if result := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: files}); hasMode(result.Findings, "missing-timeout") == want || (result.Hidden > 0) != want {
				t.Errorf("%s with %q: %d hidden and%s", c.name, use, result.Hidden, describe(result.Findings...))
			}
		}
	}
}
