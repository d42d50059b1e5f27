package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/cache"
)

type cost struct {
	cpu, wall time.Duration
	peak      int64 // bytes
}

// trial runs a program once.
type trial func() (cost, error)

func program(name string, args ...string) trial {
	return func() (cost, error) {
		cmd, start := exec.Command(name, args...), time.Now()
		cmd.Stderr = os.Stderr
		if err := cmd.Run(); err != nil {
			return cost{}, fmt.Errorf("%s: %w", strings.Join(cmd.Args, " "), err)
		}
		return costOf(cmd, start), nil
	}
}

func costOf(ended *exec.Cmd, start time.Time) cost {
	state := ended.ProcessState
	return cost{state.UserTime() + state.SystemTime(), time.Since(start), peakMemory(state)}
}

func review(path string) trial {
	return program(*faultline, "review", "--fail-on", "never", "--format", "json", path)
}

// coldReview starts with an empty cache, and so pays for filling it.
func coldReview(path string) trial {
	return func() (cost, error) {
		if err := os.RemoveAll(os.Getenv(cache.FolderVariable)); err != nil {
			return cost{}, err
		}
		return review(path)()
	}
}

func (s *subject) scan(path string) trial {
	return program(*astGrep, "scan", "--rule", s.rules, "--json=stream", path)
}

// race runs two trials in turn, so that a busy machine slows both alike.
func race(runs int, first, second trial) (a, b []cost, err error) {
	for range max(runs, 1) {
		one, err := first()
		if err != nil {
			return nil, nil, err
		}
		other, err := second()
		if err != nil {
			return nil, nil, err
		}
		a, b = append(a, one), append(b, other)
	}
	return a, b, nil
}

func median(costs []cost) cost { return percentile(costs, 50) }

func percentile(costs []cost, percent int) cost {
	by := func(of func(cost) int64) cost {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(of(a), of(b)) })
		return costs[(len(costs)-1)*percent/100]
	}
	return cost{
		cpu:  by(func(c cost) int64 { return int64(c.cpu) }).cpu,
		wall: by(func(c cost) int64 { return int64(c.wall) }).wall,
		peak: by(func(c cost) int64 { return c.peak }).peak,
	}
}

func ratio(ours, theirs time.Duration) string {
	return fmt.Sprintf("%.2f× (%.1f ms against %.1f ms)", float64(ours)/float64(theirs), ours.Seconds()*1e3, theirs.Seconds()*1e3)
}
