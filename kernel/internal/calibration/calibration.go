// Package calibration turns counts of labelled findings into the confidence of a mode at a tier of evidence.
package calibration

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const (
	// weight is how many labels the tier's own figure counts as, so that a few labels move a mode only a little.
	weight = 6
	// A kind of finding is hidden by default when it is under leastPrecision on at least enoughLabels.
	leastPrecision = 0.7
	enoughLabels   = 20
	// doubtful findings are hidden whatever their mode. A test holds the tier as a whole to the same two figures.
	doubtful = "doubtful"
)

// Tiers lists the tiers of evidence, surest first.
var Tiers = []string{"resolved", "inferred", "guessed", doubtful}

type count struct{ real, total float64 }

// Table holds, by mode and tier, how many findings were labelled and how many of them were real.
type Table struct {
	modes map[[2]string]count
	tiers map[string]count
}

// Parse reads lines of mode, tier, real and total, separated by tabs. A line that starts with # is a comment.
func Parse(text string) (Table, error) {
	t := Table{modes: map[[2]string]count{}, tiers: map[string]count{}}
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if len(fields) != 4 {
			return t, fmt.Errorf("confidence.tsv:%d: expected a mode, a tier and two counts", i+1)
		}
		genuine, realErr := strconv.ParseUint(fields[2], 10, 32)
		total, totalErr := strconv.ParseUint(fields[3], 10, 32)
		if realErr != nil || totalErr != nil || genuine > total {
			return t, fmt.Errorf("confidence.tsv:%d: the counts must be whole numbers, real no more than total", i+1)
		}
		tier := t.tiers[fields[1]]
		t.modes[[2]string{fields[0], fields[1]}] = count{float64(genuine), float64(total)}
		t.tiers[fields[1]] = count{tier.real + float64(genuine), tier.total + float64(total)}
	}
	return t, nil
}

// Confidence is the mode's precision at the tier, smoothed towards that of the whole tier.
// A tier is never trusted more than a surer one.
func (t Table) Confidence(mode, tier string) float64 {
	confidence := 1.0
	for _, name := range Tiers {
		whole, own := t.tiers[name], t.modes[[2]string{mode, name}]
		prior := (whole.real + 1) / (whole.total + 2)
		confidence = min(confidence, (own.real+weight*prior)/(own.total+weight))
		if name == tier {
			break
		}
	}
	return math.Round(confidence*100) / 100
}

// Hidden reports whether findings of this kind have proved too often wrong to show by default.
func (t Table) Hidden(mode, tier string) bool {
	own := t.modes[[2]string{mode, tier}]
	if tier == doubtful {
		return true
	}
	return own.total >= enoughLabels && own.real < leastPrecision*own.total
}
