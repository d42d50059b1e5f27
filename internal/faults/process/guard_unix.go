//go:build unix

package process

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
)

// guardName is the name under which this program runs as a guard.
const guardName = "faultline-guard"

// The guard is this same program, whether Faultline or a test, so it takes over before main.
func init() {
	if len(os.Args) == 3 && os.Args[0] == guardName {
		signal.Ignore(syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
		standGuard(os.Stdin, os.Args[1], os.Args[2])
		os.Exit(0)
	}
}

// guard is a second process that reads a pipe. The pipe ends only when Faultline does, however it
// does, and then the guard clears up.
type guard struct {
	cmd *exec.Cmd
	mu  sync.Mutex
	to  io.Writer
}

// notice tells the guard of a family that has started, or of one that is gone.
type notice struct {
	Started *family `json:"started,omitempty"`
	Gone    string  `json:"gone,omitempty"`
}

func startGuard(id, dir string) (*guard, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat("/proc/self/exe"); err == nil {
		self = "/proc/self/exe" // still there after an upgrade has replaced the file
	}
	// In a session of its own, it survives a signal to Faultline's whole group.
	cmd := &exec.Cmd{Path: self, Args: []string{guardName, id, dir}, Dir: "/", SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	to, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("the guard that stops services if Faultline is killed could not start: %w", err)
	}
	return &guard{cmd: cmd, to: to}, nil
}

func standGuard(from io.Reader, id, dir string) {
	families := map[string]*family{}
	for decoder := json.NewDecoder(from); ; {
		var n notice
		if decoder.Decode(&n) != nil {
			break
		}
		if delete(families, n.Gone); n.Started != nil {
			families[n.Started.Mark] = n.Started
		}
	}
	for _, f := range families {
		f.kill()
	}
	(&family{Mark: id}).kill() // a program that started in Faultline's last moment
	_ = os.RemoveAll(dir)
}

func (g *guard) tell(n notice) {
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = json.NewEncoder(g.to).Encode(n) // with the guard gone, Faultline still clears up after itself
}

func (g *guard) dismiss() {
	_ = g.cmd.Process.Kill()
	_ = g.cmd.Wait()
}

func (g *guard) launch(cmd *exec.Cmd, start func(*exec.Cmd) error, mark string, unprivileged bool) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if unprivileged {
		cmd.SysProcAttr.Credential = nobody()
	}
	f := &family{Mark: mark, gone: func() { g.tell(notice{Gone: mark}) }}
	// A daemon replaces its standard streams and may overwrite its environment, but seldom closes more.
	pipe := cmd.Stderr.(*os.File)
	cmd.ExtraFiles = []*os.File{pipe}
	if info, err := pipe.Stat(); err == nil {
		f.Pipe = info.Sys().(*syscall.Stat_t).Ino
	}
	if err := start(cmd); err != nil {
		return nil, err
	}
	root, _ := describe(cmd.Process.Pid)
	f.Root, f.Born = cmd.Process.Pid, root.born
	g.tell(notice{Started: f})
	return f, nil
}
