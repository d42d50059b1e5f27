// Package seccomp fails, delays and traces a process's system calls on Linux (amd64 and arm64),
// by seccomp user notification. It needs no privilege.
//
//	s, err := seccomp.New(seccomp.Config{Name: "db", Syscalls: []string{"write", "fsync"}, Seed: seed, OnEvent: record})
//	defer s.Close()
//	err = s.Start(cmd) // in place of cmd.Start; again with a new cmd after a restart
//	rule, err := s.Add(seccomp.Rule{Syscalls: []string{"fsync"}, Action: seccomp.Deny, Errno: "EIO"})
//	defer rule.Remove()
//
// Start runs this same program as a shim that sets the filter and then executes the command.
// Importing the package is all that a program, or a test, has to do for that.
// Every method is safe for concurrent use.
package seccomp

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/faultline/faultline/internal/faults/internal/pick"
)

var (
	// ErrUnsupported is wrapped by the errors of a system that has no syscall faults.
	ErrUnsupported = errors.New("syscall faults need Linux 5.5 or later on amd64 or arm64")
	// ErrNotFilterable is wrapped by the error for a rule on a syscall outside Config.Syscalls.
	ErrNotFilterable = errors.New("not in the service's filter")
)

// Config describes the supervision of one service.
type Config struct {
	// Name tells this service's random choices from those of others with the same seed.
	Name string
	// Syscalls are all that rules may name later: a filter cannot be changed once it is set.
	// A name covers its family.
	Syscalls []string
	Seed     uint64
	// OnEvent, if set, is told of each call that a rule matched, before the call goes on.
	// It may be called from many goroutines.
	OnEvent func(Event)
}

// An Event is a system call that a rule matched.
type Event struct {
	Time time.Time
	// PID is the id of the calling thread.
	PID int
	// Syscall is the call that was made, such as pwrite64, and Family the name that covers it: write.
	Syscall, Family string
	// Path is the file that the call names or has open, "socket" or "pipe", or for connect and
	// bind the address. It is empty if the call has none.
	Path string
	// Decision is "allow", "deny(EIO)" or "delay(500ms)".
	Decision string
	// Rule is the rule that decided, or else the trace that saw the call.
	Rule *Active
}

// A Supervisor applies rules to the processes that it starts, and to all their descendants.
type Supervisor struct {
	config   Config
	filtered []string
	closed   chan struct{}
	running  sync.WaitGroup

	mu    sync.Mutex
	rules []*Active // replaced whole
	added map[string]int
}

// New returns a supervisor with no rules and no processes.
func New(config Config) (*Supervisor, error) {
	if err := Supported(); err != nil {
		return nil, err
	}
	filtered, err := Expand(config.Syscalls...)
	if err != nil {
		return nil, err
	}
	if config.OnEvent == nil {
		config.OnEvent = func(Event) {}
	}
	return &Supervisor{config: config, filtered: filtered, closed: make(chan struct{}), added: map[string]int{}}, nil
}

// Start is cmd.Start under the filter. The process keeps its id, environment, files and
// SysProcAttr, and the caller waits for it as usual. No rule applies until the program itself runs.
// After an error there is no process to wait for.
func (s *Supervisor) Start(cmd *exec.Cmd) error {
	if len(s.filtered) == 0 {
		return cmd.Start()
	}
	return s.start(cmd)
}

// Close stops supervising and waits until no callback is running. Stop the processes first:
// from now on, their filtered calls fail with ENOSYS.
func (s *Supervisor) Close() {
	s.mu.Lock()
	select {
	case <-s.closed:
	default:
		close(s.closed)
	}
	s.mu.Unlock()
	s.running.Wait()
}

// An Active is a rule that was added to a supervisor. Its count stays readable after Remove and Close.
type Active struct {
	// Rule must not be changed.
	Rule Rule

	supervisor *Supervisor
	syscalls   []string

	// The supervisor's lock guards these.
	dice          *pick.Dice
	matches, hits int
}

// Add puts a rule after those already there. It applies at once.
func (s *Supervisor) Add(rule Rule) (*Active, error) {
	if err := rule.Validate(); err != nil {
		return nil, err
	}
	syscalls, _ := Expand(rule.Syscalls...) // validated above
	for _, name := range syscalls {
		if !slices.Contains(s.filtered, name) {
			return nil, fmt.Errorf("%s is %w, which was fixed when %s started", name, ErrNotFilterable, s.config.Name)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	text := rule.String()
	s.added[text]++
	a := &Active{Rule: rule, supervisor: s, syscalls: syscalls}
	a.dice = pick.NewDice(s.config.Seed, fmt.Sprintln(s.config.Name, text, s.added[text]))
	s.rules = append(slices.Clone(s.rules), a)
	return a, nil
}

// Remove lifts the rule. A delay that has begun runs its course.
func (a *Active) Remove() {
	s := a.supervisor
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rules = slices.DeleteFunc(slices.Clone(s.rules), func(b *Active) bool { return a == b })
}

// Hits is the number of times that the rule has fired.
func (a *Active) Hits() int {
	a.supervisor.mu.Lock()
	defer a.supervisor.mu.Unlock()
	return a.hits
}

// watches reports whether any rule names the call. If none does, its path is not worth finding.
func (s *Supervisor) watches(syscall string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.rules, func(a *Active) bool { return slices.Contains(a.syscalls, syscall) })
}

// choose returns the first rule that fires on a call, else a trace that covers it, else nil.
// Every match is counted, so that what one rule decides does not shift the decisions of the next.
func (s *Supervisor) choose(syscall, path string) *Active {
	s.mu.Lock()
	defer s.mu.Unlock()
	var chosen, trace *Active
	for _, a := range s.rules {
		r := &a.Rule
		if !slices.Contains(a.syscalls, syscall) || !matchPath(r.Path, path) {
			continue
		}
		a.matches++
		lucky := r.Probability == nil || a.dice.Roll(family(syscall)+" "+pick.Shape(base(path))) < *r.Probability
		due := a.matches >= r.Nth && (r.Nth == 0 || r.Times > 0 || a.matches == r.Nth)
		switch {
		case !lucky || !due || r.Times > 0 && a.hits >= r.Times:
		case r.Action == Trace:
			a.hits++
			trace = a
		case chosen == nil:
			a.hits++
			chosen = a
		}
	}
	if chosen == nil {
		return trace
	}
	return chosen
}

// matchPath lets a relative pattern match the end of a path, from any slash on.
func matchPath(pattern, path string) bool {
	return pattern == "" || pick.Glob(pattern, path) || pattern[0] != '/' && pick.Glob("*/"+strings.TrimPrefix(pattern, "./"), path)
}

func base(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }
