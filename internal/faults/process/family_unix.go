//go:build unix

package process

import (
	"os"
	"sync"
	"syscall"
	"time"
)

// entry is one live process of the machine.
type entry struct {
	pid, parent, group int
	// born tells a process from a later one with the same id.
	born uint64
}

// family finds what a program started. A process group is not enough: PostgreSQL's children each
// start a session, and a daemon also leaves its parent. So a process belongs if it is in the group,
// if its parent belongs, or if it inherited the mark or the output pipe.
type family struct {
	Root int    `json:"root"`
	Born uint64 `json:"born"`
	Mark string `json:"mark"`
	Pipe uint64 `json:"pipe"`

	mu    sync.Mutex
	known map[int]uint64
	gone  func()
}

func (f *family) members() []int {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.known == nil {
		f.known = map[int]uint64{}
	}
	table := processTable()
	group := f.Root
	children := map[int][]entry{}
	for _, e := range table {
		children[e.parent] = append(children[e.parent], e)
		if e.pid == f.Root && e.born != f.Born {
			group = 0 // the id has passed to a stranger
		}
	}
	var pids []int
	self, found := os.Getpid(), map[int]bool{}
	var add func(entry)
	add = func(e entry) {
		if found[e.pid] || e.pid == self {
			return
		}
		found[e.pid], f.known[e.pid], pids = true, e.born, append(pids, e.pid)
		for _, child := range children[e.pid] {
			add(child)
		}
	}
	for _, e := range table {
		born, known := f.known[e.pid]
		switch {
		case found[e.pid], e.born < f.Born:
		case known && born == e.born, group != 0 && e.group == group:
			add(e)
		// Between fork and exec, any child of ours holds every pipe.
		case e.parent != self && inherited(e.pid, f.Mark, f.Pipe):
			add(e)
		}
	}
	return pids
}

func (f *family) alive() bool { return len(f.members()) > 0 }

func (f *family) terminate() {
	if f.alive() { // which also notes each child while its parent is there to lead to it
		_ = syscall.Kill(-f.Root, syscall.SIGTERM)
	}
}

func (f *family) kill() {
	// The bound is for a process that cannot die, such as one stuck on a dead disk.
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		pids := f.members()
		if len(pids) == 0 {
			break
		}
		// Stopped first, none can react to the death of another.
		for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
			for _, pid := range pids {
				_ = syscall.Kill(pid, signal)
			}
		}
	}
	if f.gone != nil {
		f.gone()
	}
}
