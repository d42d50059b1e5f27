package faults

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

const (
	maxBranches = 1000
	// maxOrdered is the most functions whose every order may be run: six have 720.
	maxOrdered = 6
)

// choice is which of several orders one call of parallel takes in this run.
type choice struct{ taken, among int }

// nextChoices returns the choices of the next run, counting like an odometer, or nil after the last.
func nextChoices(made []choice) []choice {
	for i, c := range slices.Backward(made) {
		if c.taken+1 < c.among {
			return append(slices.Clone(made[:i]), choice{c.taken + 1, c.among})
		}
	}
	return nil
}

func parallel(c *call) (starlark.Value, error) {
	var lists many[many[starlark.Callable]]
	if err := lists.Unpack(c.rest(0)); err != nil {
		return nil, c.errorf("%w; to pass a call, write lambda: before it", err)
	}
	branches := slices.Concat(lists...)
	interleavings := word("1")
	if err := c.unpack("interleavings?", &interleavings); err != nil {
		return nil, err
	}
	if interleavings == "1" {
		return c.together(branches)
	}
	orders, err := countOrders(string(interleavings), len(branches))
	if err != nil {
		return nil, c.errorf("%w", err)
	}
	results := make([]starlark.Value, len(branches))
	for _, i := range c.run.chooseOrder(len(branches), orders) {
		if results[i], err = c.call(branches[i]); err != nil {
			return nil, err
		}
	}
	return starlark.NewList(results), nil
}

func countOrders(interleavings string, branches int) (int, error) {
	if branches > maxOrdered {
		return 0, fmt.Errorf("%d functions have too many orders to try; the most is %d", branches, maxOrdered)
	}
	if strings.EqualFold(interleavings, "all") {
		return factorial(branches), nil
	}
	if n, err := strconv.Atoi(interleavings); err == nil && n > 0 {
		return min(n, factorial(branches)), nil
	}
	return 0, fmt.Errorf(`interleavings is a positive number or "all", not %q`, interleavings)
}

func factorial(n int) int {
	if n < 2 {
		return 1
	}
	return n * factorial(n-1)
}

// chooseOrder follows the choices that this run was given, and takes the first order at any new one.
func (r *run) chooseOrder(branches, orders int) (order []int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.orders) == len(r.choices) {
		r.choices = append(r.choices, choice{0, orders})
	}
	rank := r.choices[len(r.orders)].taken % factorial(branches)
	var left []int
	for i := range branches {
		left = append(left, i)
	}
	var numbers []string
	for len(left) > 0 {
		block := factorial(len(left) - 1)
		i := rank / block
		order, numbers = append(order, left[i]), append(numbers, strconv.Itoa(left[i]+1))
		left, rank = slices.Delete(left, i, i+1), rank%block
	}
	r.orders = append(r.orders, strings.Join(numbers, ","))
	return order
}

func (c *call) together(branches []starlark.Callable) (starlark.Value, error) {
	defer c.run.branches.Add(-int64(len(branches)))
	if c.run.branches.Add(int64(len(branches))) > maxBranches {
		return nil, c.errorf("more than %d functions would run at once", maxBranches)
	}
	results, failures := make([]starlark.Value, len(branches)), make([]error, len(branches))
	c.wait(func() {
		var all sync.WaitGroup
		for i, branch := range branches {
			all.Go(func() {
				failures[i] = c.enter(c.ctx, func(t *thread) (err error) {
					results[i], err = t.call(branch)
					return err
				})
				if failures[i] != nil && c.interrupted() == nil {
					c.run.end(failures[i]) // now, since another branch may be waiting for this one
				}
			})
		}
		all.Wait()
	})
	for _, err := range failures {
		if err != nil {
			return nil, err
		}
	}
	return starlark.NewList(results), nil
}
