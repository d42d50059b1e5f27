package kernel

// InvariantRequest asks whether invariants hold of one of: a plan, code, or an architecture.
type InvariantRequest struct {
	// Invariants are in plain words, such as "A customer is charged at most once per order".
	Invariants   []string      `json:"invariants"`
	Plan         *Plan         `json:"plan,omitempty"`
	Architecture *Architecture `json:"architecture,omitempty"`
	Code         *CodeRequest  `json:"-"`
	// Context holds facts about the system, such as "The caller retries until it gets a 200".
	Context string `json:"context,omitempty"`
}

// InvariantResult has one check for each invariant, in order. Its status is partial if a verdict is unknown.
type InvariantResult struct {
	Header
	// Passed says that every invariant holds.
	Passed  bool             `json:"passed"`
	Results []InvariantCheck `json:"results"`
}

// Verdict is the answer for one invariant.
type Verdict string

// Holds is a statement about the model within its bounds, and no proof about the system.
const (
	Violated Verdict = "violated"
	Holds    Verdict = "holds"
	Unknown  Verdict = "unknown"
)

// InvariantCheck is what the simulator found of one invariant.
type InvariantCheck struct {
	Invariant string  `json:"invariant"`
	Verdict   Verdict `json:"verdict"`
	// Kind is at-most-once, eventually, both-or-neither, bounded, only-after, unique or conserved.
	Kind string `json:"kind,omitempty"`
	// Reading says which steps or lines the invariant was taken to be about.
	Reading string `json:"reading,omitempty"`
	// Guards names what makes it hold: without them, the search finds a violation.
	Guards []string `json:"guards,omitempty"`
	// Reason says why the verdict is unknown, and what to change.
	Reason         string    `json:"reason,omitempty"`
	Counterexample *Schedule `json:"counterexample,omitempty"`
	Bounds         *Bounds   `json:"bounds,omitempty"`
	Assumptions    []string  `json:"assumptions"`
}

// Bounds says how far the search went.
type Bounds struct {
	Actors int `json:"actors"`
	// Faults is the most crashes, failures, lost replies, duplicates and expiries in one schedule.
	Faults int `json:"faults"`
	States int `json:"states"`
}

// Schedule is a shortest run of events that ends in a broken invariant.
type Schedule struct {
	Moves []Move `json:"moves"`
	// Outcome says what is wrong after the last move.
	Outcome string `json:"outcome"`
}

// Move is one event of a schedule. A plan's has Step; that of code has Path and Line.
type Move struct {
	// ID is what Kernel.Step takes to make the move.
	ID    string `json:"id"`
	Actor string `json:"actor"`
	// Event is start, step, other or stale, or one of the faults: crash, fail, lose-reply, lose-call, duplicate and expire.
	Event string `json:"event"`
	Fault bool   `json:"fault,omitempty"`
	Text  string `json:"text"`
	Step  int    `json:"step,omitempty"`
	Path  string `json:"path,omitempty"`
	Line  int    `json:"line,omitempty"`
}

// StepRequest asks for the state of a plan after some moves, given by their IDs.
type StepRequest struct {
	Plan      Plan     `json:"plan"`
	Context   string   `json:"context,omitempty"`
	Invariant string   `json:"invariant"`
	Moves     []string `json:"moves"`
}

// StepResult is a state of the simulator, and what can happen next.
type StepResult struct {
	Header
	Reading string `json:"reading,omitempty"`
	// History is the moves of the request, in words.
	History []Move       `json:"history"`
	Actors  []ActorState `json:"actors"`
	Values  []StateValue `json:"values"`
	// Enabled is empty once the invariant is broken.
	Enabled    []Move `json:"enabled"`
	FaultsLeft int    `json:"faults_left"`
	// AtRest says that nothing runs, and nothing that could start would change anything.
	AtRest bool `json:"at_rest"`
	Broken bool `json:"broken"`
	// Outcome says what is wrong, if Broken.
	Outcome string `json:"outcome,omitempty"`
}

// ActorState says where an actor stands. Next is empty while it is idle.
type ActorState struct {
	Name          string `json:"name"`
	Next          string `json:"next,omitempty"`
	Step          int    `json:"step,omitempty"`
	InTransaction bool   `json:"in_transaction,omitempty"`
	// Waiting says that another actor holds a lock that it needs.
	Waiting bool `json:"waiting,omitempty"`
}

// StateValue is a committed amount, or the number of times that a step has taken effect.
type StateValue struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}
