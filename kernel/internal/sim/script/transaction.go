package script

import "slices"

// placeTransactions gives every transaction of a thread both its ends, which a plan often leaves to be understood.
func (r *reader) placeTransactions(t *thread) {
	isolation := Traits(0)
	if r.anywhere(t, "serializable") || r.anywhere(t, "serial-store") && r.anywhere(t, "one-transaction") {
		isolation = Serializable
	} else if r.anywhere(t, "snapshot") && !r.anywhere(t, "weak-snapshot") {
		isolation = Snapshot
	}
	if slices.ContainsFunc(t.main, func(a *Action) bool { return a.Kind == Begin && a.Verb == "watch" }) {
		isolation = 0
		for _, a := range t.main { // Redis's own transaction, which guards only while it watches
			if a.Traits &^= Outside; a.Kind == Begin && a.Verb == "watch" {
				a.Traits |= Serializable
			}
		}
	}
	open, spoken := false, false // spoken: opened by "begin", so that it lasts until a commit
	closed := 0                  // no transaction reaches back past here
	for i := 0; i < len(t.main); i++ {
		a := t.main[i]
		switch {
		case a.Kind == Begin:
			if open && !spoken {
				i += t.insertCommit(i)
			}
			open, spoken = true, true
		case a.Kind == Commit:
			if !open {
				i += t.insertBegin(r.startOfImplied(t, closed, i))
			}
			open, closed = false, i+1
		case !inDatabase(a):
		case open && r.Affirms(a.About, "own-transaction") && a.Kind == Write && spoken:
			a.Traits |= Outside
		case open && !spoken && a.Step > t.main[i-1].Step && !r.belongs(t, i):
			i += t.insertCommit(i) - 1
			open, closed = false, i+1
		case open:
		case r.Affirms(a.About, "own-transaction") && a.Is(Locking) && !r.Has(a.About, "one-transaction"):
		case r.Affirms(a.About, "same-transaction") && i > 0 && t.main[i-1].Kind == Commit:
			t.main, i = slices.Delete(t.main, i-1, i), i-1
			open, spoken = true, false
		case r.Affirms(a.About, "same-transaction"):
			i += t.insertBegin(t.previousWrite(closed, i))
			open, spoken = true, false
		case r.Affirms(a.About, "one-transaction") && !r.Opens(a.About, "in-one") && t.previousWrite(closed, i) < i && t.main[t.previousWrite(closed, i)].Step == a.Step:
			i += t.insertBegin(t.startOfStep(closed, i))
			open, spoken = true, false
		case r.Affirms(a.About, "one-transaction"), isolation != 0, a.Is(Locking):
			i += t.insertBegin(i)
			open, spoken = true, isolation != 0 || a.Is(Locking)
		}
	}
	if open {
		t.insertCommit(len(t.main))
	}
	r.encloseCalls(t)
	r.deferHooks(t)
	for _, a := range t.main {
		if a.Kind == Begin {
			a.Traits |= isolation
		}
	}
	r.wrapScripts(t)
}

// encloseCalls reads "in one transaction, insert it and send the email": the call comes before the commit.
func (r *reader) encloseCalls(t *thread) {
	for _, s := range r.sentences {
		if s.thread != t || !r.Opens(s.text, "in-one") || !r.Opens(s.text, "one-transaction") || r.Has(s.text, "waiting-word") {
			continue
		}
		for i := 1; i < len(t.main); i++ {
			if commit, a := t.main[i-1], t.main[i]; commit.Kind == Commit && commit.About == nil && a.Kind == Call && slices.Contains(s.actions, a) {
				t.main[i-1], t.main[i] = a, commit
			}
		}
	}
}

// deferHooks moves what is registered to run after the commit to there.
func (r *reader) deferHooks(t *thread) {
	for i := len(t.main) - 2; i >= 0; i-- {
		a := t.main[i]
		if n := slices.IndexFunc(t.main[i:], ofKind(Commit)); a.Works() && n > 0 && r.Affirms(a.About, "commit-hook") {
			a.Traits |= Outside
			t.main = slices.Insert(slices.Delete(t.main, i, i+1), i+n, a)
		}
	}
}

func inDatabase(a *Action) bool {
	return (a.Kind == Read || a.Kind == Write) && !a.Is(Outside|Volatile) || a.Kind == Lock && a.Is(Locking)
}

// belongs reports whether the action at i is still part of a transaction that an earlier step spoke of.
func (r *reader) belongs(t *thread, i int) bool {
	if about := t.main[i].About; r.Affirms(about, "own-transaction") || r.Affirms(about, "same-transaction") {
		return !r.Affirms(about, "own-transaction")
	}
	next := slices.IndexFunc(t.main[i:], ofKind(Commit, Begin, Call))
	if next >= 0 && t.main[i+next].Kind == Commit {
		return true
	}
	// A transaction that has only read so far is for the write that follows.
	return last(t.main[:i], ofKind(Write, Begin)).Kind == Begin
}

// startOfImplied finds where a commit's transaction starts: "insert it and commit" takes in its own step alone.
func (r *reader) startOfImplied(t *thread, closed, commit int) int {
	if r.Has(t.main[commit].About, "each-commits") {
		return t.previousWrite(closed, commit)
	}
	start := t.startOfStep(closed, commit)
	if slices.ContainsFunc(t.main[start:commit], ofKind(Write)) && !r.Has(t.main[commit].About, "together") {
		return start
	}
	for start = commit; start > closed && (t.main[start-1].Kind != Call || !slices.ContainsFunc(t.main[start:commit], ofKind(Write))); {
		start--
	}
	return start
}

func (t *thread) startOfStep(closed, i int) int {
	for step := t.main[i].Step; i > closed && t.main[i-1].Step == step; {
		i--
	}
	return i
}

func (t *thread) previousWrite(closed, i int) int {
	for j := i - 1; j >= closed; j-- {
		if t.main[j].Kind == Write {
			return j
		}
	}
	return i
}

func (t *thread) insertBegin(at int) int {
	t.main = slices.Insert(t.main, at, &Action{Kind: Begin, Place: t.main[at].Place})
	return 1
}

// insertCommit commits after the last statement before an index, and so before any call or reply that follows it.
func (t *thread) insertCommit(before int) int {
	for before > 1 && !inDatabase(t.main[before-1]) && t.main[before-1].Kind != Begin && t.main[before-1].Kind != Test {
		before--
	}
	t.main = slices.Insert(t.main, before, &Action{Kind: Commit, Text: "commit", Place: t.main[before-1].Place})
	return 1
}

// addTransaction reads "both updates run in one transaction", which may come before them or after.
func (r *reader) addTransaction(s *sentence) {
	t := r.thread
	if len(s.actions) > 0 || !r.Affirms(s.text, "joint-transaction") || slices.ContainsFunc(t.main, ofKind(Begin, Commit)) {
		return
	}
	a := &Action{Kind: Begin, Text: shorten(s.text.String()), Place: r.place, About: s.text}
	if slices.ContainsFunc(t.main, ofKind(Write)) {
		a.Kind, a.Text, a.About = Commit, "commit", r.Read("together")
	}
	t.main, s.actions = append(t.main, a), []*Action{a}
}

// fuseStatement reads "one UPDATE that adds this and sets that, where…": the condition is on all that it writes.
func (r *reader) fuseStatement(s *sentence) {
	t, guarded := r.thread, last(s.actions, (*Action).Guarded)
	first := slices.IndexFunc(t.main, func(a *Action) bool { return a.Kind == Write && slices.Contains(s.actions, a) })
	at := slices.Index(t.main, guarded)
	if first < 0 || at <= first || !r.Has(s.text, "compound-statement") {
		return
	}
	t.main = slices.Insert(slices.Delete(t.main, at, at+1), first, guarded)
	t.handlers = append(t.handlers, &handler{on: onMiss, of: []*Action{guarded}, fallback: true})
}

// wrapScripts makes one atomic stretch of what a sentence does in a Lua script or a single statement.
func (r *reader) wrapScripts(t *thread) {
	for _, s := range r.sentences {
		if s.thread != t || !r.Affirms(s.text, "script") && !r.Has(s.text, "compound-statement") {
			continue
		}
		inStep := func(a *Action) bool { return a.Step == s.step && (a.Kind == Read || a.Kind == Write) }
		first, final := slices.IndexFunc(t.main, inStep), slices.Index(t.main, last(t.main, inStep))
		if first < 0 || first == final {
			continue
		}
		if first > 0 && t.main[first-1].Kind == Begin && t.main[first-1].About == nil && r.Affirms(s.text, "script") { // "atomically" has opened it already
			t.main = slices.Insert(t.main, first, &Action{Kind: Lock, Traits: Locking, Text: "the script starts", Place: t.main[first].Place})
			continue
		}
		if slices.ContainsFunc(t.main[:first], ofKind(Begin)) {
			continue
		}
		for _, a := range t.main[first : final+1] {
			a.Traits &^= Outside | Stale
		}
		place := t.main[first].Place
		t.main = slices.Insert(t.main, final+1, &Action{Kind: Commit, Text: "the script ends", Place: place})
		t.main = slices.Insert(t.main, first, &Action{Kind: Begin, Place: place}, &Action{Kind: Lock, Traits: Locking, Text: "the script starts", Place: place})
	}
}
