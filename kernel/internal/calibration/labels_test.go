package calibration

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/graph"
)

var update = flag.Bool("update", false, "rewrite the tables that are made from the labels")

const top = "../../../"

func read(t *testing.T, name string) string {
	text, err := os.ReadFile(top + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// `make confidence` runs this test with -update.
func TestCommittedTablesMatchTheLabels(t *testing.T) {
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	labels, err := ParseLabels(read(t, "calibration/labels.tsv"), func(id string) bool { _, known := g.Mode(id); return known })
	if err != nil {
		t.Fatal(err)
	}
	if doubted := Count(labels).tiers[doubtful]; doubted.total < enoughLabels || doubted.real >= leastPrecision*doubted.total {
		t.Errorf("%v of %v doubtful findings are real, which is no reason to hide them", doubted.real, doubted.total)
	}
	page, table := read(t, "docs/benchmarks.md"), regexp.MustCompile(`(?m)^\| Confidence \|.*\n(\|.*\n)*`)
	if !table.MatchString(page) {
		t.Fatal("docs/benchmarks.md has no table whose first column is Confidence")
	}
	for name, want := range map[string]string{
		"content/confidence.tsv": Count(labels).String(),
		"docs/benchmarks.md":     table.ReplaceAllLiteralString(page, Reliability(labels)),
	} {
		if *update {
			if err := os.WriteFile(top+name, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if read(t, name) != want {
			t.Errorf("%s does not match calibration/labels.tsv; run `make confidence`", name)
		}
	}
	if *update {
		fmt.Printf("%d labels\n\n%s\n", len(labels), Reliability(labels))
	}
}

const oneLabel = "a/shop\t1f2e\tstock.py\t7\tlost-update\tresolved\treal\t\"stock\" is read and saved\n"

func isLostUpdate(id string) bool { return id == "lost-update" }

func TestParseLabels(t *testing.T) {
	text := labelsHeader + "\n" + oneLabel
	labels, err := ParseLabels("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), isLostUpdate)
	if err != nil || !slices.Equal(labels, []Label{{"a/shop", "lost-update", "resolved", true}}) {
		t.Errorf("got %v, %v", labels, err)
	}
	for _, c := range []struct{ old, new, want string }{
		{"repository", "repo", ":1: the header"},
		{"\t1f2e", "", ":2: expected a value"},
		{"1f2e", "", ":2: expected a value"},
		{"\t7", "\t0", ":2: the line"},
		{"lost-update", "lost", ":2: \"lost\" is no mode"},
		{"resolved", "sure", ":2: the tier"},
		{"real", "true", ":2: the verdict"},
		{oneLabel, oneLabel + oneLabel, ":3: line 2 labels the same"},
	} {
		if _, err := ParseLabels(strings.Replace(text, c.old, c.new, 1), isLostUpdate); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q gives %v", c.new, c.old, err)
		}
	}
}

func TestAProjectHasNoSayInItsOwnConfidence(t *testing.T) {
	labels := slices.Concat(
		slices.Repeat([]Label{{"all-real", "lost-update", "resolved", true}}, 30),
		slices.Repeat([]Label{{"all-false", "lost-update", "resolved", false}}, 10),
	)
	got := Reliability(labels)
	for _, want := range []string{"| 0.95 or more | 10 | 0.99 | 0.00 |", "| 0.85 to 0.94 | 0 | | |", "| under 0.50 | 30 | 0.03 | 1.00 |"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is missing from\n%s", want, got)
		}
	}
}

func FuzzLabelsGiveATableThatReadsBack(f *testing.F) {
	f.Add(oneLabel + strings.NewReplacer("real", "false", "7", "8").Replace(oneLabel) + strings.NewReplacer("resolved", "guessed", "7", "9").Replace(oneLabel))
	f.Fuzz(func(t *testing.T, rows string) {
		labels, err := ParseLabels(labelsHeader+"\n"+rows, isLostUpdate)
		if err != nil {
			return
		}
		if got, err := Parse(Count(labels).String()); err != nil || !reflect.DeepEqual(got, Count(labels)) {
			t.Fatalf("%v reads back as %v, %v", Count(labels), got, err)
		}
	})
}
