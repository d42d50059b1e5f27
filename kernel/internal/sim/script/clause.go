package script

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// unit is a run of deeds under one condition, or under none.
type unit struct {
	condition phrase.Text
	otherwise bool
	// trailing says that the condition follows its deeds: "reject it if it is there".
	trailing bool
	deeds    []deed
	// treated is what the condition's case is taken for, as in "treat a timeout as success".
	treated phrase.Text
	// asides are the clauses that gave no deed.
	asides []phrase.Text
	// text is the unit without its condition.
	text phrase.Text
}

// deed is a clause with a verb. Head runs from the verb, and about takes in the clauses that qualify it.
type deed struct {
	head, about phrase.Text
	// implied is a deed that is only referred to: "before sending it".
	implied     bool
	alternative bool // joined by "or"
	guessed     bool
}

type piece struct{ from, to int }

// pieces cuts a sentence at commas and conjunctions. SQL in capitals and parentheses stay whole.
func (r *reader) pieces(t phrase.Text) []piece {
	var all []piece
	start, held := 0, 0
	cut := func(end, next int) {
		if end > start {
			all = append(all, piece{start, end})
		}
		start = next
	}
	for i, token := range t {
		switch {
		case token.Depth > 0 || i < held:
		case token.Word == "," || token.Word == ":":
			cut(i, i+1)
		case token.Capitals || token.Joined || token.Quoted || i+1 < len(t) && t[i+1].Joined:
		case r.At(t, i, "no-condition") > 0:
			held = r.At(t, i, "no-condition")
		case r.At(t, i, "conditional") > 0:
			cut(i, i)
			if held = r.At(t, i, "conditional"); r.At(t, i, "temporal") > 0 { // "after five failed attempts" is whole
				cut(held, held)
			}
		case r.At(t, i, "clause-opener") > 0 && r.At(t, i, "delay") == 0:
			cut(i, i)
		case i > start+2 && r.At(t, start, "conditional") > 0 && r.At(t, i, "consequence") > 0 && r.At(t, i-1, "before-noun") == 0:
			cut(i, i)
		}
	}
	cut(len(t), len(t))
	return all
}

// units parses one sentence, or one part of it between semicolons.
func (r *reader) units(t phrase.Text) []unit {
	if end := r.At(t, 0, "case-leads"); end > 0 && slices.ContainsFunc(r.thread.main, (*Action).Works) { // "a timeout counts as paid"
		return []unit{{condition: t[1:end], treated: t[end:]}}
	}
	if r.Opens(t, "passed-case") && !r.Has(t, "conflict") && !r.Has(t, "v-retry") && !r.Has(t, "redelivered") && slices.ContainsFunc(r.thread.main, (*Action).Works) {
		return []unit{{condition: t, text: t, deeds: []deed{{head: r.Read("continue"), about: t}}}} // "errors are ignored"
	}
	p := unitParser{reader: r, text: t, units: []unit{{}}}
	pieces := r.pieces(t)
	for i := 0; i < len(pieces); i++ {
		at := pieces[i]
		words := t[at.from:at.to]
		if i > 0 && i+2 == len(pieces) && t[at.from].Word == "and" && at.to+1 == len(t) && r.At(t, at.to, "else") > 0 { // "…, and reject it otherwise"
			p.open(unit{otherwise: true}, at.from)
			pieces = pieces[:i+1]
		}
		if p.addCase(at) {
			continue
		}
		if r.Opens(words, "otherwise") {
			p.open(unit{otherwise: true}, at.from)
		}
		if !r.isCondition(words, i == 0) {
			p.addClause(at)
			continue
		}
		for i+1 < len(pieces) && r.continuesCondition(t, at, pieces[i+1]) && r.At(t, pieces[i+1].to, "else") == 0 {
			i++
			at.to = pieces[i].to
		}
		p.addCondition(at, pieces[i+1:])
	}
	p.close(len(t))
	return p.units
}

func (r *reader) isCondition(t phrase.Text, first bool) bool {
	if t[0].Capitals || r.Opens(t, "no-condition") {
		return false
	}
	if first && r.Opens(t, "opening-conditional") {
		return r.Has(t, "timeout") || r.Has(t, "failure") || r.Has(t, "success") || r.Has(t, "conflict")
	}
	return r.Opens(t, "conditional")
}

func (r *reader) continuesCondition(sentence phrase.Text, condition, next piece) bool {
	t := sentence[next.from:next.to]
	at, _ := r.verbIn(t, false)
	switch {
	case r.Opens(t, "elided-verb") && r.At(sentence, next.to, "conditional") > 0:
		return false
	case next.from == condition.to && r.Opens(t, "condition-tail") && len(t) > 1 && !strings.HasSuffix(t[1].Word, "ing"):
		return true // "if the socket closes before a reply arrives"
	case at < 0 && len(t) < 5 && next.to < len(sentence) && r.Has(t, "case") && r.Has(sentence[condition.from:condition.to], "case"):
		return true // "on a decline, an error or a timeout"
	}
	if at > 1 && next.from == condition.to && t[0].Word == "and" && t[at-1].Stem == "is" {
		return true // "when it is opened and the address is confirmed"
	}
	resumes := at == 1 && condition.from > 0 && next.from > condition.to && t[0].Word == "and" // "it checks when asked, and subtracts"
	return (t[0].Word == "and" || t[0].Word == "or" || t[0].Word == "but") && len(t) > 1 && (at < 0 || thirdPerson(t[at]) && !resumes)
}

type unitParser struct {
	*reader
	text  phrase.Text
	units []unit
	// from is where the open unit's text starts, and deedFrom where its last deed's does.
	from, deedFrom, headFrom int
	starts                   []int // of the open unit's deeds
	// describing says that the sentence's subject is another system, whose verbs are not the plan's.
	describing bool
	// aside says that it is so only for the length of a relative clause.
	aside bool
	// remark is the latest clause with no deed.
	remark piece
	// afterwards is "before sending it" at the head of a sentence, which comes after the deed that follows it.
	afterwards []deed
}

func (p *unitParser) current() *unit { return &p.units[len(p.units)-1] }

func (p *unitParser) close(end int) {
	u := p.current()
	if u.text == nil && end > p.from {
		u.text = p.text[p.from:end]
	}
	u.deeds, p.afterwards = append(u.deeds, p.afterwards...), nil
}

func (p *unitParser) open(u unit, at int) {
	p.close(at)
	p.units, p.from, p.deedFrom, p.starts = append(p.units, u), at, at, nil
}

// addCase reads a condition that is the object of its verb: "treat a timeout as success", "log any error".
func (p *unitParser) addCase(at piece) bool {
	words := p.text[at.from:at.to]
	verb := p.At(words, 0, "joiner")
	switch {
	case p.At(words, verb, "treats-case") > 0:
		as, _ := p.Find(words, "as")
		outcome := slices.Concat(words[verb:verb+1], words[as:])
		p.open(unit{condition: words[verb+1 : as], treated: outcome}, at.from)
	case at.from > 0 && p.Opens(words, "catches-conflict"):
		p.open(unit{condition: slices.Concat(p.Read("on a conflict"), words[1:])}, at.to)
	case at.from == 0 && p.Opens(words, "notes-case"):
		p.open(unit{condition: words[1:], deeds: []deed{{head: p.Read("log"), about: words}}}, at.from)
	default:
		return false
	}
	return true
}

func (p *unitParser) addClause(at piece) {
	u, words := p.current(), p.text[at.from:at.to]
	if p.Opens(words, "temporal") && (at.from > 0 || !p.Opens(words, "after-phrase")) {
		p.addTemporal(at)
		return
	}
	if p.aside && at.from > 0 && p.text[at.from-1].Word == "," && p.Opens(words, "joiner") { // the comma ends the relative clause
		p.describing, p.aside = false, false
	}
	verb, guessed := p.verbIn(words, len(u.deeds) == 0)
	aside := p.Opens(words, "relative-pronoun") && !p.Has(p.text[max(at.from-2, 0):at.from], "own-antecedent")
	if verb >= 0 && p.extendsWrite(words[verb:]) {
		d := &u.deeds[len(u.deeds)-1]
		d.head = p.text[p.headFrom:at.to]
		p.qualify(at.to)
		return
	}
	if verb < 0 && p.continuesPassive(words) {
		verb = 1
	}
	if verb < 0 && p.addsObject(words) {
		p.deedFrom = at.from
		u.deeds = append(u.deeds, deed{head: slices.Concat(u.deeds[len(u.deeds)-1].head[:1], words[1:]), about: words})
		p.starts = append(p.starts, at.from)
		return
	}
	if verb < 0 || aside || p.describing && thirdPerson(words[verb]) {
		if !p.describing && p.turnsToAnother(at) {
			p.describing, p.aside = true, aside && len(u.deeds) > 0
		}
		if at.from > 0 {
			u.asides = append(u.asides, words)
		}
		p.qualify(at.to)
		p.remark = at
		return
	}
	if len(p.starts) > 0 {
		p.deedFrom = at.from
	}
	head := words[verb:]
	p.headFrom = at.from + verb
	if verb > 0 && words[verb-1].Stem == "is" || verb > 1 && words[verb-2].Stem == "is" { // a passive has its object in front
		head = slices.Concat(head, slices.DeleteFunc(slices.Clone(words[:verb]), func(t phrase.Token) bool { return t.Stem == "is" }))
	}
	u.deeds = append(u.deeds, deed{head: head, about: p.text[p.deedFrom:at.to], alternative: words[0].Word == "or", guessed: guessed})
	p.starts = append(p.starts, p.deedFrom)
}

// turnsToAnother reports whether a clause makes another system the sentence's subject.
func (p *unitParser) turnsToAnother(at piece) bool {
	words, first := p.text[at.from:at.to], len(p.current().deeds) == 0
	ofActor := first && p.Opens(words, "relative-pronoun") && (p.Has(p.text[:at.from], "actor") || p.subjectOf(p.text) != "") // "a job, which may crash, sends it"
	secondObject := !first && words[0].Word == "and" && len(words) < 5 && !p.Has(words, "predicate") && !slices.ContainsFunc(words[min(3, len(words)):], thirdPerson)
	return p.Opens(words, "new-subject") && !secondObject && !ofActor && !p.Has(words[:min(len(words), 5)], "actor") ||
		first && (p.Opens(words, "other-subject") || p.Opens(words, "outside-subject")) && !p.Has(words[:min(len(words), 4)], "background")
}

// extendsWrite reports whether a clause is part of the statement before it: "update the row, setting its count".
func (p *unitParser) extendsWrite(head phrase.Text) bool {
	deeds := p.current().deeds
	if len(p.starts) == 0 || !p.Opens(head, "same-statement") {
		return false
	}
	kind, change := p.kindOf(deeds[len(deeds)-1].head)
	return kind == Write && (change == Sets || p.Has(head, "version-test"))
}

// continuesPassive reports whether a clause is a second participle: "it is taken from one and added to the other".
func (p *unitParser) continuesPassive(words phrase.Text) bool {
	deeds := p.current().deeds
	if len(p.starts) == 0 || len(words) < 3 || words[0].Word != "and" || !strings.HasSuffix(words[1].Word, "ed") || !p.Has(deeds[len(deeds)-1].about, "passive") {
		return false
	}
	kind, _ := p.kindOf(words[1:])
	return kind == Write && p.At(words, 1, "no-passive") == 0
}

// addsObject reports whether a clause is a second thing to insert, as in "insert the order and its event in one transaction".
func (p *unitParser) addsObject(words phrase.Text) bool {
	deeds := p.current().deeds
	if len(p.starts) > 0 && p.Opens(words, "second-sum") && p.Has(deeds[len(deeds)-1].head, "relative-amount") {
		return true
	}
	if len(p.starts) == 0 || !p.Opens(words, "second-object") || p.Has(words, "predicate") || !p.Has(p.text, "one-transaction") && !p.Has(p.text, "same-transaction") {
		return false
	}
	kind, change := p.kindOf(deeds[len(deeds)-1].head[:1])
	return kind == Write && change == Inserts
}

// qualify extends what is said of the last deed.
func (p *unitParser) qualify(to int) {
	if u := p.current(); len(p.starts) > 0 && !u.deeds[len(u.deeds)-1].implied {
		u.deeds[len(u.deeds)-1].about = p.text[p.deedFrom:to]
	} else if n := len(p.units) - 2; len(u.deeds) == 0 && u.condition == nil && !u.otherwise && n >= 0 && p.units[n].trailing && len(p.units[n].deeds) > 0 {
		if rest := p.text[p.from:to]; p.Has(rest, "regardless") || p.Has(rest, "one-transaction") { // said of the deed, past its condition
			d := &p.units[n].deeds[len(p.units[n].deeds)-1]
			d.about = slices.Concat(d.about, rest)
		}
	}
}

// addTemporal reads "before sending it" and "after saving it".
func (p *unitParser) addTemporal(at piece) {
	u, words := p.current(), p.text[at.from:at.to]
	if len(words) < 2 || !strings.HasSuffix(words[1].Word, "ing") || p.At(words, 1, "verb") == 0 {
		p.qualify(at.to)
		return
	}
	d := deed{head: words[1:], about: words, implied: true}
	switch {
	case words[0].Word == "before":
		p.afterwards = append(p.afterwards, d)
	case len(u.deeds) == 0:
		u.deeds = append(u.deeds, d)
	default:
		n := len(u.deeds) - 1
		u.deeds = append(u.deeds[:n], d, u.deeds[n])
	}
	if len(p.starts) == 0 {
		p.deedFrom = at.to
	}
}

func (p *unitParser) addCondition(at piece, rest []piece) {
	u, condition := p.current(), p.text[at.from:at.to]
	before := p.text[max(at.from-1, 0)]
	joined := at.from > 0 && p.At(p.text, at.from-1, "joiner") > 0
	followed := len(rest) > 0 && p.At(p.text, rest[0].from, "clause-opener") == 0
	aside := p.remark.to == at.from && at.from > 0 && p.At(p.text, p.remark.from, "relative-pronoun") > 0
	if aside {
		p.qualify(at.to)
		return
	}
	if joined && len(p.starts) > 0 && p.remark.to == at.from && p.remark.to-p.remark.from == 1 && !p.hasDeed(rest) { // "…, and only when it is"
		joined = false
	}
	if at.from == p.from || joined || before.Word == "," && followed || len(p.starts) == 0 && followed && !p.Has(p.text[p.from:at.from], "stop") {
		p.open(unit{condition: condition}, at.from)
		p.from, p.deedFrom = at.to, at.to
		return
	}
	remark := p.text[p.remark.from:p.remark.to]
	if n := len(p.units) - 2; p.remark.to == at.from && len(u.deeds) == 0 && n >= 0 && len(p.units[n].deeds) > 0 && p.Opens(remark, "elided-verb") {
		earlier := p.units[n].deeds[len(p.units[n].deeds)-1] // "set it to 'done' on success and to 'failed' on an error"
		*u = unit{condition: condition, text: remark, deeds: []deed{{head: slices.Concat(earlier.head[:1], remark[1:]), about: remark}}}
		p.open(unit{}, at.to)
		return
	}
	if p.remark.to == at.from && len(p.starts) > 0 && p.Opens(remark, "elided-verb") { // "reply 200, and 500 if it fails"
		d := u.deeds[len(u.deeds)-1]
		u.deeds[len(u.deeds)-1].about = p.text[min(p.deedFrom, p.remark.from):p.remark.from]
		p.open(unit{condition: condition, text: remark, deeds: []deed{{head: slices.Concat(d.head[:1], remark[1:]), about: remark}}}, p.remark.from)
		p.open(unit{}, at.to)
		return
	}
	if p.remark.to == at.from && (p.Has(remark, "own-remark") || p.Opens(remark, "v-stop")) { // "with no retry if it fails"
		if p.Has(remark, "stop") {
			p.open(unit{condition: condition, text: remark}, p.remark.from)
			p.open(unit{}, at.to)
		} else {
			p.qualify(at.to)
		}
		return
	}
	// A trailing condition governs the last deed, and those before it that also turn the work away.
	first := len(u.deeds)
	from := p.from
	if len(p.starts) > 0 && len(p.starts) == len(u.deeds) {
		first--
		for first > 0 && p.turnsAway(u.deeds[first]) && p.turnsAway(u.deeds[first-1]) {
			first--
		}
		from = p.starts[first]
	}
	governed := unit{condition: condition, trailing: true, deeds: append([]deed(nil), u.deeds[first:]...), text: p.text[from:at.from]}
	u.deeds = u.deeds[:first]
	p.open(governed, from)
	p.open(unit{}, at.to)
}

func (p *unitParser) hasDeed(pieces []piece) bool {
	return slices.ContainsFunc(pieces, func(at piece) bool {
		words := p.text[at.from:at.to]
		verb, _ := p.verbIn(words, true)
		return verb >= 0 || p.Has(words, "stop")
	})
}

func (r *reader) turnsAway(d deed) bool {
	kind, _ := r.kindOf(d.head)
	return kind == stop || kind == Rollback || kind == Respond || kind == retry || kind == Ack
}
