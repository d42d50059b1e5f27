package faults

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestReplaceAddresses(t *testing.T) {
	db, api := &service{name: "db"}, &service{name: "api"}
	db.interfaces = []*endpoint{{owner: db, port: 5432, proxyPort: 21000}}
	api.interfaces = []*endpoint{{owner: api, port: 8080, proxyPort: 21001}}
	s := &spec{program: &program{ports: []int{21000, 21001}}, services: []*service{db, api}}
	replace := func(variable, value string) string {
		return s.replaceAddresses(api, variable, value, func(*endpoint) int { return 9 })
	}
	for _, c := range [][3]string{
		{"URL", "postgres://u:5432@LocalHost:5432/5432", "postgres://u:5432@127.0.0.1:9/5432"},
		{"URL", "db:5432,[::1]:5432,127.0.0.1:21000", "127.0.0.1:9,127.0.0.1:9,127.0.0.1:9"},
		{"DSN", "host=localhost port=5432", "host=localhost port=9"},
		{"", "--db-port=5432", "--db-port=9"},
		{"db_port", "5432", "9"},
		{"ANY", "21000", "9"},
		{"TIMEOUT_MS", "5432", "5432"},
		{"URL", "otherdb:5432 localhost:54321 localhost:543210", "otherdb:5432 localhost:54321 localhost:543210"},
		{"OWN", "localhost:8080", "localhost:8080"},
	} {
		if got := replace(c[0], c[1]); got != c[2] {
			t.Errorf("%s=%s became %s, want %s", c[0], c[1], got, c[2])
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Filter(func(text string) bool { return !strings.Contains(text, "5432") && !strings.Contains(text, "21000") }).Draw(t, "text")
		if got := replace("PORT", text); got != text {
			t.Fatalf("text that names no port became %q", got)
		}
	})
}

func TestIDsInAWriteBecomeGlobs(t *testing.T) {
	for path, want := range map[string]string{
		"/v1/orders/7/pay": "/v1/orders/*/pay", "/charges/ch_3f9a": "/charges/*", "cart:42:items": "cart:*:items", "/s3/oauth2": "/s3/oauth2",
		"/files/0b9f6c1e-aaaa-bbbb-cccc-ddddeeeeffff": "/files/*",
	} {
		if got := withoutIDs(path); got != want {
			t.Errorf("%s became %s, want %s", path, got, want)
		}
	}
}
