package detectors

import (
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/kernel"
)

// Each snippet is faulty with its first filling for ?? and sound with its second.
func TestSnippetsWithNoImports(t *testing.T) {
	for _, c := range []struct{ language, mode, code, faulty, fixed string }{
		{"python", "missing-idempotency-key", `
def pay(order):
    return provider.charge(order.card, order.amount??)`, "", ", idempotency_key=order.id"},
		{"python", "lost-update", `
def deposit(account_id, cents):
    row = db.execute("SELECT balance FROM accounts WHERE id = %s", (account_id,)).fetchone()
    db.execute(??)`,
			`"UPDATE accounts SET balance = %s WHERE id = %s", (row[0] + cents, account_id)`,
			`"UPDATE accounts SET balance = balance + %s WHERE id = %s", (cents, account_id)`},
		{"python", "unbounded-retry", `
@retry(wait=wait_random_exponential(max=30)??)
def rates():
    return requests.get("https://rates.example/latest", timeout=3)`, "", ", stop=stop_after_attempt(3)"},
		{"python", "missing-timeout", `reply = requests.get(url??)`, "", ", timeout=5"},
		{"typescript", "missing-idempotency-key", `
async function pay(order: Order) {
  return await provider.charge({ card: order.card, amount: order.amount?? });
}`, "", ", idempotencyKey: order.id"},
		{"typescript", "unawaited-effect", `
async function rename(id: string, name: string) {
  ??db.query("UPDATE users SET name = $2 WHERE id = $1", [id, name]);
  return { ok: true };
}`, "", "await "},
		{"go", "transaction-left-open", `
func rename(ctx context.Context, id, name string) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	??
	if _, err := tx.ExecContext(ctx, "UPDATE users SET name = $2 WHERE id = $1", id, name); err != nil {
		return err
	}
	return tx.Commit()
}`, "", "defer tx.Rollback()"},
		{"go", "missing-timeout", `
func ping(url string) (*http.Response, error) {
	client := &http.Client{??}
	return client.Get(url)
}`, "", "Timeout: time.Second"},
		{"go", "missing-idempotency-key", `
func pay(ctx context.Context, order Order) error {
	return provider.Charge(ctx, Charge{Card: order.Card, Amount: order.Amount??})
}`, "", ", IdempotencyKey: order.ID"},
	} {
		t.Run(c.language+"/"+c.mode, func(t *testing.T) {
			for _, language := range []string{c.language, ""} {
				findings := pasted(t, language, strings.Replace(c.code, "??", c.faulty, 1))
				if !hasMode(findings, c.mode) {
					t.Errorf("as %q, the faulty snippet lacks the finding%s", language, describe(findings...))
				}
				if slices.ContainsFunc(findings, func(f kernel.Finding) bool { return f.Tier == "resolved" }) && !strings.Contains(c.code, "requests.") && !strings.Contains(c.code, "http.") {
					t.Errorf("as %q, a guess passes for a resolved library%s", language, describe(findings...))
				}
				if hasMode(pasted(t, language, strings.Replace(c.code, "??", c.fixed, 1)), c.mode) {
					t.Errorf("as %q, the fixed snippet is flagged", language)
				}
			}
		})
	}
}
