//go:build amd64 || arm64

package seccomp

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// shimName is the argv[0] that makes this program the shim. The other arguments are the socket
// to the supervisor, the syscalls to filter, the program, and the program's own argv.
const shimName = "faultline-seccomp-shim"

// The shim runs in init because a test binary's main is not ours, and because init runs on the
// main thread, whose id and parent-death signal the program must inherit.
func init() {
	const ownArguments = 4
	if len(os.Args) <= ownArguments || os.Args[0] != shimName {
		return
	}
	socket, err := strconv.Atoi(os.Args[1])
	if err == nil {
		err = shim(socket, strings.Split(os.Args[2], ","), os.Args[3], os.Args[ownArguments:])
		_, _ = unix.Write(socket, []byte(err.Error())) // if nobody listens, the status must do
	}
	os.Exit(127)
}

// shim returns only if it fails.
func shim(socket int, syscalls []string, program string, argv []string) error {
	runtime.LockOSThread()
	// Until the supervisor has the listener, a filtered call by the runtime would wait for ever.
	debug.SetGCPercent(-1)
	unix.CloseOnExec(socket)

	// The message that hands the listener over must itself get past the filter. It is known by a
	// number in an argument that sendmsg does not have.
	const pass = 0x666c746c
	filter := buildFilter(syscalls, pass)
	rights, payload := unix.UnixRights(0), []byte{0}
	message := unix.Msghdr{Iov: &unix.Iovec{Base: &payload[0], Len: 1}, Iovlen: 1, Control: &rights[0]}
	message.SetControllen(len(rights))

	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("cannot give up privileges: %w", err)
	}
	listener, errno := setFilter(filter, unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
	if errno == unix.EINVAL {
		// Before Linux 5.19 a signal interrupts a call that waits for us.
		listener, errno = setFilter(filter, 0)
	}
	if errno != 0 {
		return fmt.Errorf("the system refused a seccomp filter (%w); a sandbox may forbid it, or have its own listener", errno)
	}
	binary.NativeEndian.PutUint32(rights[unix.CmsgLen(0):], uint32(listener))
	if _, _, errno := unix.RawSyscall6(unix.SYS_SENDMSG, uintptr(socket), uintptr(unsafe.Pointer(&message)), 0, 0, 0, pass); errno != 0 {
		os.Exit(127) // reporting it could block on the filter
	}
	return fmt.Errorf("cannot run %s: %w", program, syscall.Exec(program, argv, os.Environ()))
}

func setFilter(filter []unix.SockFilter, flags uintptr) (uintptr, unix.Errno) {
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	listener, _, errno := unix.RawSyscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER,
		unix.SECCOMP_FILTER_FLAG_NEW_LISTENER|flags, uintptr(unsafe.Pointer(&program)))
	return listener, errno
}

// buildFilter returns a BPF program that notifies us of the named calls, and allows the rest.
func buildFilter(syscalls []string, pass uint32) []unix.SockFilter {
	// Offsets in the kernel's seccomp_data. Both architectures are little-endian.
	const numberAt, archAt, sixthArgumentAt = 0, 4, 56
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skip := func(value uint32, ifEqual, otherwise uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: ifEqual, Jf: otherwise}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW}
	notify := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_USER_NOTIF}
	arch := uint32(unix.AUDIT_ARCH_X86_64)
	if runtime.GOARCH == "arm64" {
		arch = unix.AUDIT_ARCH_AARCH64
	}
	filter := []unix.SockFilter{
		load(archAt), skip(arch, 1, 0), allow,
		load(numberAt), skip(unix.SYS_SENDMSG, 0, 3), load(sixthArgumentAt), skip(pass, 0, 1), allow,
		load(numberAt),
	}
	for _, c := range calls {
		if c.number() != absent && slices.Contains(syscalls, c.name) {
			filter = append(filter, skip(uint32(c.number()), 0, 1), notify)
		}
	}
	return append(filter, allow)
}

func (c *call) number() int32 {
	if runtime.GOARCH == "arm64" {
		return c.arm64
	}
	return c.amd64
}
