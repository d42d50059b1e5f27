// Package script reads plans and code into one form: programs of actions, with an edge for each outcome.
// A script says what is done and how it is guarded. What the actions mean for an invariant is left to package claim.
package script

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// Script is a system as far as it could be read.
type Script struct {
	Programs []*Program
	// Unread lists what may matter and was not understood.
	Unread []Unread
	Doubts []Doubt
	// Sentences are those of a plan and its context. Code has none.
	Sentences []Sentence
	// Words is every word of the source, by which an invariant is seen to be about it.
	Words       phrase.Words
	Assumptions []string
}

// Unread is a step or a call whose effect is not known.
type Unread struct {
	sim.Place
	Text  string
	Words phrase.Words
}

// Sentence is one statement of a plan. Step is 0 in the context.
type Sentence struct {
	Text phrase.Text
	Step int
}

func (s Sentence) String() string { return Cite(shorten(s.Text.String()), sim.Place{Step: s.Step}) }

// Repeats says whether the same request or message can come again.
type Repeats uint8

// Where nothing is said of it, a request may be sent twice.
const (
	Unstated Repeats = iota
	Stated
	RuledOut
)

// Program is what one sort of actor does. It starts at Actions[0].
type Program struct {
	Name    string
	Trigger sim.Trigger
	// Cause is the text that says what starts it.
	Cause   phrase.Text
	Actions []*Action
	Repeats Repeats
	// Serial runs one request or message at a time. OneProcess may run several, and they share its memory.
	Serial, OneProcess bool
	// Reclaims says that a poller takes up again what an earlier run claimed and left.
	Reclaims bool
	// RetriesFailed says that a poller takes up again what it has marked as failed.
	RetriesFailed bool
	// Persists says that the plan has a poller run again and again, and choose its work by what is left undone,
	// or has a message come again.
	Persists bool
	// Skips words how a poller can pass over a row for good, as it can if it goes by a cursor or by the clock.
	Skips string
}

// Kind is what an action does.
type Kind uint8

// A Write is to the system's own store, and a Call has its effect elsewhere.
const (
	Pass Kind = iota
	Read
	Test // goes to Miss if what Source read bars the way
	Choose
	Write
	Call
	Begin
	Commit
	Rollback
	Lock
	Unlock
	Ack
	Respond
	// The rest steer a plan while it is read, and are in no finished script.
	stop
	proceed
	retry
	requeue
	receive
	compute
	check
)

// Change is what a Write or a Call does to its target.
type Change uint8

// The changes.
const (
	Acts Change = iota
	Inserts
	Sets
	Adds
	Takes
	Deletes
)

// Traits is a set of facts about an action.
type Traits uint32

// The traits.
const (
	Conditional  Traits = 1 << iota // takes effect only if it has not already
	Floor                           // takes effect only if enough is left
	Unique                          // a constraint refuses a second one
	Merges                          // a second one is absorbed, and the run goes on
	Versioned                       // takes effect only if the row is as it was read
	Fenced                          // takes effect only for the lock's present holder
	WritesBack                      // stores a value computed from a read
	Generated                       // its value comes from a sequence or is random
	Locking                         // holds its rows, or its lock, until the transaction ends
	Stale                           // reads a replica or a cache
	Volatile                        // lives in one process's memory
	Expiring                        // may lapse while it is still needed
	Outside                         // is no part of the open transaction
	Serializable                    //
	Snapshot                        //
	Publishes                       // puts a message on a queue
	Outbox                          //
	Parks                           // sets a message aside for people to see
	Unstable                        // goes by an id that differs between deliveries
	Recovers                        // runs only after something went wrong
	Implied                         // a read that the plan does not spell out
	Outcome                         // a test of whether an earlier call took effect
	Quantity                        // a test of an amount
	Optional                        // a choice on data, whose other way does less
	Checked                         // the plan looks at how it went
	Guessed                         // its verb is not in the lexicon
	Inferred                        // its verb is not in the lexicon, and its object shows what it does
	Timed                           // the plan gives its lifetime, and that is long enough
	Lenient                         // a test that lets work through on any one of several grounds
	KeptKey                         // its key is random, and is kept for every repeat
	MayMiss                         // it may match no row, for a reason that the model leaves out
)

// Key is the idempotency key of a call.
type Key uint8

// A key made during a run covers that run's retries alone.
const (
	NoKey Key = iota
	RunKey
	StableKey
)

// Action is one thing that a program does. An edge is nil if that outcome cannot occur.
type Action struct {
	Kind   Kind
	Change Change
	Traits Traits
	Key    Key
	Text   string
	sim.Place
	// Verb and State are stems: "mark", and "paid" in "mark the order 'paid'".
	Verb, State string
	// Words are those of the action itself, and About is all that is said of it.
	Words    phrase.Words
	About    phrase.Text
	Families phrase.Words
	// Table is what code reads or writes. A plan leaves it empty, and words decide.
	Table string
	// Constraint is the text that declares a Unique action's constraint.
	Constraint phrase.Text
	// Source is the read behind a Test, or behind a write that is Versioned or WritesBack.
	Source *Action
	// Observes is the write that a Test in code looks for. In a plan, words decide.
	Observes                  *Action
	Next, Miss, Fail, Timeout *Action
}

// Done and Failed stand for the two ends of a run.
var (
	Done   = &Action{}
	Failed = &Action{}
)

// Is reports whether the action has any of the traits.
func (a *Action) Is(traits Traits) bool { return a.Traits&traits != 0 }

// Works reports whether the action changes anything.
func (a *Action) Works() bool { return a.Kind == Write || a.Kind == Call }

// Guarded reports whether the store can turn the action away.
func (a *Action) Guarded() bool { return a.Is(Conditional | Floor | Unique | Versioned | Fenced) }

func (s *Script) assume(text string) {
	if !slices.Contains(s.Assumptions, text) {
		s.Assumptions = append(s.Assumptions, text)
	}
}

// last returns the latest of the actions that matches, or nil.
func last(actions []*Action, match func(*Action) bool) *Action {
	for _, a := range slices.Backward(actions) {
		if match(a) {
			return a
		}
	}
	return nil
}

func ofKind(kinds ...Kind) func(*Action) bool {
	return func(a *Action) bool { return slices.Contains(kinds, a.Kind) }
}

// closest returns the matching action that shares most words, the latest among equals, and how many it shares.
func closest(actions []*Action, words phrase.Words, match func(*Action) bool) (best *Action, shared int) {
	for _, a := range actions {
		if n := a.Words.Shared(words); match(a) && n >= shared {
			best, shared = a, n
		}
	}
	return best, shared
}

func (u Unread) String() string { return Cite(u.Text, u.Place) }

// Cite quotes a step or a line, with its place.
func Cite(text string, at sim.Place) string {
	return fmt.Sprintf("“%s” (%s)", text, Where(at))
}

// Where words a place.
func Where(at sim.Place) string {
	if at.Step > 0 {
		return fmt.Sprint("step ", at.Step)
	}
	if at.Line == 0 {
		return "the context"
	}
	return fmt.Sprint("line ", at.Line)
}
