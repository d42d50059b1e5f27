// Package process runs programs so that nothing they start outlives them, or Faultline.
package process

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// ownerVariable marks every process of a Keeper, and passes to what they start.
const ownerVariable = "FAULTLINE_OWNER"

// Keeper owns processes and a temporary folder. If Faultline dies, even by SIGKILL, both go too.
type Keeper struct {
	id      string
	dir     string
	guard   *guard
	started atomic.Int64
}

// NewKeeper returns a keeper, which must be closed. It creates dir, a path from TempPath.
func NewKeeper(dir string) (*Keeper, error) {
	// Others may pass through, since a service may run as another user, but may not look.
	if err := os.Mkdir(dir, 0o700); err != nil {
		return nil, err
	}
	k := &Keeper{id: rand.Text(), dir: dir}
	err := openToUnprivileged(dir)
	if err == nil {
		k.guard, err = startGuard(k.id, dir)
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	return k, nil
}

// Close removes the folder. Its processes must have been stopped.
func (k *Keeper) Close() error {
	defer k.guard.dismiss()
	return os.RemoveAll(k.dir)
}

// Options describe a program to run.
type Options struct {
	Path      string
	Args, Env []string
	Dir       string
	// Unprivileged runs the program as nobody if Faultline is root, and changes nothing otherwise.
	Unprivileged bool
	// OnLine, if set, hears each line of "stdout" and "stderr".
	OnLine func(stream, line string)
	// Start, if set, starts the command in place of its own Start method.
	Start func(*exec.Cmd) error
}

// Process is a program with all that it has started.
type Process struct {
	cmd     *exec.Cmd
	family  *family
	exited  chan struct{}
	pipes   []*os.File
	reading sync.WaitGroup
	finish  sync.Once

	mu      sync.Mutex
	tail    []string
	printed int
}

// Start runs a program. The caller must Stop or Kill it, even after it has exited.
func (k *Keeper) Start(options Options) (*Process, error) {
	mark := fmt.Sprintf("%s/%d/", k.id, k.started.Add(1))
	cmd := exec.Command(options.Path, options.Args...)
	cmd.Dir = options.Dir
	cmd.Env = append(append(cmd.Environ(), options.Env...), ownerVariable+"="+mark)
	p := &Process{cmd: cmd, exited: make(chan struct{})}

	// Pipes of our own, since exec's would make Wait last as long as any grandchild.
	var writers []*os.File
	for _, stream := range []string{"stdout", "stderr"} {
		r, w, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		defer w.Close()
		writers, p.pipes = append(writers, w), append(p.pipes, r)
		p.reading.Go(func() { p.read(r, stream, options.OnLine) })
	}
	cmd.Stdout, cmd.Stderr = writers[0], writers[1]

	start := options.Start
	if start == nil {
		start = (*exec.Cmd).Start
	}
	var err error
	if p.family, err = k.guard.launch(cmd, start, mark, options.Unprivileged); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // Exit reads the outcome from ProcessState
		close(p.exited)
	}()
	return p, nil
}

func (p *Process) read(pipe *os.File, stream string, onLine func(stream, line string)) {
	const longestLine, longestKept, linesKept = 64 << 10, 400, 20
	defer pipe.Close()
	reader := bufio.NewReaderSize(pipe, longestLine)
	for {
		raw, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		line := strings.ToValidUTF8(string(raw), "\uFFFD")
		if onLine != nil {
			onLine(stream, line)
		}
		p.mu.Lock()
		p.printed++
		p.tail = append(p.tail[max(0, len(p.tail)+1-linesKept):], fmt.Sprintf("%.*s", longestKept, line))
		p.mu.Unlock()
	}
}

// Exited is closed when the program itself has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Exit says how the program ended. Call it once Exited is closed.
func (p *Process) Exit() (clean bool, how string) {
	return p.cmd.ProcessState.Success(), p.cmd.ProcessState.String()
}

// Alive says whether the program, or anything that it started, still runs.
func (p *Process) Alive() bool { return p.family.alive() }

// Output returns the last lines printed after the first skip, and how many were printed in all. It
// is whole only after Stop or Kill.
func (p *Process) Output(skip int) (lines []string, printed int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return append(lines, p.tail[len(p.tail)-min(len(p.tail), p.printed-skip):]...), p.printed
}

// Stop sends SIGTERM, and kills whatever is left once the program has exited or grace has passed.
func (p *Process) Stop(grace time.Duration) {
	select {
	case <-p.exited:
	default:
		p.family.terminate()
		select {
		case <-p.exited:
		case <-time.After(grace):
		}
	}
	p.Kill()
}

// Kill sends SIGKILL to the program and all that it started, and returns when they are gone.
func (p *Process) Kill() {
	p.finish.Do(func() {
		p.family.kill()
		<-p.exited
		// A pipe that was handed to a stranger would never end.
		cutOff := time.AfterFunc(time.Second, func() {
			for _, pipe := range p.pipes {
				pipe.Close()
			}
		})
		p.reading.Wait()
		cutOff.Stop()
	})
}
