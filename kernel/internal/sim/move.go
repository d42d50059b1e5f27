package sim

import "slices"

// Event is what happens in a move.
type Event uint8

// The events from Crash on are faults.
const (
	Start Event = iota
	Step
	Other // the second way of a choice
	Lag   // a stale read
	Crash
	Fail
	LoseReply
	LoseCall // times out with no effect, where a timeout is handled apart from a refusal
	Duplicate
	Expire
)

// Move is one transition. Var is what expires.
type Move struct {
	Actor int
	Event Event
	Var   VarID
}

// IsFault reports whether the move uses up one of the model's faults.
func (v Move) IsFault() bool { return v.Event >= Crash }

// Moves lists what can happen next, in a fixed order.
func (m *Machine) Moves(s State) []Move {
	moves := make([]Move, 0, 4*len(m.actors))
	for i := range m.actors {
		moves = m.actorMoves(moves, s, &m.actors[i], int(s[0]) < m.Faults)
	}
	return moves
}

func (m *Machine) actorMoves(moves []Move, s State, a *actor, faults bool) []Move {
	offer := func(e Event, possible bool) {
		if possible && (faults || e < Crash) {
			moves = append(moves, Move{Actor: a.index, Event: e})
		}
	}
	if pc := a.pc(s); pc < 0 {
		offer(Start, m.canStart(s, a))
		offer(Crash, m.remembers(s, a))
	} else {
		op := &a.program.Ops[pc]
		ready := !m.blocked(s, a, op)
		passes := ready && m.passes(s, a, op)
		offer(Step, ready)
		offer(Other, ready && (op.Kind == Choose || op.Test == Perhaps))
		offer(Lag, ready && op.Stale && slices.ContainsFunc(op.Reads, func(v VarID) bool { return m.view(s, a, v) > 0 }))
		offer(LoseReply, passes && op.Timeout != Never)
		offer(Fail, ready && op.Fail != Never)
		offer(LoseCall, ready && op.Outside && op.Timeout >= 0 && op.Timeout != op.Fail)
		offer(Crash, true)
		offer(Duplicate, a.program.Duplicate != "" && *m.count(s, a, a.program.Inbox) == 0)
	}
	for v := range m.Vars {
		id := VarID(v)
		if faults && m.Vars[v].Expiry != "" && (m.holds(s, a, id) || a.index == 0 && *m.count(s, a, id) > 0) {
			moves = append(moves, Move{Actor: a.index, Event: Expire, Var: id})
		}
	}
	return moves
}

func (m *Machine) canStart(s State, a *actor) bool {
	if a.copy > 0 && !m.distinct && m.actors[a.index-1].pc(s) < 0 {
		return false // the copy before it would do the same
	}
	for i := 0; a.program.Patient && m.actors[i].program != a.program; i++ {
		if m.actors[i].pc(s) >= 0 {
			return false
		}
	}
	return a.program.Trigger == Poll || *m.count(s, a, a.program.Inbox) > 0
}

// remembers reports whether a restart of the actor's process would lose anything.
func (m *Machine) remembers(s State, a *actor) bool {
	for v := range m.Vars {
		if m.Vars[v].Volatile && *m.count(s, a, VarID(v)) > 0 {
			return true
		}
	}
	return false
}

func (m *Machine) blocked(s State, a *actor, op *Op) bool {
	switch op.Kind {
	case Lock:
		return op.Miss == Never && m.heldByOther(s, a, op.Var)
	case Read:
		return op.Locking && slices.ContainsFunc(op.Reads, func(v VarID) bool { return m.heldByOther(s, a, v) })
	default:
		return slices.ContainsFunc(op.Changes, func(c Change) bool { return c.Row && m.heldByOther(s, a, c.Var) })
	}
}

// passes reports whether the op would go on to Next.
func (m *Machine) passes(s State, a *actor, op *Op) bool {
	value := m.view(s, a, op.Var)
	switch op.Kind {
	case Lock:
		return !m.heldByOther(s, a, op.Var)
	case Commit:
		return !m.conflicts(s, a)
	case Branch:
		value = m.lastRead(s, a, op.Var)
	}
	switch op.Test {
	case Absent:
		return value == 0
	case Present:
		return value > 0
	case Unchanged:
		return value == m.lastRead(s, a, op.Var)
	case Holding:
		return m.holds(s, a, op.Var)
	default:
		return true
	}
}

func (m *Machine) conflicts(s State, a *actor) bool {
	isolation := Isolation(max(s[a.at+transaction], 1) - 1)
	for v := range m.Vars {
		id := VarID(v)
		changed := *m.seen(s, a, id) > 0 && *m.seen(s, a, id)&beforeBegin == 0 && m.lastRead(s, a, id) != int(*m.count(s, a, id))
		if changed && (isolation == Serializable || isolation == Snapshot && m.holds(s, a, id)) {
			return true
		}
	}
	return false
}

// Apply returns the state after a move, which must be one of Moves(s).
func (m *Machine) Apply(s State, move Move) State {
	s = slices.Clone(s)
	a := &m.actors[move.Actor]
	if move.IsFault() {
		s[0]++
	}
	switch move.Event {
	case Start:
		if a.program.Trigger != Poll {
			*m.count(s, a, a.program.Inbox)--
		}
		if a.program.Trigger == Message {
			s[a.at+unsettled] = 1
		}
		m.advance(s, a, 0)
	case Crash:
		m.end(s, a, Failed)
		for v := range m.Vars {
			if m.Vars[v].Volatile {
				*m.count(s, a, VarID(v)) = 0
			}
		}
	case Duplicate:
		*m.count(s, a, a.program.Inbox)++
	case Expire:
		*m.count(s, a, move.Var), *m.holder(s, a, move.Var) = 0, 0
	default:
		m.advance(s, a, m.execute(s, a, &a.program.Ops[a.pc(s)], move.Event))
	}
	return s
}

// execute runs one op and returns the edge that it takes.
func (m *Machine) execute(s State, a *actor, op *Op, event Event) int {
	if event == LoseCall {
		return op.Timeout
	}
	if event == Fail || event == Other || !m.passes(s, a, op) {
		if op.Kind == Commit {
			m.closeTransaction(s, a)
		}
		if event == Fail {
			return op.Fail
		}
		return op.Miss
	}
	switch op.Kind {
	case Read:
		for _, v := range op.Reads {
			*m.seen(s, a, v) = 1
			if event != Lag {
				*m.seen(s, a, v) += byte(m.view(s, a, v))
			}
			if op.Locking {
				m.lockRow(s, a, v)
			}
		}
	case Commit:
		for v := range m.Vars {
			*m.count(s, a, VarID(v)) = byte(m.view(s, a, VarID(v)))
		}
		m.closeTransaction(s, a)
	case Rollback:
		m.closeTransaction(s, a)
	case Lock:
		if op.Locking {
			m.lockRow(s, a, op.Var)
		} else {
			*m.holder(s, a, op.Var) = byte(a.index + 1)
		}
	case Unlock:
		if m.holds(s, a, op.Var) {
			*m.holder(s, a, op.Var) = 0
		}
	case Ack:
		s[a.at+unsettled] = 0
	}
	m.change(s, a, op)
	if event == LoseReply {
		return op.Timeout
	}
	return op.Next
}

func (m *Machine) change(s State, a *actor, op *Op) {
	if op.Key != 0 {
		if *m.count(s, a, op.Key) > 0 {
			return
		}
		*m.count(s, a, op.Key) = 1
	}
	for _, c := range op.Changes {
		value := [...]int{Increment: m.view(s, a, c.Var) + 1, WriteBack: m.lastRead(s, a, c.Var) + 1, Reset: 0, Mark: 1, Draw: m.view(s, a, c.Var) + 1}[c.How]
		if c.How == Draw && m.lastRead(s, a, c.From) > 0 {
			continue
		}
		if op.Outside || s[a.at+transaction] == 0 {
			*m.count(s, a, c.Var) = byte(clamp(value))
			continue
		}
		*m.pending(s, a, c.Var) = byte(clamp(value) - int(*m.count(s, a, c.Var)))
		if c.Row {
			m.lockRow(s, a, c.Var)
		}
	}
}

// lockRow does nothing outside a transaction, where the lock ends with its statement.
func (m *Machine) lockRow(s State, a *actor, v VarID) {
	if s[a.at+transaction] != 0 {
		*m.holder(s, a, v) = byte(a.index+1) | untilCommit
	}
}

func (m *Machine) openTransaction(s State, a *actor, isolation Isolation) {
	s[a.at+transaction] = 1 + byte(isolation)
	for v := range m.Vars {
		if seen := m.seen(s, a, VarID(v)); *seen > 0 && isolation != ReadCommitted {
			*seen |= beforeBegin
		}
	}
}

func (m *Machine) closeTransaction(s State, a *actor) {
	s[a.at+transaction] = 0
	clear(s[a.at+actorHeader+len(m.Vars):][:len(m.Vars)])
	m.release(s, byte(a.index+1)|untilCommit)
}

func (m *Machine) release(s State, holder byte) {
	for i := 1 + m.slots; i < 1+2*m.slots; i++ {
		if s[i] == holder {
			s[i] = 0
		}
	}
}

// advance takes the actor through its local ops to the next one that others can observe.
func (m *Machine) advance(s State, a *actor, pc int) {
	ops := a.program.Ops
	for range len(ops) + 1 {
		if pc < 0 || pc >= len(ops) {
			break
		}
		op := &ops[pc]
		open := s[a.at+transaction] != 0
		switch {
		case op.Kind == Begin && !open:
			m.openTransaction(s, a, op.Isolation)
		case op.Kind == Branch && !m.passes(s, a, op):
			pc = op.Miss
			continue
		case op.Kind > Begin && (open || op.Kind != Commit && op.Kind != Rollback):
			a.setPC(s, pc)
			return
		}
		pc = op.Next
	}
	m.end(s, a, pc)
}

// end drops what the run held. A loop of local ops that never leaves ends here too, as a failure.
func (m *Machine) end(s State, a *actor, how int) {
	m.closeTransaction(s, a)
	m.release(s, byte(a.index+1))
	if inbox := m.count(s, a, a.program.Inbox); how != Done && s[a.at+unsettled] != 0 {
		*inbox = byte(clamp(int(*inbox) + 1))
	}
	clear(s[a.at:][:actorHeader+2*len(m.Vars)])
	for v := range m.Vars {
		if m.Vars[v].Scope == PerRun {
			*m.count(s, a, VarID(v)) = 0
		}
	}
}
