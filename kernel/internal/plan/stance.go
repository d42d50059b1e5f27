package plan

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// negationReach is how many words a negation or a dismissal covers, lists aside.
const negationReach = 6

// mention is a concept found in a step.
type mention struct {
	concept    symbol
	step       int
	start, end int // tokens
	stance     flow.Stance
	// from and to are the tokens of the whole statement, with the words that refuse it or put it off.
	from, to int
}

// refused reports whether the plan turns the concept down or puts it off.
func (m mention) refused() bool {
	return m.stance == flow.StanceRefused || m.stance == flow.StanceDeferred
}

func (m mention) before(o mention) bool {
	return m.step < o.step || m.step == o.step && m.start < o.start
}

// passage is one step, analysed.
type passage struct {
	text       string
	tokens     []token
	mentions   []mention
	plain      []mention       // the words that the lexicon knows, with their stance
	vocabulary map[string]bool // its words and stems, once asked for
}

func (p *passage) words(start, end int) string {
	return p.text[p.tokens[start].from:p.tokens[end-1].to]
}

// marker is a phrase such as "can wait", with the tokens that it speaks of.
type marker struct {
	stance   flow.Stance
	at       int
	from, to int
}

func (l *Lexicon) analyse(step int, text string) passage {
	p := passage{text: text, tokens: l.tokenize(text)}
	l.addPassives(&p, step, l.findMentions(&p, step))
	return p
}

// findMentions reads a passage's tokens, and returns the grammar that it found in them.
func (l *Lexicon) findMentions(p *passage, step int) *chart {
	grammar := l.parse(p.tokens, l.grammar)
	l.cutClauses(&grammar)
	l.negate(&grammar)
	markers := append(l.findMarkers(&grammar), l.findQuestions(p, &grammar)...)
	found := l.parse(p.tokens, l.grammar, l.phrases)
	chore, surface := l.is("chore"), l.is("surface-work")
	verb := -1
	concepts, all := 0, 0
	for _, spans := range found.at {
		all += len(spans)
		for _, s := range spans {
			if int(s.symbol) < l.concepts {
				concepts++
			}
		}
	}
	p.mentions, p.plain = make([]mention, 0, concepts), make([]mention, 0, all-concepts)
	for i, spans := range found.at {
		if verb >= 0 && grammar.longest(i, l.is("ellipsis")) > 0 && p.tokens[verb].sentence == p.tokens[i].sentence && !l.hasEffect(&found, i) {
			// "Insert the member, then the wallet" inserts twice.
			spans = slices.Clone(spans)
			for _, s := range found.at[verb] {
				spans = append(spans, span{s.symbol, i + 1})
			}
		} else if slices.ContainsFunc(spans, l.isEffect) {
			verb = i
		}
		p.tokens[i].onSurface = found.longest(i, surface) > 0
		for _, s := range spans {
			isConcept := int(s.symbol) < l.concepts
			if isConcept && grammar.longest(i, s.symbol) > 0 && s.symbol != chore || p.tokens[i].listed && !l.isGuard(s) {
				continue
			}
			m := mention{concept: s.symbol, step: step, start: i, end: s.end, from: i, to: s.end}
			m.takeStance(p.tokens, markers)
			if isConcept {
				p.mentions = append(p.mentions, m)
			} else {
				p.plain = append(p.plain, m)
			}
		}
	}
	return &grammar
}

func (l *Lexicon) isGuard(s span) bool {
	return int(s.symbol) < l.concepts && l.guards[l.names[s.symbol][1:]] != nil
}

func (l *Lexicon) isEffect(s span) bool { return int(s.symbol) < l.concepts && l.rank[s.symbol] > 0 }

// hasEffect reports whether the clause that goes on from token i is long enough to have a verb, or has one that the lexicon knows.
func (l *Lexicon) hasEffect(c *chart, i int) bool {
	for j := i; j < len(c.tokens) && c.tokens[j].clause == c.tokens[i].clause; j++ {
		if j-i > negationReach || slices.ContainsFunc(c.at[j], l.isEffect) {
			return true
		}
	}
	return false
}

func (m *mention) takeStance(tokens []token, markers []marker) {
	t := tokens[m.start]
	m.stance = flow.StancePresent
	if t.negator > 0 {
		m.stance, m.from = flow.StanceRefused, t.negator-1
	}
	for _, k := range markers {
		if m.start >= k.from && m.start < k.to && (m.end <= k.at || m.start > k.at) {
			m.stance, m.from, m.to = k.stance, k.from, max(k.to, m.end)
		}
	}
	// "If there is no lock" refuses nothing, and what a test does is not what the system does.
	if t.aside || t.cited || t.onSurface || t.condition && m.stance != flow.StancePresent {
		m.stance = flow.StanceUnstated
	}
}

func (l *Lexicon) cutClauses(c *chart) {
	conditional, opener, conjunction, chore := l.is("conditional"), l.is("opening-conditional"), l.is("conjunction"), l.is("chore")
	clause, sentence, condition, aside, held := -1, -1, false, false, 0
	supposed, terse := false, false
	for i := range c.tokens {
		t := &c.tokens[i]
		if t.pause == fullStop {
			sentence++
		}
		if t.pause >= semicolon || supposed && t.pause >= comma {
			aside, supposed = false, false
		}
		ifEnd := c.longest(i, conditional)
		if t.pause >= comma {
			ifEnd = max(ifEnd, c.longest(i, opener))
		}
		if t.pause >= comma || i >= held && (ifEnd > 0 || c.longest(i, conjunction) > 0) {
			clause, condition, held = clause+1, ifEnd > 0, ifEnd
			terse = c.longest(i, l.is("terse-conditional")) > 0
		} else if condition && i > held && (c.longest(i, l.is("main-clause")) > 0 || terse && l.startsMainClause(c, i)) {
			clause, condition = clause+1, false
		}
		t.clause, t.sentence, t.condition, t.aside = clause, sentence, condition, aside || t.bookkeeping
		t.offered = c.longest(i, l.is("offer")) > 0 || t.pause < semicolon && c.tokens[i-1].offered
		if c.longest(i, chore) > 0 && (t.pause >= comma || c.longest(i, l.is("test-talk")) > 0) {
			aside = true
		} else if !aside && c.longest(i, l.is("supposition")) > 0 && (i == 0 || c.longest(i-1, l.is("main-clause")) == 0) {
			aside, supposed = true, true
		}
	}
}

// startsMainClause finds the end of a condition such as "on success", which needs no comma: an article, or the word before one.
func (l *Lexicon) startsMainClause(c *chart, i int) bool {
	article := func(j int) bool {
		return j < len(c.tokens) && c.longest(j, l.is("article")) > 0 && !l.prepositions[c.tokens[j-1].word] && c.tokens[j-1].word != "or"
	}
	return article(i) || article(i+1) && !l.determiners[c.tokens[i-1].word]
}

// negate marks the words that each negation covers.
func (l *Lexicon) negate(c *chart) {
	verbal, nominal, idiom := l.is("negator"), l.is("noun-negator"), l.is("not-a-negation")
	stop, preposition := l.is("scope-end"), l.is("preposition")
	for i := 0; i < len(c.tokens); i++ {
		if c.tokens[i].cited {
			continue
		}
		if end := c.longest(i, idiom); end > 0 {
			i = end - 1
			continue
		}
		if t := c.tokens[i]; (t.word == "non" || t.prefix && c.longest(i, nominal) > 0) && i+1 < len(c.tokens) {
			c.tokens[i+1].negator = i + 1
			continue
		}
		verbEnd, nounEnd := c.longest(i, verbal), c.longest(i, nominal)
		start := max(verbEnd, nounEnd)
		if start == 0 {
			continue
		}
		negator := i + 1
		if c.tokens[i].negator > 0 && c.tokens[i].word == "without" { // "never call it without a timeout"
			negator = 0
		}
		for j, left := start, negationReach; j < len(c.tokens) && left > 0; j, left = j+1, left-1 {
			t := &c.tokens[j]
			if t.pause == comma && listFollows(c.tokens, j) || t.word == "or" && t.pause <= comma {
				left = negationReach
			} else if t.pause > noPause || c.longest(j, stop) > 0 || nounEnd > verbEnd && j > start && c.longest(j, preposition) > 0 {
				break
			}
			t.negator = negator
		}
		i = start - 1
	}
}

// listFollows reports whether the comma before token i parts short items that end in "or".
func listFollows(tokens []token, i int) bool {
	for length := 0; i < len(tokens) && length <= 3 && tokens[i].pause <= comma; i, length = i+1, length+1 {
		if tokens[i].word == "or" || tokens[i].word == "nor" {
			return true
		}
		if tokens[i].pause == comma {
			length = 0
		}
	}
	return false
}

// findMarkers finds the phrases that refuse or put off what stands beside them.
func (l *Lexicon) findMarkers(c *chart) []marker {
	dismissal, deferral, heading := l.is("dismissal"), l.is("deferral"), l.is("deferring-label")
	var markers []marker
	for i, t := range c.tokens {
		if end := c.longest(i, dismissal); end > 0 && t.negator == 0 {
			markers = append(markers, marker{flow.StanceRefused, i, l.subjectStart(c, i, negationReach), i})
		}
		if end := c.longest(i, l.is("leaving-out")); end > 0 && t.negator == 0 {
			markers = append(markers, marker{flow.StanceRefused, i, i, end - 1})
		}
		if end := c.longest(i, deferral); end > 0 && t.negator == 0 {
			to := end
			for to < len(c.tokens) && c.tokens[to].clause == t.clause {
				to++
			}
			markers = append(markers, marker{flow.StanceDeferred, i, l.subjectStart(c, i, 2*negationReach), to})
		}
		if c.longest(i, l.is("afterthought")) > 0 && i > 0 {
			markers = append(markers, marker{flow.StanceRefused, i, l.subjectStart(c, i-1, 2*negationReach), i})
		}
		for _, k := range [...]struct {
			concept string
			stance  flow.Stance
		}{{"bare-refusal", flow.StanceRefused}, {"bare-deferral", flow.StanceDeferred}} {
			// "Timeout: none." answers the label before it.
			if end := c.longest(i, l.is(k.concept)); end > 0 && i > 0 && t.pause > noPause && t.pause < fullStop && (end == len(c.tokens) || c.tokens[end].pause > noPause) {
				markers = append(markers, marker{k.stance, i, l.subjectStart(c, i-1, negationReach), i})
			}
		}
		if end := c.longest(i, heading); end > 0 && t.pause >= semicolon && end < len(c.tokens) && c.tokens[end].pause == comma {
			for end < len(c.tokens) && c.tokens[end].pause < semicolon {
				end++
			}
			markers = append(markers, marker{flow.StanceDeferred, i, i, end})
		}
	}
	return markers
}

// findQuestions sets questions aside, since asking settles nothing, unless the answer is "yes" or "no".
// A few words with a question mark that the step goes on from, as in "sold out? offer a refund", state a case.
func (l *Lexicon) findQuestions(p *passage, c *chart) []marker {
	var markers []marker
	for start, end := 0, 1; end <= len(p.tokens); end++ {
		answer, next := "", len(p.text)
		if end < len(p.tokens) {
			if p.tokens[end].pause < fullStop {
				continue
			}
			answer, next = p.tokens[end].word, p.tokens[end].from
		}
		if last := p.tokens[end-1].to; last < next && strings.Contains(p.text[last:next], "?") && answer != "yes" {
			stance := flow.StanceUnstated
			if answer == "no" {
				stance = flow.StanceRefused
			}
			if answer == "" || answer == "no" || c.longest(start, l.is("interrogative")) > 0 || answer == "maybe" || answer == "not" {
				markers = append(markers, marker{stance, end, start, end})
			}
		}
		start = end
	}
	return markers
}

// subjectStart walks back from token i to the start of its clause, or of a list of short items.
func (l *Lexicon) subjectStart(c *chart, i, reach int) int {
	list := false
	for ; i > 0 && reach > 0; i, reach = i-1, reach-1 {
		t := c.tokens[i]
		list = list || t.word == "and" || t.word == "or"
		if t.word == "with" || t.pause > comma {
			break
		}
		if t.clause != c.tokens[i-1].clause {
			const shortItem = 3
			length := 0
			for j := i - 1; j >= 0 && c.tokens[j].clause == t.clause-1; j-- {
				length++
			}
			if !list || t.pause != comma || length > shortItem {
				break
			}
		}
	}
	return i
}
