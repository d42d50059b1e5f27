package lower

import "github.com/faultline/faultline/kernel/internal/ir"

// Recycler lends memory to files that are needed only for a moment. A nil Recycler gives new memory.
type Recycler struct {
	nodeRoom room[ir.Node]
	kidRoom  room[*ir.Node]
	useRoom  room[use]
}

// Reset takes back all that was lent. The files that were built with it must not be used again.
func (r *Recycler) Reset() {
	r.nodeRoom.reset()
	r.kidRoom.reset()
	r.useRoom.reset()
}

func (r *Recycler) nodes(count int) []ir.Node {
	if r == nil {
		return make([]ir.Node, count)
	}
	return r.nodeRoom.take(count)
}

func (r *Recycler) kids(count int) []*ir.Node {
	if r == nil {
		return make([]*ir.Node, count)
	}
	return r.kidRoom.take(count)
}

func (r *Recycler) uses(count int) []use {
	if r == nil {
		return make([]use, 0, count)
	}
	return r.useRoom.take(count)[:0]
}

// room is zero past its length.
type room[T any] []T

func (r *room[T]) take(count int) []T {
	if len(*r)+count > cap(*r) {
		*r = make([]T, 0, 2*cap(*r)+count)
	}
	end := len(*r) + count
	*r = (*r)[:end]
	return (*r)[end-count : end : end]
}

func (r *room[T]) reset() {
	clear(*r)
	*r = (*r)[:0]
}
