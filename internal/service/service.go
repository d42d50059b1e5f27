// Package service holds Faultline's operations, each one typed request and one typed result. It
// adds files to the pure kernel. The command line and the MCP server are thin doors onto it.
//
// An operation returns no Go error: a failure is a result whose header has the status "error".
package service

import (
	"fmt"
	"sync"

	"github.com/faultline/faultline/detectors"
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

// MaxRequestSize is the most bytes that one request, or code sent within one, may have.
const MaxRequestSize = 8 << 20

// Service runs operations. It is safe for concurrent use.
type Service struct {
	kernel  func() (*kernel.Kernel, *kernel.Error) // the built-in one, or after In a project's
	builtin func() (*kernel.Kernel, *kernel.Error)
	taught  *taught
}

// New returns a service on the built-in graph and detectors, which it loads when first needed.
func New() *Service {
	builtin := sync.OnceValues(loadKernel)
	return &Service{kernel: builtin, builtin: builtin, taught: &taught{}}
}

func loadKernel() (k *kernel.Kernel, failure *kernel.Error) {
	defer func() {
		if cause := recover(); cause != nil {
			k, failure = nil, InternalError(cause)
		}
	}()
	g, err := graph.Builtin()
	if err == nil {
		k, err = kernel.New(g, detectors.All())
	}
	if err != nil {
		return nil, InternalError(err)
	}
	return k, nil
}

// InternalError describes a fault in Faultline itself, such as a recovered panic.
func InternalError(cause any) *kernel.Error {
	return &kernel.Error{
		Code:    "internal_error",
		Message: fmt.Sprintf("internal error: %v; this is a bug in Faultline %s, please report it", cause, kernel.Version),
	}
}

// InvalidArgument describes a request that is wrong. The message should say what is accepted.
func InvalidArgument(format string, args ...any) *kernel.Error {
	return &kernel.Error{Code: "invalid_argument", Message: fmt.Sprintf(format, args...)}
}
