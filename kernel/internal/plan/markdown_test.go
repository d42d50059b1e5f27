package plan

import (
	"fmt"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"list": {"# Pay\n\nWe run six pods.\n\n1. **Charge** it\n   - with a key\n   - once\n2. [x] Save it\n",
			"Pay|We run six pods.|5 Charge it\nwith a key\nonce|8 Save it"},
		"fence":    {"- Run:\n\n```sql\nUPDATE a\nSET n = 1\n```\n- Commit", "||1 Run:\nUPDATE a SET n = 1|7 Commit"},
		"headings": {"## Step 1: Lock\nTake it.\n- for 5s\n## Step 2: Write\n### Detail\nSave.", "||1 Lock\nTake it.\nfor 5s|4 Write\nDetail\nSave."},
		"sections": {"# T\n## Context\n- Two regions\n## Plan\n* Save\n## Out of scope\n* Alerts\n## Rollout\n* Ship",
			"T|Two regions|5 Save|7 Out of scope: Alerts|9 Ship"},
		"label":        {"- Save\n\nLater:\n- Retries", "||1 Save|4 Out of scope: Retries"},
		"lines":        {"Step 1: Save it\r\nStep 2: Send it\r\n", "||1 Save it|2 Send it"},
		"sentences":    {"Save it. Then send it, e.g. by mail.", "||1 Save it.|1 Then send it, e.g. by mail."},
		"table":        {"| Save | db |\n|---|---|\n| Send | queue |", "||1 Save | db|3 Send | queue"},
		"fenced":       {"```markdown\n- Save\n- Send\n```", "||1 Save|2 Send"},
		"front matter": {"---\ntitle: x\n---\n# T\n<!-- - Charge -->\n- Save", "T||6 Save"},
		"asides": {"- Save\n## Testing\n- Kill it\n## Alternatives considered\n- No key\n## Rollout\n- Ship\n\nTests:\n- Kill it\n\nThen rest.",
			"||1 Save|7 Ship|12 Then rest."},
		"labelled list": {"## Task 1: Save\n**Test scenarios:**\n- twice\n- late", "||1 Save\nTest scenarios:\nTest scenarios: twice\nTest scenarios: late"},
		"command":       {"- Build\n\n```sh\nmake\nmake test\n```", "||1 Build\n```sh\nmake\nmake test\n```"},
		"deep":          {strings.Repeat("> ", 50_000) + "Save", "||1 Save"},
	} {
		doc, err := Split(c.source)
		got := doc.Title + "|" + strings.TrimSpace(doc.Context)
		for _, s := range doc.Steps {
			got += fmt.Sprintf("|%d %s", s.Line, s.Text)
		}
		if err != nil || got != c.want {
			t.Errorf("%s: %v\n got %q\nwant %q", name, err, got, c.want)
		}
	}
}

func TestALongSectionGoesOnInAnotherStep(t *testing.T) {
	listing := "```go\n" + strings.Repeat("total += price\n", 2000) + "```\n\n"
	doc, _ := Split("## Task 1: Save\n" + strings.Repeat(listing, 3) + strings.Repeat("Save the order.\n\n", 2000))
	if _, err := Read(lexicon(t), Input{Steps: doc.Steps}); err != nil || len(doc.Steps) < 2 {
		t.Errorf("%d steps: %v", len(doc.Steps), err)
	}
}

func TestLayoutSetsWordsAside(t *testing.T) {
	const charge = "stripe.charge(card, timeout=5)"
	for step, want := range map[string][2]int{ // the effects, and 1 if there is a guard
		"Charge the card with an idempotency key.":            {1, 1},
		"Test scenarios: a retry. Charge the card; save it.":  {0, 0},
		"Create: `billing/refund.py`":                         {0, 0},
		"Insert the order in `orders/publish.go`.":            {1, 0},
		"```bash\ngit commit -m 'Charge the card'\n```":       {0, 0},
		"```python\n" + charge + "\n```":                      {0, 1},
		"```python\ndef test_pay():\n  " + charge + "\n```\n": {0, 0},
	} {
		r := read(t, step)
		if got := [2]int{len(r.Effects), min(len(r.Guards), 1)}; got != want {
			t.Errorf("%q: %v, want %v", step, got, want)
		}
	}
}
