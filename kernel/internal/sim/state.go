package sim

import "slices"

// most is where counts stop, which keeps the states finite. No schedule within the bounds needs more.
const most = 6

// State is everything that can change, packed so that it can be a map key. A Machine knows its layout.
type State []byte

// Machine executes one Model.
type Machine struct {
	*Model
	actors []actor
	first  []int // by variable: its first slot
	slots  int
	size   int
	// distinct says that processes have state of their own, so that copies are not interchangeable.
	distinct bool
}

type actor struct {
	program   *Program
	name      string
	index     int
	job, copy int
	at        int // where its part of a State starts
}

// A State holds the faults used, each slot's committed count, each slot's lock, and then the actors.
// An actor's part holds these, then what it read of each variable (plus one), then its uncommitted changes.
const (
	pcLow = iota // 0 when idle, and else 1 + the index of the next op
	pcHigh
	transaction // 0, or 1 + the isolation
	unsettled   // it holds a message that is not acknowledged
	actorHeader
)

// untilCommit marks a lock that ends with its holder's transaction.
const untilCommit = 0x80

// beforeBegin marks a read that was made before the open transaction, whose isolation does not cover it.
const beforeBegin = 0x80

// New lays out the states of a model.
func New(model *Model) *Machine {
	m := &Machine{Model: model, first: make([]int, len(model.Vars))}
	for p := range model.Programs {
		program := &model.Programs[p]
		for n := range model.Jobs * program.Copies {
			a := actor{program: program, name: program.Name, index: len(m.actors), job: n / program.Copies, copy: n % program.Copies}
			if model.Jobs*program.Copies > 1 {
				a.name += " " + string(rune('A'+n))
			}
			m.actors = append(m.actors, a)
		}
	}
	for v, variable := range model.Vars {
		m.first[v] = m.slots
		m.slots += m.width(VarID(v))
		m.distinct = m.distinct || variable.Scope == PerProcess
	}
	m.size = 1 + 2*m.slots
	for i := range m.actors {
		m.actors[i].at = m.size
		m.size += actorHeader + 2*len(model.Vars)
	}
	return m
}

// Start returns the state before anything has happened.
func (m *Machine) Start() State {
	s := make(State, m.size)
	for i := range m.actors {
		if a := &m.actors[i]; a.program.Seeded {
			*m.count(s, a, a.program.Inbox) = 1
		}
	}
	return s
}

func (m *Machine) width(v VarID) int {
	return [...]int{Shared: 1, PerJob: m.Jobs, PerProcess: len(m.actors), PerRun: len(m.actors)}[m.Vars[v].Scope]
}

func (m *Machine) slot(a *actor, v VarID) int {
	return m.first[v] + [...]int{Shared: 0, PerJob: a.job, PerProcess: a.index, PerRun: a.index}[m.Vars[v].Scope]
}

func (m *Machine) count(s State, a *actor, v VarID) *byte  { return &s[1+m.slot(a, v)] }
func (m *Machine) holder(s State, a *actor, v VarID) *byte { return &s[1+m.slots+m.slot(a, v)] }
func (m *Machine) seen(s State, a *actor, v VarID) *byte   { return &s[a.at+actorHeader+int(v)] }

func (m *Machine) pending(s State, a *actor, v VarID) *byte {
	return &s[a.at+actorHeader+len(m.Vars)+int(v)]
}

// counts returns the committed count in each of a variable's slots.
func (m *Machine) counts(s State, v VarID) []byte { return s[1+m.first[v]:][:m.width(v)] }

// view is a variable as an actor finds it: with its own uncommitted change, and without those of others.
func (m *Machine) view(s State, a *actor, v VarID) int {
	return clamp(int(*m.count(s, a, v)) + int(int8(*m.pending(s, a, v))))
}

func (m *Machine) lastRead(s State, a *actor, v VarID) int {
	return max(int(*m.seen(s, a, v)&^beforeBegin)-1, 0)
}

func (m *Machine) holds(s State, a *actor, v VarID) bool {
	return int(*m.holder(s, a, v)&^untilCommit) == a.index+1
}

func (m *Machine) heldByOther(s State, a *actor, v VarID) bool {
	return *m.holder(s, a, v) != 0 && !m.holds(s, a, v)
}

func clamp(n int) int { return min(max(n, 0), most) }

// pc returns the index of the actor's next op, or -1 if it is idle.
func (a *actor) pc(s State) int { return int(s[a.at+pcLow]) + int(s[a.at+pcHigh])<<8 - 1 }

func (a *actor) setPC(s State, pc int) { s[a.at+pcLow], s[a.at+pcHigh] = byte(pc+1), byte((pc+1)>>8) }

func (m *Machine) sum(s State, vars []VarID) int {
	total := 0
	for _, v := range vars {
		for _, n := range m.counts(s, v) {
			total += int(n)
		}
	}
	return total
}

// Broken reports whether the state breaks the invariant.
func (m *Machine) Broken(s State) bool {
	inv := &m.Invariant
	x, y := m.sum(s, inv.X), m.sum(s, inv.Y)
	switch inv.Form {
	case AtMostOne:
		return y > 1
	case EachAtMost:
		return slices.ContainsFunc(inv.Y, func(v VarID) bool { return m.sum(s, []VarID{v}) > 1 })
	case OnlyAfter:
		return y > 0 && x == 0
	case Eventually:
		return (x > 0 || len(inv.X) == 0) && y == 0 && m.AtRest(s)
	case Together:
		return (x > 0) != (y > 0) && m.AtRest(s)
	default:
		return x != y && m.AtRest(s)
	}
}

// AtRest reports whether nothing runs, and whatever could still start would change nothing.
func (m *Machine) AtRest(s State) bool {
	if slices.ContainsFunc(m.actors, func(a actor) bool { return a.pc(s) >= 0 }) {
		return false
	}
	for i := range m.actors {
		if a := &m.actors[i]; m.canStart(s, a) && !m.futile(s, a) {
			return false
		}
	}
	return true
}

// futile reports whether every faultless run of an actor, alone, comes back to the same state.
func (m *Machine) futile(s State, a *actor) bool {
	visited := map[string]bool{}
	for stack := []State{s}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, move := range m.actorMoves(nil, at, a, false) {
			next := m.Apply(at, move)
			if a.pc(next) < 0 && !slices.Equal(next, s) {
				return false
			}
			if a.pc(next) >= 0 && !visited[string(next)] {
				visited[string(next)] = true
				stack = append(stack, next)
			}
		}
	}
	return true
}
