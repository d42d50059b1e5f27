package sim

import (
	"fmt"
	"strconv"
	"strings"
)

var eventNames = [...]string{"start", "step", "other", "stale", "crash", "fail", "lose-reply", "lose-call", "duplicate", "expire"}

// Telling is a move in words.
type Telling struct {
	// ID names the move among those that are enabled, such as "request-a:crash".
	ID    string
	Actor string
	Event string
	Text  string
	Place
}

// Tell words a move that is enabled in s.
func (m *Machine) Tell(s State, move Move) Telling {
	a := &m.actors[move.Actor]
	t := Telling{Actor: a.name, Event: eventNames[move.Event]}
	t.ID = strings.ToLower(strings.ReplaceAll(a.name, " ", "-")) + ":" + t.Event
	next := m.Apply(s, move)
	switch move.Event {
	case Start:
		t.Text = [...]string{Request: "starts", Message: "takes the message", Poll: "starts a run"}[a.program.Trigger]
	case Duplicate:
		t.Text = a.program.Duplicate
	case Expire:
		t.ID += "-" + strconv.Itoa(int(move.Var))
		t.Text = m.Vars[move.Var].Expiry
	case Crash:
		t.Text = "restarts, and loses what it kept in memory"
		if pc := a.pc(s); pc >= 0 {
			op := &a.program.Ops[pc]
			t.Text, t.Place = "crashes before “"+op.Text+"”"+m.aftermath(s, next, a), op.Place
		}
	default:
		op := &a.program.Ops[a.pc(s)]
		t.Text, t.Place = op.Text+m.result(s, next, a, op, move.Event), op.Place
		if a.pc(next) < 0 && op.Kind != Commit && op.Kind != Rollback {
			t.Text += m.aftermath(s, next, a)
		}
	}
	return t
}

// aftermath says what the end of a run undoes.
func (m *Machine) aftermath(s, next State, a *actor) string {
	text := ""
	if s[a.at+transaction] != 0 {
		text += "; its transaction rolls back"
	}
	if inbox := a.program.Inbox; s[a.at+unsettled] != 0 && *m.count(next, a, inbox) > *m.count(s, a, inbox) {
		text += "; the message will come again"
	}
	return text
}

func (m *Machine) result(s, next State, a *actor, op *Op, event Event) string {
	switch {
	case event == Fail && op.Fail >= 0 && op.Fail == op.Timeout:
		return " → fails or times out, with no effect"
	case event == Fail:
		return " → fails, with no effect"
	case event == LoseCall:
		return " → times out, with no effect"
	case event == LoseReply:
		return " → takes effect, but the reply is lost"
	case op.Kind == Choose:
		return map[Event]string{Step: " → goes on", Other: " → takes the other branch"}[event]
	case event == Other || !m.passes(s, a, op):
		return " → is turned away"
	case op.Key != 0 && *m.count(s, a, op.Key) > 0:
		return " → the key is known, so nothing happens again"
	case op.Kind == Read && len(op.Reads) > 0:
		v := op.Reads[0]
		if event == Lag {
			return " → " + m.finding(v, 0) + ", which is stale"
		}
		return " → " + m.finding(v, m.view(s, a, v))
	case op.Kind == Write && !op.Outside && s[a.at+transaction] != 0:
		return " → not yet committed"
	}
	for _, c := range op.Changes {
		if v := m.Vars[c.Var]; v.Unit != 0 {
			return fmt.Sprintf(" → now %d", v.Base+v.Unit*int(*m.count(next, a, c.Var)))
		}
	}
	return ""
}

func (m *Machine) finding(id VarID, count int) string {
	switch v := m.Vars[id]; {
	case v.Unit != 0:
		return fmt.Sprintf("sees %d", v.Base+v.Unit*count)
	case count == 0:
		return "sees no sign of " + v.Name
	default:
		return "sees that " + v.Name + " has happened"
	}
}

// Value is a committed variable, as people would see it.
type Value struct {
	Name  string
	Value int
}

// Values lists the variables that have a name.
func (m *Machine) Values(s State) []Value {
	var values []Value
	for id, v := range m.Vars {
		n := m.sum(s, []VarID{VarID(id)})
		if v.Unit != 0 {
			n = v.Base + v.Unit*n
		}
		if v.Name != "" {
			values = append(values, Value{v.Name, n})
		}
	}
	return values
}

// Position is where an actor stands. Next is empty if it is idle.
type Position struct {
	Actor string
	Next  string
	Place
	InTransaction bool
	Waiting       bool // for a lock
}

// Positions lists every actor.
func (m *Machine) Positions(s State) []Position {
	positions := make([]Position, len(m.actors))
	for i := range m.actors {
		a := &m.actors[i]
		positions[i].Actor = a.name
		if pc := a.pc(s); pc >= 0 {
			op := &a.program.Ops[pc]
			positions[i] = Position{a.name, op.Text, op.Place, s[a.at+transaction] != 0, m.blocked(s, a, op)}
		}
	}
	return positions
}

// FaultsLeft returns how many more faults a schedule may have.
func (m *Machine) FaultsLeft(s State) int { return m.Faults - int(s[0]) }
