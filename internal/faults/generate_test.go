package faults_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/process"
)

func TestGeneratedTestsFindADoubleChargeAndAcceptItsFix(t *testing.T) {
	t.Parallel()
	for keyed, failures := range map[string]int{"": 3, "yes": 0} {
		dir := project(t, faults.DefaultSpec, `
load("lib.star", "new_bank", "new_shop")
charges = {}
_bank = new_bank(charges)
shop = new_shop(env = {"BANK_URL": "http://" + _bank.addr, "KEYED": "`+keyed+`"})
def checkout(): return shop.post("/checkout", body = "order 7")
scenario(checkout)
invariant(lambda: shop.get("/health").ok and len(charges) <= 1, mode = "missing-idempotency-key")
`)
		generated := faults.Generate(t.Context(), faults.GenerateRequest{Source: faults.Source{Dir: dir}})
		if generated.Status != "ok" || generated.Mutations != 10 || generated.Files[0].Path != "checkout.faults.star" || generated.Files[0].Code != generated.Code {
			t.Fatal(dump(generated))
		}
		must(t, os.WriteFile(filepath.Join(dir, "checkout.faults.star"), []byte(generated.Code), 0o644))
		// The one left out is the connect that takes five seconds.
		result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir, File: "checkout.faults.star"}, Test: "~lost|duplicate|kill|partition|refused|reset"})
		if result.Fail != failures || len(result.Tests) != 9 {
			t.Fatal(generated.Code, dump(result))
		}
		for _, test := range result.Tests {
			if test.Faults[0].Hits == 0 || test.Failed() && test.Mode != "missing-idempotency-key" {
				t.Error(dump(test))
			}
		}
	}
}

func TestGenerateFallsBackOnDeclaredEdges(t *testing.T) {
	t.Parallel()
	dir := project(t, faults.DefaultSpec, `
db = service("db", "./not-built", interface("main", "tcp"))
api = service("api", "./not-built", interface("main", "http"), env = {"DB": db.addr})
def one(): return api.get()
scenario(one)
scenario(lambda: api.post(), name = "two")
`)
	generated := faults.Generate(t.Context(), faults.GenerateRequest{Source: faults.Source{Dir: dir}})
	if generated.Status != "partial" || generated.Scenarios != 2 || generated.Services != 2 || generated.Mutations != 14 {
		t.Fatal(dump(generated))
	}
	wantText(t, generated.Notes[0], "not-built")
	for _, code := range []string{generated.Code, generated.Files[1].Code} {
		check := faults.Check(t.Context(), faults.Source{Dir: dir, File: "more.star", Text: code}, 0)
		wantText(t, dump(check), `"ok": true`, "test_matrix_two_db_disk_full", "test_two_api_db_partition")
	}
	if failure := faults.Generate(t.Context(), faults.GenerateRequest{Source: faults.Source{Dir: dir}, Scenario: "three"}).Error; failure == nil {
		t.Error("an unknown scenario was accepted")
	}
}

func TestStarterSpecs(t *testing.T) {
	t.Parallel()
	port, claim, err := process.ClaimPort()
	must(t, err)
	defer claim.Close()
	spec, _ := faults.Starter{Binary: "./shop", Port: port}.Spec()
	if result := runText(t, spec); result.Pass != 3 || !result.Passed {
		t.Error(spec, dump(result))
	}
	for _, name := range []string{"my-api.v2", "http", "for", "9lives", "reply", "Größe"} {
		spec, _ := faults.Starter{Binary: "C:\\a \"b\"\n", Name: name, Protocol: "TCP"}.Spec()
		wantText(t, dump(faults.Check(t.Context(), faults.Source{Text: spec}, 0)), `"ok": true`)
		wantText(t, spec, strconv.Quote(name))
	}
	for _, bad := range []faults.Starter{{}, {Binary: "a", Name: "a b"}, {Binary: "a", Port: -1}, {Binary: "a", Protocol: "smtp"}} {
		if _, failure := bad.Spec(); failure == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}
