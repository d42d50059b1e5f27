package detectors

import (
	"strings"
	"testing"

	"github.com/faultline/faultline/kernel"
)

const (
	prismaRoute = "import { PrismaClient } from '@prisma/client';\nconst prisma = new PrismaClient();\nexport async function POST(body: Body) {\n"
	djangoShelf = djangoModels + "class Shelf(models.Model):\n    name = models.CharField(max_length=40)\n"
)

// In a whole service the first filling for ?? makes the finding doubtful, and the second does not.
var signs = []struct{ sign, mode, file, code, doubted, sure string }{
	{"a wrapper named for a transaction", "partial-commit", "slots.ts", prismaRoute + `
  await store.??(body);
  await prisma.slot.deleteMany({ where: { shelf: body.shelf } });
  await prisma.slot.createMany({ data: body.names.map((name) => ({ shelf: body.shelf, name })) });
}`, "enterTx", "enter"},
	{"a status that drifts", "partial-commit", "codes.ts", prismaRoute + `
  await prisma.code.update({ where: { id: body.id }, data: { status: "??" } });
  await prisma.grant.create({ data: { codeId: body.id } });
}`, "listed", "redeemed"},
	{"a spare row", "check-then-act", "shop/views.py", djangoShelf + `
def add(request, name):
    if Shelf.objects.filter(name=name).exists():
        ??
    Shelf.objects.create(name=name)
`, "return", "raise ValueError(name)"},
	{"the latest of many rows", "check-then-act", "shop/views.py", djangoModels + `
def add(request, name):
    if Member.objects.filter(name=name)??.first():
        raise ValueError(name)
    Member.objects.create(name=name)
`, `.order_by("-id")`, ""},
	{"a throttle in SQL", "check-then-act", "codes.ts", `
import { Pool } from "pg";
const pool = new Pool();
export async function POST(body: Body) {
  const { rows } = await pool.query("SELECT id FROM members WHERE name = $1 ??", [body.name]);
  if (rows.length > 0) throw new Error("taken");
  await pool.query("INSERT INTO members (name) VALUES ($1)", [body.name]);
}
await pool.query("CREATE TABLE members (id serial PRIMARY KEY, name text, made timestamp)");`, "AND made > now() - interval '1 hour'", ""},
	{"a key that is no copy of the row", "invalidate-before-commit", "shop/views.py", djangoModels + `
from django.core.cache import cache
from django.db import transaction
def rename(request, name):
    with transaction.atomic():
        Member.objects.filter(name=name).update(title="new")
        cache.delete(f"member:{name}:??")
`, "log", "card"},
	{"a page of rows", "dropped-deadline", "api/list.go", `package api

import (
	"context"
	"database/sql"
)

func List(ctx context.Context, db *sql.DB) {
	if rows, err := db.Query("SELECT name FROM members ??"); err == nil {
		rows.Close()
	}
}`, "LIMIT 20", ""},
	{"a lock that was not followed", "check-then-act", "shop/views.py", djangoModels + `
def add(request, name):
    if Member.objects.filter(name=name).exists():
        raise ValueError(name)
    Member.objects.create(name=name)
    request.??.end()
`, "mutex", "timer"},
	{"a note of the last time", "swallowed-error", "shop/views.py", djangoModels + `
def rename(request, name):
    try:
        Member.objects.filter(name=name).update(??=name)
    except Exception:
        pass
`, "last_error", "title"},
	{"a page for staff", "check-then-act", "shop/views.py", djangoModels + `
@??
def add(request, name):
    if Member.objects.filter(name=name).exists():
        raise ValueError(name)
    Member.objects.create(name=name)
`, "staff_member_required", "login_required"},
	{"a platform that ends the call", "missing-timeout", "rates.ts", `
import type { Handler } from "??";
export async function rates() {
  return (await fetch("https://rates.example/latest", { method: "POST" })).ok;
}`, "aws-lambda", "./handlers"},
	{"a command line's file", "missing-timeout", "rates.py", `
import requests, ??
def rates():
    requests.get("https://rates.example/latest").raise_for_status()
`, "click", "json"},
	{"an outbox", "effect-inside-transaction", "orders.ts", prismaRoute + `
  await prisma.$transaction(async (tx) => {
    await fetch("https://carrier.example/shipments", { method: "POST", signal: AbortSignal.timeout(900) });
    await tx.order.create({ data: body.?? });
  });
}`, "outbox", "order"},
	{"this machine's address", "missing-timeout", "rates.py", `
import requests
def rates(request):
    requests.get("http://??/latest").raise_for_status()
`, "localhost:8000", "rates.example"},
	{"a test's server", "unbounded-read", "api/echo.go", `package api

import (
	"io"
	"net/http"
	_ "??"
)

func Echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	w.Write(body)
}`, "net/http/httptest", "embed"},
}

func TestASignMakesAFindingDoubtful(t *testing.T) {
	for _, c := range signs {
		t.Run(c.sign, func(t *testing.T) {
			for filling, want := range map[string]bool{c.doubted: true, c.sure: false} {
				if got := isDoubtful(t, inService(c.file, strings.Replace(c.code, "??", filling, 1)), c.mode); got != want {
					t.Errorf("with %q: doubtful is %t", filling, got)
				}
			}
		})
	}
}

func TestAScriptBesideAServiceInAnotherLanguageIsNoExcerpt(t *testing.T) {
	script := kernel.File{Path: "release.py", Content: []byte("import requests\nrequests.get('https://rates.example').raise_for_status()\n")}
	if !isDoubtful(t, append(inService("api/api.go", "package api\n"), script), "missing-timeout") {
		t.Error("it is judged as if it stood alone")
	}
}

func TestAProxysLimitMakesAnUnboundedReadDoubtful(t *testing.T) {
	const code = "package api\n\nimport (\n\t\"io\"\n\t\"net/http\"\n)\n\nfunc Echo(w http.ResponseWriter, r *http.Request) { io.ReadAll(r.Body) }\n"
	for line, want := range map[string]bool{"  client_max_body_size 20m;": true, "  client_max_body_size 0;": false, "  # client_max_body_size 20m;": false} {
		files := append(inService("api/echo.go", code), kernel.File{Path: "deploy/site.conf", Content: []byte("server {\r\n" + line + "\r\n}\r\n")})
		if got := isDoubtful(t, files, "unbounded-read"); got != want {
			t.Errorf("with %q: doubtful is %t", line, got)
		}
	}
}

func TestAPackageThatOnlyABrowserRunsHasNoFindings(t *testing.T) {
	const code = "export async function rates() {\n  return (await fetch(`${host}/rates`)).ok;\n}\n"
	for manifest, want := range map[string]bool{
		`{"dependencies": {"react": "1", "react-dom": "1", "hono": "1"}, "devDependencies": {"vite": "1"}}`: false,
		`{"peerDependencies": {"react": "1"}}`:          false,
		`{"dependencies": {"react": "1", "hono": "1"}}`: true,
	} {
		files := []kernel.File{{Path: "src/rates.ts", Content: []byte(code)}, {Path: "package.json", Content: []byte(manifest)}}
		if got := hasMode(review(t, kernel.CodeRequest{Files: files}), "missing-timeout"); got != want {
			t.Errorf("%s: a finding is %t", manifest, got)
		}
	}
}
