package proxy

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/faultline/faultline/internal/faults/internal/pick"
)

// An Active is a rule that was added to a proxy. Its counts stay readable after Remove and Close.
type Active struct {
	// Rule must not be changed.
	Rule Rule

	proxy     *Proxy
	query     string // Rule.Query, in the form that requests are compared in
	verb      string // Rule.Method or Rule.Command, in upper case
	keyPrefix []byte // Rule.Key up to its first *, which rules out most keys cheaply
	released  chan struct{}
	release   func()

	mu                     sync.Mutex
	dice                   *pick.Dice
	matches, hits, waiting int
}

// Add puts a rule after those already there. It applies at once, to open connections too.
func (p *Proxy) Add(rule Rule) (*Active, error) {
	if err := rule.Validate(p.config.Protocol); err != nil {
		return nil, err
	}
	if rule.Action == Kill && rule.Kill == nil {
		return nil, fmt.Errorf("%s: there is nothing to kill; name a service", rule)
	}
	a := &Active{Rule: rule, proxy: p, query: rule.Query, verb: strings.ToUpper(rule.Method + rule.Command), released: make(chan struct{})}
	if p.config.Protocol == Postgres {
		a.query = sqlPattern(rule.Query)
	}
	a.keyPrefix, _, _ = bytes.Cut([]byte(rule.Key), []byte("*"))
	a.release = sync.OnceFunc(func() { close(a.released) })

	p.mu.Lock()
	text := rule.String()
	p.added[text]++
	a.dice = pick.NewDice(p.config.Seed, fmt.Sprintln(p.config.Name, text, p.added[text]))
	p.rules.Store(new(append(slices.Clone(*p.rules.Load()), a)))
	open := slices.Collect(maps.Keys(p.links))
	p.mu.Unlock()

	for _, l := range open {
		a.cut(l)
	}
	return a, nil
}

// Remove lifts the rule and releases what it holds. A delay that has begun runs its course.
func (a *Active) Remove() {
	p := a.proxy
	p.mu.Lock()
	p.rules.Store(new(slices.DeleteFunc(slices.Clone(*p.rules.Load()), func(b *Active) bool { return a == b })))
	p.mu.Unlock()
	a.release()
}

// Release ends a hold: what waits goes on, and later matches pass.
func (a *Active) Release() { a.release() }

// Hits is the number of times that the rule has fired.
func (a *Active) Hits() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.hits
}

// Waiting is the number of matches that a hold has parked now.
func (a *Active) Waiting() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.waiting
}

// A subject is the part of matching that differs between protocols.
type subject interface {
	matches(*Active) bool
	// shape is what stays the same when a program sends the request again in another run.
	shape() string
}

// choose returns the rule that fires on a request, or nil.
func choose(rules []*Active, source string, s subject) *Active {
	var chosen *Active
	for _, a := range rules {
		if a.Rule.Action != Partition && glob(a.Rule.Source, source) && s.matches(a) && a.fires(source, s, chosen != nil) {
			chosen = a
		}
	}
	return chosen
}

// fires counts a match. It does so even when an earlier rule has taken the request, so that what
// one rule decides does not shift the decisions of the next.
func (a *Active) fires(source string, s subject, taken bool) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := &a.Rule
	a.matches++
	lucky := r.Probability == nil || a.dice.Roll(source+"\x00"+s.shape()) < *r.Probability
	due := a.matches >= r.Nth && (r.Nth == 0 || r.Times > 0 || a.matches == r.Nth)
	spent := r.Times > 0 && a.hits >= r.Times || r.Action == Hold && a.isReleased()
	if taken || !lucky || !due || spent {
		return false
	}
	a.hits++
	return true
}

func (a *Active) isReleased() bool {
	select {
	case <-a.released:
		return true
	default:
		return false
	}
}

// park adds delta to the number waiting.
func (a *Active) park(delta int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.waiting += delta
	if a.Rule.Until > 0 && a.waiting >= a.Rule.Until {
		a.release()
	}
}

// cut resets a connection if the rule is a partition that covers it.
func (a *Active) cut(l *link) bool {
	if a.Rule.Action != Partition || !glob(a.Rule.Source, l.source) {
		return false
	}
	if l.partitioned.CompareAndSwap(false, true) {
		a.mu.Lock()
		a.hits++
		a.mu.Unlock()
		l.emit(Event{Kind: Faulted, Rule: a})
		l.reset()
	}
	return true
}

func glob(pattern, text string) bool { return pattern == "" || pick.Glob(pattern, text) }
