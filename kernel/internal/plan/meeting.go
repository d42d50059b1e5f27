package plan

import (
	"cmp"
	"slices"
)

// phraseReach is how many words may part two ideas of one phrase.
const phraseReach = 3

// wordIndex finds the places of a word in a plan. Concepts are in Reading.mentions.
type wordIndex struct {
	present []uint64   // a bit for each symbol
	places  []*mention // by symbol, then as written
}

func (r *Reading) indexWords() {
	x := &r.words
	x.present = make([]uint64, len(r.lexicon.names)/64+1)
	for i := range r.passages {
		p := &r.passages[i]
		for j := range p.mentions {
			x.mark(p.mentions[j].concept)
		}
		for j := range p.plain {
			x.mark(p.plain[j].concept)
			x.places = append(x.places, &p.plain[j])
		}
	}
	slices.SortFunc(x.places, func(a, b *mention) int { return cmp.Or(int(a.concept-b.concept), a.step-b.step, a.start-b.start) })
}

func (x *wordIndex) mark(s symbol)     { x.present[s>>6] |= 1 << (s & 63) }
func (x *wordIndex) has(s symbol) bool { return x.present[s>>6]&(1<<(s&63)) != 0 }

// eachWord visits the words of an idea in some steps, until visit returns true.
func (r *Reading) eachWord(i *idea, first, last int, visit func(*mention) bool) bool {
	for _, s := range i.words {
		if !r.words.has(s) {
			continue
		}
		if int(s) < r.lexicon.concepts {
			all := r.inSteps(s, first, last)
			for j := range all {
				if r.hasStance(&all[j], i.stance) && visit(&all[j]) {
					return true
				}
			}
			continue
		}
		all := r.words.places
		j, _ := slices.BinarySearchFunc(all, first, func(m *mention, step int) int { return cmp.Or(int(m.concept-s), m.step-step) })
		for ; j < len(all) && all[j].concept == s && all[j].step <= last; j++ {
			if r.hasStance(all[j], i.stance) && visit(all[j]) {
				return true
			}
		}
	}
	return false
}

func (r *Reading) hasStance(m *mention, wanted wantedStance) bool {
	switch wanted {
	case wantAsserted:
		return asserted(*m)
	case wantQuoted:
		return r.token(*m).cited || r.token(*m).quoted
	case wantDenied:
		return r.topical(*m) && (m.refused() || r.token(*m).negator > 0)
	}
	return r.topical(*m)
}

// locate finds the word of an idea that lies nearest to the first of the words found so far, and is none of them.
func (r *Reading) locate(i *idea, found []mention) (best mention, ok bool) {
	anchor := found[0]
	if i.check != nil {
		return i.check(r, anchor)
	}
	first, last := r.stepsOf(i.scope, anchor.step)
	distance := func(m *mention) int {
		if m.step == 0 {
			return MaxSteps
		}
		return max(m.step-anchor.step, anchor.step-m.step)
	}
	visit := func(m *mention) bool {
		taken := slices.ContainsFunc(found, func(o mention) bool { return o.step == m.step && o.start == m.start })
		if i.longer && !r.outlasts(*m, anchor) {
			return false
		}
		if (!taken || i.absent || i.scope == inAny) && r.inScope(i.scope, *m, anchor) && (!ok || distance(m) < distance(&best)) {
			best, ok = *m, true
		}
		return ok && best.step == anchor.step
	}
	reach := r.evidenceReach()
	if r.eachWord(i, max(first, anchor.step-reach), min(last, anchor.step+reach), visit); !ok && first == 0 {
		r.eachWord(i, 0, 0, visit)
	}
	return best, ok
}

// outlasts reports whether m's sentence gives a longer duration than the anchor does, outside the anchor's clause.
func (r *Reading) outlasts(m, anchor mention) bool {
	own := r.token(anchor)
	return slices.ContainsFunc(r.passages[m.step].tokens, func(t token) bool {
		return t.duration > own.duration && t.sentence == r.token(m).sentence && (m.step != anchor.step || t.clause != own.clause)
	})
}

// meet appends a word for each idea to those found, or returns nil.
func (r *Reading) meet(ideas []idea, found []mention) []mention {
	for i := range ideas {
		m, ok := r.locate(&ideas[i], found)
		if ok == ideas[i].absent {
			return nil
		}
		if ok {
			found = append(found, m)
		}
	}
	return found
}

// mayMeet rules a meeting out cheaply.
func (r *Reading) mayMeet(m meeting) bool {
	for i := range m {
		if !m[i].absent && m[i].check == nil && !slices.ContainsFunc(m[i].words, r.words.has) {
			return false
		}
	}
	return true
}

// eachMeeting visits the ways in which some meetings hold in some steps, until visit returns true.
func (r *Reading) eachMeeting(meetings []meeting, first, last int, visit func(way []mention) bool) bool {
	return slices.ContainsFunc(meetings, func(m meeting) bool {
		var room [8]mention
		step, tried := -1, 0
		return r.mayMeet(m) && r.eachWord(&m[0], first, last, func(anchor *mention) bool {
			if anchor.step != step {
				step, tried = anchor.step, 0
			}
			if tried++; tried > mostTried {
				return false
			}
			way := r.meet(m[1:], append(room[:0], *anchor))
			return way != nil && visit(way)
		})
	})
}

// outlined returns, for each step at which a rule's outline shows the fault, the words that show it.
// The first so many of them state the fault, and the rest are gaps.
func (r *Reading) outlined(rule *Rule) (ways [][]mention, stated int) {
	o := rule.outline
	if !r.mayMeet(o.setting) {
		return nil, 0
	}
	collect := func(meetings []meeting, cured func(anchor mention) bool) {
		r.eachMeeting(meetings, 1, MaxSteps, func(way []mention) bool {
			if slices.ContainsFunc(ways, func(w []mention) bool { return w[0].step == way[0].step }) {
				return false
			}
			if _, looks := cosmetic(r, way[0]); !looks && !cured(way[0]) {
				if whole := r.meet(o.setting, slices.Clone(way)); whole != nil {
					ways = append(ways, whole)
				}
			}
			return false
		})
	}
	collect(o.faults, func(anchor mention) bool { return r.curedIn(rule, anchor.step, anchor.step) })
	stated = len(ways)
	collect(o.gaps, func(anchor mention) bool { return r.curedIn(rule, 0, MaxSteps) || r.excused(rule, Lacks, anchor) })
	return ways, stated
}

// curedIn reports whether some steps meet one of the outline's cures. Of the context, only what is adopted counts.
func (r *Reading) curedIn(rule *Rule, first, last int) bool {
	return r.eachMeeting(rule.outline.cures, first, last, func(way []mention) bool { return r.adopted(way[0]) })
}
