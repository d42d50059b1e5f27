package proxy

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
)

// An Action is what a rule does to a request.
type Action string

// The actions, named as in a spec.
const (
	// Respond answers with Status, Header and Body, without forwarding.
	Respond Action = "response"
	// Fail answers with an error made of Status or Code, and Message, without forwarding.
	Fail Action = "error"
	// Drop hangs up without forwarding.
	Drop Action = "drop"
	// Delay waits, then goes on, even if the caller has given up meanwhile.
	Delay Action = "delay"
	// Duplicate forwards twice, in turn, and then gives the caller the first answer.
	Duplicate Action = "duplicate"
	// LoseResponse forwards, waits for the whole answer, reports it and hangs up.
	LoseResponse Action = "lose_response"
	// Hold parks matches until Until of them wait, or the rule is released or removed.
	// From then on it fires no more.
	Hold Action = "hold"
	// Kill calls the rule's Kill function.
	Kill Action = "kill"
	// Partition resets the connections of Source, open and new. Each is a hit.
	Partition Action = "partition"
)

// A Phase is the moment at which a delay, hold or kill acts.
type Phase string

// The phases. The default is OnRequest.
const (
	// OnRequest is before the server sees the request.
	OnRequest Phase = "request"
	// OnResponse is after the server has answered in full, and before the caller sees the answer.
	OnResponse Phase = "response"
)

// A Rule is a fault and the requests that get it. Of a proxy's rules, the first that fires wins.
type Rule struct {
	Action Action
	// Label is the user's name for the rule.
	Label string

	// These are globs, in which * is any run of characters; an empty one matches everything.
	// Method and Path are for HTTP; Query is SQL or HTTP's query string; Command is a Redis
	// command or an SQL verb; Key is any of a Redis command's keys or channels.
	Source, Method, Path, Query, Command, Key string
	// Write matches only requests that may change something, as Request.Write has it.
	Write bool

	// Probability is the chance that a match fires, from 0 to 1. Nil means always.
	Probability *float64
	// Nth fires on that match alone, counting from 1; with Times, from that match on.
	// Matches that an earlier rule took count too.
	Nth int
	// Times is the most hits that the rule may have. Zero is no limit.
	Times int

	// Status is HTTP's: by default 200 for Respond and 500 for Fail.
	Status int
	Header http.Header
	// Body is Respond's answer. For Redis it is a string, or nil if empty.
	Body string
	// Message is Fail's text.
	Message string
	// Code is Fail's SQLSTATE, for PostgreSQL. The default is XX000.
	Code string

	// Delay is how long a Delay waits.
	Delay time.Duration
	Phase Phase
	// Until is the number of waiting matches that ends a Hold. Zero waits for Release.
	Until int

	// Kill must return only once the victim is dead. It may be called from many goroutines.
	Kill func()
	// Victim names the service that Kill kills. If that is the request's source, the request or
	// answer dies with it. Otherwise it goes on its way.
	Victim string
}

// abilities lists the actions and arguments that only some protocols honour.
var abilities = map[Protocol][]string{
	HTTP:     {"response", "error", "duplicate", "method=", "path=", "query=", "status=", "headers="},
	TCP:      {"response"},
	Postgres: {"error", "query=", "command=", "code="},
	Redis:    {"response", "error", "command=", "key="},
}

var (
	everywhere = []Action{Drop, Delay, LoseResponse, Hold, Kill, Partition}
	sqlState   = regexp.MustCompile(`^[0-9A-Z]{5}$`)
)

// An argument is a field that is set, under its name in a spec.
type argument struct {
	name  string
	value any
	// only lists the actions that take it; nil is all that act on requests.
	only []Action
	// special marks one that not every protocol has.
	special bool
}

func (r *Rule) arguments() []argument {
	var set []argument
	add := func(isSet bool, a argument) {
		if isSet {
			set = append(set, a)
		}
	}
	add(r.Method != "", argument{"method", r.Method, nil, true})
	add(r.Path != "", argument{"path", r.Path, nil, true})
	add(r.Query != "", argument{"query", r.Query, nil, true})
	add(r.Command != "", argument{"command", r.Command, nil, true})
	add(r.Key != "", argument{"key", r.Key, nil, true})
	add(r.Write, argument{"write", true, nil, false})
	add(r.Status != 0, argument{"status", r.Status, []Action{Respond, Fail}, true})
	add(len(r.Header) > 0, argument{"headers", r.Header, []Action{Respond, Fail}, true})
	add(r.Code != "", argument{"code", r.Code, []Action{Fail}, true})
	add(r.Delay != 0, argument{"delay", r.Delay.String(), []Action{Delay}, false})
	add(r.Phase == OnResponse, argument{"phase", string(r.Phase), []Action{Delay, Hold, Kill, LoseResponse}, false})
	add(r.Until != 0, argument{"until", r.Until, []Action{Hold}, false})
	add(r.Nth != 0, argument{"nth", r.Nth, nil, false})
	add(r.Times != 0, argument{"times", r.Times, nil, false})
	if r.Probability != nil {
		add(true, argument{"probability", *r.Probability, nil, false})
	}
	return set
}

// String writes the rule much as a spec would: lose_response(path="/charges", times=1).
func (r Rule) String() string {
	var parts []string
	if r.Victim != "" {
		parts = append(parts, r.Victim)
	}
	for _, a := range r.arguments() {
		if a.name == "write" {
			parts = append(parts, "write=True")
		} else if a.name != "headers" {
			parts = append(parts, fmt.Sprintf("%s=%#v", a.name, a.value))
		}
	}
	if r.Source != "" {
		parts = append(parts, fmt.Sprintf("source=%q", r.Source))
	}
	return fmt.Sprintf("%s(%s)", r.Action, strings.Join(parts, ", "))
}

// Validate says why a proxy for the protocol could not honour the rule. It needs no proxy and no
// Kill function, so it can run when a spec is loaded.
func (r Rule) Validate(protocol Protocol) error {
	if err := protocol.Validate(); err != nil {
		return err
	}
	if err := errors.Join(r.checkAbilities(protocol), r.checkValues(), r.checkRedis(protocol)); err != nil {
		return fmt.Errorf("%s: %w", r, err)
	}
	return nil
}

func (r *Rule) checkAbilities(protocol Protocol) error {
	needs := []string{}
	if !slices.Contains(everywhere, r.Action) {
		needs = append(needs, string(r.Action))
	}
	for _, a := range r.arguments() {
		if r.Action == Partition || a.only != nil && !slices.Contains(a.only, r.Action) {
			return fmt.Errorf("%s takes no %s=; remove it", r.Action, a.name)
		}
		if a.special {
			needs = append(needs, a.name+"=")
		}
	}
	for _, need := range needs {
		if slices.Contains(abilities[protocol], need) {
			continue
		}
		var able []string
		for _, other := range []Protocol{HTTP, TCP, Postgres, Redis} {
			if slices.Contains(abilities[other], need) {
				able = append(able, string(other))
			}
		}
		if able == nil {
			return fmt.Errorf("there is no action %q", need)
		}
		return fmt.Errorf("a %s proxy cannot honour %s, which is for %s; it has %s and %s",
			protocol, need, strings.Join(able, ", "), "drop, delay, lose_response, hold, kill", strings.Join(abilities[protocol], ", "))
	}
	return nil
}

func (r *Rule) checkValues() error {
	switch {
	case r.Probability != nil && !(*r.Probability >= 0 && *r.Probability <= 1):
		return errors.New("probability must be from 0 to 1")
	case r.Nth < 0 || r.Times < 0 || r.Until < 0 || r.Delay < 0:
		return errors.New("nth, times, until and delay cannot be negative")
	case r.Status != 0 && (r.Status < 200 || r.Status > 599):
		return errors.New("status must be from 200 to 599")
	case r.Code != "" && !sqlState.MatchString(r.Code):
		return errors.New("code must be an SQLSTATE of five digits or capitals, such as 40001")
	case r.Phase != "" && r.Phase != OnRequest && r.Phase != OnResponse:
		return fmt.Errorf(`phase must be "request" or "response", not %q`, r.Phase)
	case r.Until > r.mostHits() && r.mostHits() > 0:
		return fmt.Errorf("until=%d is never reached, as the rule holds at most %d; raise times=", r.Until, r.mostHits())
	}
	return nil
}

// mostHits is zero if there is no limit.
func (r *Rule) mostHits() int {
	if r.Nth > 0 && r.Times == 0 {
		return 1
	}
	return r.Times
}

// awaitsAnswer reports whether the rule acts once the server has answered.
func (r *Rule) awaitsAnswer() bool {
	return r.Action == LoseResponse || r.Action == Duplicate || r.Phase == OnResponse
}

func (r *Rule) message() string {
	if r.Message == "" {
		return "injected fault"
	}
	return r.Message
}
