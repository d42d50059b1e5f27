package faults_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gomodule/redigo/redis"
	"github.com/jackc/pgx/v5"

	"github.com/faultline/faultline/internal/faults"
)

// TestMain makes this binary the service under test when it is run by the name "shop".
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "shop" {
		fmt.Fprintln(os.Stderr, serveShop())
		os.Exit(1)
	}
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

func serveShop() error {
	journal := filepath.Join(os.Getenv("FAULTLINE_DATA_DIR"), "journal.wal")
	handle := func(pattern string, answer func(r *http.Request, body []byte) (any, error)) {
		http.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if reply, err := answer(r, body); err != nil {
				http.Error(w, err.Error(), http.StatusBadGateway)
			} else {
				fmt.Fprint(w, reply)
			}
		})
	}
	handle("GET /health", func(*http.Request, []byte) (any, error) { return "ok", nil })
	handle("GET /pid", func(*http.Request, []byte) (any, error) { return os.Getpid(), nil })
	handle("GET /env/{name}", func(r *http.Request, _ []byte) (any, error) { return os.Getenv(r.PathValue("name")), nil })
	handle("GET /crash", func(*http.Request, []byte) (any, error) {
		fmt.Println("out of luck")
		os.Exit(3)
		return nil, nil
	})
	handle("GET /hang", func(*http.Request, []byte) (any, error) { select {} })
	handle("POST /say", func(_ *http.Request, body []byte) (any, error) { return fmt.Printf("%s\n", body) })
	handle("GET /journal", func(*http.Request, []byte) (any, error) {
		text, _ := os.ReadFile(journal)
		return string(text), nil
	})
	handle("POST /journal", func(_ *http.Request, body []byte) (any, error) {
		file, err := os.OpenFile(journal, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		_, err = file.Write(body)
		return "kept", errors.Join(err, file.Sync())
	})
	handle("POST /checkout", checkout)
	handle("POST /visit", visit)
	return http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil)
}

// checkout retries a charge, which is safe only if KEYED is set.
func checkout(_ *http.Request, order []byte) (_ any, err error) {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for range 3 {
		request, _ := http.NewRequest(http.MethodPost, os.Getenv("BANK_URL")+"/charges", bytes.NewReader(order))
		if os.Getenv("KEYED") != "" {
			request.Header.Set("idempotency-key", string(order))
		}
		var response *http.Response
		if response, err = client.Do(request); err == nil {
			if response.Body.Close(); response.StatusCode < 300 {
				return "paid", nil
			}
			err = errors.New(response.Status)
		}
	}
	return nil, err
}

// visit writes to PostgreSQL and to Redis.
func visit(r *http.Request, _ []byte) (any, error) {
	db, err := pgx.Connect(r.Context(), os.Getenv("DATABASE_URL"))
	if err != nil {
		return nil, err
	}
	defer db.Close(r.Context())
	if _, err := db.Exec(r.Context(), "insert into visits (who) values ($1)", "ann"); err != nil {
		return nil, err
	}
	cache, err := redis.DialURL(os.Getenv("REDIS_URL"))
	if err != nil {
		return nil, err
	}
	defer cache.Close()
	return cache.Do("INCR", "visits:17")
}

// project returns a folder with ./shop and the given files: names and contents in turn.
func project(t testing.TB, files ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my project")
	self, err := os.Executable()
	must(t, errors.Join(err, os.Mkdir(dir, 0o755), os.Symlink(self, filepath.Join(dir, "shop"))))
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(files[i+1]), 0o755)))
	}
	return dir
}

// runText runs a spec that is given as text.
func runText(t testing.TB, spec string, files ...string) faults.Result {
	t.Helper()
	dir := project(t, append(files, faults.DefaultSpec, spec)...)
	return faults.Run(context.Background(), faults.Request{Source: faults.Source{Dir: dir}})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dump(value any) string {
	text, _ := json.MarshalIndent(value, "", "  ")
	return string(text)
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.3000s", part, text)
		}
	}
}
