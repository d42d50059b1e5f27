//go:build amd64 || arm64

package seccomp

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Supported returns nil if this system has syscall faults, and otherwise says why not.
func Supported() error {
	var system unix.Utsname
	if err := unix.Uname(&system); err != nil {
		return fmt.Errorf("%w: %w", ErrUnsupported, err)
	}
	release := unix.ByteSliceToString(system.Release[:])
	var major, minor int
	if _, err := fmt.Sscanf(release, "%d.%d", &major, &minor); err == nil && (major < 5 || major == 5 && minor < 5) {
		return fmt.Errorf("%w, and this is Linux %s; use proxy faults, or a newer kernel", ErrUnsupported, release)
	}
	return nil
}

func (s *Supervisor) start(cmd *exec.Cmd) error {
	if cmd.Err != nil {
		return cmd.Err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return fmt.Errorf("cannot make a socket for the seccomp shim: %w", err)
	}
	ours, theirs := os.NewFile(uintptr(pair[0]), "shim"), os.NewFile(uintptr(pair[1]), "shim")
	defer ours.Close()

	const firstExtraFile = 3
	path, args, files := cmd.Path, cmd.Args, cmd.ExtraFiles
	cmd.Args = append([]string{shimName, strconv.Itoa(firstExtraFile + len(files)), strings.Join(s.filtered, ","), path}, args...)
	if len(args) == 0 {
		cmd.Args = append(cmd.Args, path)
	}
	// This name works even if our binary was replaced, or lies where cmd's user may not look.
	cmd.Path, cmd.ExtraFiles = "/proc/self/exe", append(slices.Clone(files), theirs)
	err = cmd.Start()
	cmd.Path, cmd.Args, cmd.ExtraFiles = path, args, files
	theirs.Close()
	if err != nil {
		return fmt.Errorf("cannot start the seccomp shim for %s: %w", path, err)
	}
	if err := s.adopt(ours, pair[0]); err != nil {
		// The shim's own fate adds nothing to err.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return err
	}
	return nil
}

// adopt takes the listener from the shim, and waits until the shim has become the program.
func (s *Supervisor) adopt(shim *os.File, socket int) error {
	text, control := make([]byte, 1024), make([]byte, unix.CmsgSpace(4))
	n, controlLen, _, _, err := unix.Recvmsg(socket, text, control, unix.MSG_CMSG_CLOEXEC)
	for errors.Is(err, unix.EINTR) {
		n, controlLen, _, _, err = unix.Recvmsg(socket, text, control, unix.MSG_CMSG_CLOEXEC)
	}
	if err != nil {
		return fmt.Errorf("cannot hear the seccomp shim: %w", err)
	}
	messages, err := unix.ParseSocketControlMessage(control[:controlLen])
	if err != nil || len(messages) != 1 {
		return fmt.Errorf("the seccomp shim ended without setting its filter: %s", text[:n])
	}
	fds, err := unix.ParseUnixRights(&messages[0])
	if err != nil {
		return fmt.Errorf("the seccomp shim sent no listener: %w", err)
	}
	l := &listener{Supervisor: s, fd: fds[0], shim: socket}
	if err := l.serve(); err != nil {
		return err
	}
	// The socket closes on exec. If that fails, the shim says why.
	failure, err := io.ReadAll(shim)
	l.mu.Lock()
	l.shim = absent
	l.mu.Unlock()
	if len(failure) > 0 {
		return errors.New(string(failure))
	}
	return err
}

// The kernel's seccomp_notif and seccomp_notif_resp.
type (
	notification struct {
		id         uint64
		pid, flags uint32
		number     int32
		arch       uint32
		pointer    uint64
		args       [6]uint64
	}
	verdict struct {
		id    uint64
		value int64
		errno int32
		flags uint32
	}
)

// A listener answers for one filter: one started process and its descendants.
type listener struct {
	*Supervisor
	fd      int
	delayed sync.WaitGroup

	mu   sync.Mutex
	shim int // the socket to the shim, while it may still be running
}

// serve answers in the background, until the last process has gone or the supervisor closes.
func (l *listener) serve() error {
	stop, err := unix.Eventfd(0, unix.EFD_CLOEXEC)
	if err != nil {
		unix.Close(l.fd)
		return fmt.Errorf("cannot supervise syscalls: %w", err)
	}
	// Wakes the two sides on one CPU, which makes a call several times cheaper. Linux 6.6 has it.
	_ = unix.IoctlSetInt(l.fd, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	done := make(chan struct{})
	l.running.Go(func() {
		defer close(done)
		l.receive(stop)
		l.delayed.Wait()
	})
	l.running.Go(func() {
		select {
		case <-l.closed:
			_, _ = unix.Write(stop, []byte{1, 0, 0, 0, 0, 0, 0, 0}) // an eventfd at zero takes any write
			<-done
		case <-done:
		}
		unix.Close(stop)
		unix.Close(l.fd)
	})
	return nil
}

func (l *listener) receive(stop int) {
	watched := []unix.PollFd{{Fd: int32(l.fd), Events: unix.POLLIN}, {Fd: int32(stop), Events: unix.POLLIN}}
	for {
		_, err := unix.Poll(watched, -1)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil || watched[1].Revents != 0 || watched[0].Revents&(unix.POLLHUP|unix.POLLNVAL) != 0 {
			return
		}
		// Receiving fails if the caller was killed or interrupted since the poll.
		var n notification
		if watched[0].Revents&unix.POLLIN != 0 && l.ioctl(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&n)) == 0 {
			l.decide(&n)
		}
	}
}

func (l *listener) decide(n *notification) {
	c := &calls[slices.IndexFunc(calls, func(c call) bool { return c.number() == n.number })]
	var rule *Active
	var path string
	if l.watches(c.name) && !l.shimRuns() {
		if path = n.path(c.operand); !isWakeUp(n, c, path) {
			rule = l.choose(c.name, path)
		}
	}
	if rule == nil {
		l.reply(n.id, 0)
		return
	}
	l.config.OnEvent(Event{Time: time.Now(), PID: int(n.pid), Syscall: c.name, Family: c.family, Path: path, Decision: rule.Rule.decision(), Rule: rule})
	switch rule.Rule.Action {
	case Deny:
		l.reply(n.id, errnos[strings.ToUpper(rule.Rule.Errno)])
	case Delay:
		l.delayed.Go(func() {
			select {
			case <-time.After(rule.Rule.Delay):
			case <-l.closed:
			}
			l.reply(n.id, 0)
		})
	default:
		l.reply(n.id, 0)
	}
}

// shimRuns asks the socket itself, since the program's first call may come before adopt has seen
// the socket close.
func (l *listener) shimRuns() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shim == absent {
		return false
	}
	socket := []unix.PollFd{{Fd: int32(l.shim)}}
	for {
		if _, err := unix.Poll(socket, 0); !errors.Is(err, unix.EINTR) {
			return socket[0].Revents&unix.POLLHUP == 0
		}
	}
}

// reply fails the call with errno, or lets it run if that is zero.
func (l *listener) reply(id uint64, errno int32) {
	v := verdict{id: id, errno: -errno}
	if errno == 0 {
		v.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	// Any other error means that the caller no longer waits.
	for l.ioctl(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&v)) == unix.EINTR {
		continue
	}
}

func (l *listener) ioctl(request uintptr, argument unsafe.Pointer) unix.Errno {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(l.fd), request, uintptr(argument))
	return errno
}
