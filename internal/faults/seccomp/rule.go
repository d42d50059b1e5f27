package seccomp

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// An Action is what a rule does to a system call.
type Action string

// The actions, named as in a spec.
const (
	// Deny fails the call with Errno, without executing it.
	Deny Action = "deny"
	// Delay waits and then executes the call.
	Delay Action = "delay"
	// Allow executes the call, and keeps later rules from it.
	Allow Action = "allow"
	// Trace only reports the call. Other rules still apply.
	Trace Action = "trace"
)

// A Rule is a fault and the calls that get it. Of a supervisor's rules, the first that fires wins.
type Rule struct {
	// Syscalls are names such as write. A name covers its family.
	Syscalls []string
	// Path is a glob on Event.Path, in which * is any run of characters. One that does not start
	// with a slash may match the end of a path. An empty one matches everything.
	Path   string
	Action Action
	// Errno is Deny's error, such as EIO.
	Errno string
	// Delay is how long a Delay waits.
	Delay time.Duration
	// Probability is the chance that a match fires, from 0 to 1. Nil means always.
	Probability *float64
	// Nth fires on that match alone, counting from 1; with Times, from that match on.
	Nth int
	// Times is the most hits that the rule may have. Zero is no limit.
	Times int
	// Label is the user's name for the rule.
	Label string
}

// String writes the rule in one line: write=deny(EIO) on *.wal.
func (r Rule) String() string {
	text := strings.Join(r.Syscalls, ",") + "=" + r.decision()
	if r.Action == Trace {
		text = "trace(" + strings.Join(r.Syscalls, ",") + ")"
	}
	if r.Path != "" {
		text += " on " + r.Path
	}
	return text
}

func (r *Rule) decision() string {
	switch r.Action {
	case Deny:
		return "deny(" + strings.ToUpper(r.Errno) + ")"
	case Delay:
		return "delay(" + r.Delay.String() + ")"
	}
	return "allow"
}

// Validate says what is wrong with the rule. It gives the same answer on every system.
func (r Rule) Validate() error {
	if _, err := Expand(r.Syscalls...); err != nil {
		return err
	}
	switch {
	case len(r.Syscalls) == 0:
		return errors.New("the rule names no syscall; name one, such as write")
	case r.Action != Deny && r.Action != Delay && r.Action != Allow && r.Action != Trace:
		return fmt.Errorf("a syscall cannot take action %q; use deny, delay or allow", r.Action)
	case r.Probability != nil && !(*r.Probability >= 0 && *r.Probability <= 1):
		return errors.New("probability must be from 0 to 1")
	case r.Nth < 0 || r.Times < 0 || r.Delay < 0:
		return errors.New("nth, times and delay cannot be negative")
	case r.Action == Deny:
		return CheckErrno(r.Errno)
	}
	return nil
}

// CheckErrno returns an error unless name, in either case, is one that Deny can fail with.
func CheckErrno(name string) error {
	if errnos[strings.ToUpper(name)] == 0 {
		return fmt.Errorf("unknown errno %q; use a name such as EIO, ENOSPC, ECONNREFUSED or ECONNRESET", name)
	}
	return nil
}

// errnos has Linux's numbers, which amd64 and arm64 share, so that a spec can be checked anywhere.
var errnos = map[string]int32{
	"EPERM": 1, "ENOENT": 2, "ESRCH": 3, "EINTR": 4, "EIO": 5, "ENXIO": 6, "E2BIG": 7, "EBADF": 9, "ECHILD": 10,
	"EAGAIN": 11, "EWOULDBLOCK": 11, "ENOMEM": 12, "EACCES": 13, "EFAULT": 14, "EBUSY": 16, "EEXIST": 17, "EXDEV": 18,
	"ENODEV": 19, "ENOTDIR": 20, "EISDIR": 21, "EINVAL": 22, "ENFILE": 23, "EMFILE": 24, "ETXTBSY": 26, "EFBIG": 27,
	"ENOSPC": 28, "ESPIPE": 29, "EROFS": 30, "EMLINK": 31, "EPIPE": 32, "ERANGE": 34, "EDEADLK": 35, "ENAMETOOLONG": 36,
	"ENOLCK": 37, "ENOSYS": 38, "ENOTEMPTY": 39, "ELOOP": 40, "ENODATA": 61, "EPROTO": 71, "EOVERFLOW": 75,
	"ENOTSOCK": 88, "EMSGSIZE": 90, "EOPNOTSUPP": 95, "ENOTSUP": 95, "EAFNOSUPPORT": 97, "EADDRINUSE": 98,
	"EADDRNOTAVAIL": 99, "ENETDOWN": 100, "ENETUNREACH": 101, "ENETRESET": 102, "ECONNABORTED": 103, "ECONNRESET": 104,
	"ENOBUFS": 105, "EISCONN": 106, "ENOTCONN": 107, "ESHUTDOWN": 108, "ETIMEDOUT": 110, "ECONNREFUSED": 111,
	"EHOSTDOWN": 112, "EHOSTUNREACH": 113, "EALREADY": 114, "EINPROGRESS": 115, "ESTALE": 116, "EDQUOT": 122, "ECANCELED": 125,
}
