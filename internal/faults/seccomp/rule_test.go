package seccomp

import (
	"strings"
	"testing"
)

func TestValidate(t *testing.T) {
	write := []string{"write"}
	for want, rule := range map[string]Rule{
		`unknown syscall "wirte"; use one of [write read`: {Syscalls: []string{"wirte"}, Action: Allow},
		"names no syscall":      {Action: Allow},
		`take action "drop"`:    {Syscalls: write, Action: "drop"},
		`unknown errno "EOOPS"`: {Syscalls: write, Action: Deny, Errno: "EOOPS"},
		"probability must be":   {Syscalls: write, Action: Allow, Probability: new(20.0)},
		"cannot be negative":    {Syscalls: write, Action: Delay, Delay: -1},
	} {
		if err := rule.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestExpand(t *testing.T) {
	names, err := Expand("fsync", "pread64", "fdatasync")
	if got, want := strings.Join(names, " "), "pread64 fsync fdatasync"; err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
