package compose_test

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
	"golang.org/x/text/encoding/unicode"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/compose"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the expected specs")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// With the argument "serve", this program is the shop's web service.
func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != "serve" {
		os.Exit(m.Run())
	}
	db := must(pgx.Connect(context.Background(), os.Getenv("DATABASE_URL")))
	cache := redis.NewClient(&redis.Options{Addr: net.JoinHostPort(os.Getenv("REDIS_HOST"), os.Getenv("REDIS_PORT")), Password: os.Getenv("REDIS_PASSWORD")})
	http.HandleFunc("/ready", func(w http.ResponseWriter, r *http.Request) {
		if _, err := db.Exec(r.Context(), "SELECT id FROM orders"); err != nil || cache.Incr(r.Context(), "visits").Err() != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	panic(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil))
}

func check(t *testing.T, spec string) {
	t.Helper()
	if result := faults.Check(t.Context(), faults.Source{File: "faultline.star", Text: spec}, 0); !result.OK || len(result.Tests) != 2 {
		t.Errorf("check found %+v in:\n%s", result.Findings, spec)
	}
}

func TestImport(t *testing.T) {
	for _, name := range []string{"shop", "odd"} {
		spec := must(compose.Import(t.Context(), filepath.Join("testdata", name)))
		golden := filepath.Join("testdata", name+".star")
		if *update {
			must(0, os.WriteFile(golden, []byte(spec), 0o644))
		}
		if spec != string(must(os.ReadFile(golden))) {
			t.Errorf("the spec differs from %s; see it with -update:\n%s", golden, spec)
		}
		check(t, spec)
	}
}

func TestAnOrdinaryFileRunsOnceItsGapIsFilled(t *testing.T) {
	testenv.Require(t, testenv.Postgres, testenv.Redis)
	port, claim, err := process.ClaimPort()
	defer must(claim, err).Close()
	t.Setenv("WEB_PORT", strconv.Itoa(port))
	folder := t.TempDir()
	must(0, os.CopyFS(folder, os.DirFS("testdata/shop")))
	spec := must(compose.Import(t.Context(), folder))
	if gaps := strings.Count(spec, "# GAP:"); gaps != 1 {
		t.Errorf("there are %d gaps, want only the program", gaps)
	}
	spec = strings.Replace(spec, `"/shop"`, strconv.Quote(must(os.Executable())), 1) + `
def test_both_stores_are_behind_proxies():
    for store in (db, redis):
        fault(store.main, error(), source = web, run = lambda: assert_eq(web.get(path = "/ready").status, 503))
`
	result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: folder, File: "faultline.star", Text: spec}})
	if !result.Passed || result.Pass != 3 {
		t.Errorf("%+v", result)
	}
}

func importText(t *testing.T, text string) (string, error) {
	file := filepath.Join(t.TempDir(), "compose.yaml")
	must(0, os.WriteFile(file, []byte(text), 0o644))
	return compose.Import(t.Context(), file)
}

func TestEncodingsReadAlike(t *testing.T) {
	const text = "services:\n  web:\n    image: café\n    ports: [8000]\n"
	want := must(importText(t, text))
	for _, odd := range []string{
		"\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		strings.ReplaceAll(text, "é", "\xe9"),
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
	} {
		if got := must(importText(t, odd)); got != want {
			t.Errorf("%q gave:\n%s", odd, got)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "the file is empty",
		"services: [":                          "line 1",
		"services: {}":                         "compose.yaml",
		"services: {a: {image: b, prots: []}}": "prots",
		"services: {a: {ports: [80]}}":         "neither an image nor a build",
		"services: {a: {image: b, profiles: [c]}}":                                   "COMPOSE_PROFILES",
		"services: {a: {image: b, depends_on: [c]}}":                                 `undefined service "c"`,
		"services: {a: {image: '${NOT_SET_ANYWHERE:?name it}'}}":                     "name it",
		"services: {a: {image: b, depends_on: [c]}, c: {image: d, depends_on: [a]}}": "cycle",
	} {
		if _, err := importText(t, text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for path, want := range map[string]string{"absent.yml": "there is no file absent.yml", t.TempDir(): "has none of docker-compose.yml"} {
		if _, err := compose.Import(t.Context(), path); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

// Whatever the names and values, a file that imports gives a spec that loads.
func FuzzImport(f *testing.F) {
	f.Add("load", "redis", "a\"\\\n\u2028#", "FROM a\nCMD b \\\n c\nEXPOSE 80/tcp", uint16(80))
	f.Add("Db", "postgres", "http://db:5432 host=db", "ENTRYPOINT []\nCMD [\"\"]", uint16(0))
	f.Fuzz(func(t *testing.T, name, image, value, dockerfile string, port uint16) {
		spec, err := importText(t, fmt.Sprintf(`services:
  db: {image: %[2]q, command: [%[3]q]}
  %[1]q: {build: {dockerfile_inline: %[4]q}, expose: ["%[5]d"], environment: {A_HOST: %[3]q, %[3]q: db}}
`, name, image, value, dockerfile, port))
		if err == nil {
			check(t, spec)
		}
	})
}
