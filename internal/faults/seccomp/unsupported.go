//go:build !linux || !(amd64 || arm64)

package seccomp

import (
	"fmt"
	"os/exec"
	"runtime"
)

// Supported returns nil if this system has syscall faults, and otherwise says why not.
func Supported() error {
	return fmt.Errorf("%w, and this is %s/%s; use proxy faults, or run the spec on Linux", ErrUnsupported, runtime.GOOS, runtime.GOARCH)
}

func (s *Supervisor) start(*exec.Cmd) error { return Supported() }
