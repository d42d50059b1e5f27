// Package baseline tells new findings from known ones, and reads and writes the file that lists the known.
package baseline

import (
	"cmp"
	"slices"

	"github.com/faultline/faultline/kernel"
)

// Match says of each of today's findings whether it is among the known. A known finding answers for one
// statement only, and for the one that is most like it, so of two look-alikes the new one is left over.
func Match(known []kernel.Anchor, today []kernel.Record) []bool {
	matched := make([]bool, len(today))
	unchanged := map[site]bool{}
	spare := map[kernel.Anchor]int{}
	for _, a := range known {
		spare[a]++
	}
	for i, r := range today {
		if spare[r.Anchor] > 0 {
			spare[r.Anchor]--
			matched[i], unchanged[siteOf(r)] = true, true
		}
	}
	var left []kernel.Anchor
	for _, a := range known {
		if spare[a] > 0 {
			spare[a]--
			left = append(left, a)
		}
	}
	taken := make([]bool, len(left))
	for _, p := range likelyPairs(left, today, matched) {
		if r := today[p.today]; !taken[p.known] && !matched[p.today] {
			taken[p.known], matched[p.today] = true, true
			unchanged[siteOf(r)] = unchanged[siteOf(r)] || r.Code == left[p.known].Code
		}
	}
	// A line gives one finding of a mode, so a statement gives more once a formatter has split it.
	for i, r := range today {
		matched[i] = matched[i] || unchanged[siteOf(r)]
	}
	return matched
}

// site is a mode at one statement.
type site struct {
	mode, path, code string
	line             int
}

func siteOf(r kernel.Record) site { return site{r.Mode, r.Path, r.Code, r.Statement} }

type pair struct{ known, today, likeness int }

// likelyPairs lists the pairs that may be one finding, the likeliest first.
func likelyPairs(known []kernel.Anchor, today []kernel.Record, matched []bool) []pair {
	// Every likeness needs the same shape or the same function, so only those are compared.
	type key struct{ mode, shape, function string }
	index := map[key][]int{}
	for i, a := range known {
		for _, k := range []key{{a.Mode, a.Shape, ""}, {a.Mode, "", a.Function}} {
			index[k] = append(index[k], i)
		}
	}
	var pairs []pair
	for j, r := range today {
		if matched[j] {
			continue
		}
		for _, i := range slices.Concat(index[key{r.Mode, r.Shape, ""}], index[key{r.Mode, "", r.Function}]) {
			if n := likeness(known[i], r.Anchor); n > 0 {
				pairs = append(pairs, pair{i, j, n})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Or(b.likeness-a.likeness, a.today-b.today, a.known-b.known) })
	return pairs
}

// likeness is zero unless b can be a after a move, a renaming or an edit.
func likeness(a, b kernel.Anchor) int {
	file, code, shape, text := a.Path == b.Path, a.Code == b.Code, a.Shape == b.Shape, a.Text == b.Text
	function := a.Function == b.Function && (file || a.Function != "")
	before, after := a.Before == b.Before, a.After == b.After
	beside := before && a.Before != kernel.NoNeighbour || after && a.After != kernel.NoNeighbour
	moved := code && (function || before || after)
	renamed := shape && before && after && (function || beside)
	edited := function && (before && after || text) && (file || beside)
	if !moved && !renamed && !edited {
		return 0
	}
	score := 0
	for _, sign := range []struct {
		same   bool
		weight int
	}{{code, 16}, {function, 8}, {file, 6}, {text, 3}, {before, 2}, {after, 2}, {shape, 1}} {
		if sign.same {
			score += sign.weight
		}
	}
	return score
}
