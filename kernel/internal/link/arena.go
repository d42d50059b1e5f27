package link

import (
	"github.com/faultline/faultline/internal/flow"
)

// arena is the memory of one run, which the next run uses again. Nearly all that a run makes dies with it,
// and the collector would spend longer on that than the run itself takes.
//
// What must outlive a run goes through keep, preserve or enqueue, which copy it.
type arena struct {
	values      slab[flow.Value]
	valueLists  slab[*flow.Value]
	members     slab[flow.Member]
	nodes       slab[flow.Node]
	nodeLists   slab[*flow.Node]
	guards      slab[flow.Guard]
	frames      slab[flow.Frame]
	calls       slab[call]
	arguments   slab[argument]
	activations slab[activation]
	envs        slab[env]
	paths       slab[path]
	jumps       slab[jump]
	objects     slab[object]
	closures    slab[closure]
	effects     slab[flow.Effect]
	effectLists slab[*flow.Effect]
	bindings    slab[flow.Binding]
	scopes      slab[flow.Scope]
	promises    slab[flow.Promise]

	adopted map[*flow.Value]*flow.Value
	order   []*flow.Node
}

// newArena returns an arena that is used again, or else one that leaves everything to the collector.
func newArena(reused bool) *arena {
	a := &arena{}
	for _, s := range a.slabs() {
		s.setReused(reused)
	}
	return a
}

// heap serves the runs whose memory is never used again. It has no state.
var heap = newArena(false)

type anySlab interface {
	setReused(bool)
	release()
	surrender()
}

func (a *arena) slabs() [20]anySlab {
	return [...]anySlab{
		&a.values, &a.valueLists, &a.members, &a.nodes, &a.nodeLists, &a.guards, &a.frames,
		&a.calls, &a.arguments, &a.activations, &a.envs, &a.paths, &a.jumps, &a.objects, &a.closures,
		&a.effects, &a.effectLists, &a.bindings, &a.scopes, &a.promises,
	}
}

// borrowArena returns the arena for a run that ends with giveBack.
func (p *program) borrowArena() *arena {
	if p.keepsFlows {
		return heap
	}
	if n := len(p.arenas); n > 0 {
		a := p.arenas[n-1]
		p.arenas = p.arenas[:n-1]
		return a
	}
	return newArena(true)
}

func (p *program) giveBack(r *run) {
	a := r.arena
	if a == heap {
		return
	}
	for _, s := range a.slabs() {
		s.release()
	}
	const mostToClear = 256 // clearing costs as much as the map ever held
	if a.adopted = r.adopted; len(a.adopted) > mostToClear {
		a.adopted = nil
	}
	clear(a.adopted)
	clear(r.flow.Nodes)
	a.order = r.flow.Nodes[:0]
	p.arenas = append(p.arenas, a)
	p.retire(r)
}

// spareRun returns an empty run with an empty flow.
func (p *program) spareRun() *run {
	n := len(p.retired)
	if n == 0 {
		return &run{flow: &flow.Flow{}}
	}
	r := p.retired[n-1]
	p.retired = p.retired[:n-1]
	return r
}

// retire takes a run that nothing refers to any more.
func (p *program) retire(r *run) {
	*r.flow = flow.Flow{}
	*r = run{flow: r.flow}
	p.retired = append(p.retired, r)
}

// slab hands out items from chunks.
type slab[T any] struct {
	last   []T   // the last chunk in use
	taken  int   // of its items
	chunks [][]T // the first is zero past what is in use; the others are cleared when they are taken
	used   int
	reused bool
}

const chunkLength = 128

func (s *slab[T]) setReused(reused bool) { s.reused = reused }

// next returns a zero item.
func (s *slab[T]) next() *T {
	i := s.taken
	if uint(i) >= uint(len(s.last)) {
		return &s.refill(1)[0]
	}
	s.taken++
	return &s.last[i]
}

// hold returns a copy of an item.
func (s *slab[T]) hold(item T) *T {
	held := s.next()
	*held = item
	return held
}

// list returns n zero items.
func (s *slab[T]) list(n int) []T {
	end := s.taken + n
	if end > len(s.last) {
		return s.refill(n)
	}
	s.taken = end
	return s.last[end-n : end : end]
}

func (s *slab[T]) refill(n int) []T {
	if !s.reused || n > chunkLength {
		return make([]T, n)
	}
	if s.used == len(s.chunks) {
		s.chunks = append(s.chunks, make([]T, chunkLength))
	} else if s.used > 0 {
		clear(s.chunks[s.used]) // now, since that also brings it into the processor's cache
	}
	s.last, s.taken = s.chunks[s.used], 0
	s.used++
	return s.list(n)
}

func (s *slab[T]) clone(items []T) []T {
	if len(items) == 0 {
		return nil
	}
	own := s.list(len(items))
	copy(own, items)
	return own
}

// add is append.
func (s *slab[T]) add(items []T, item T) []T {
	items = s.extend(items)
	items[len(items)-1] = item
	return items
}

// extend makes a list one item longer. That item need not be zero.
func (s *slab[T]) extend(items []T) []T {
	if len(items) == cap(items) {
		longer := s.list(max(2, 2*len(items)))
		if len(items) > 0 {
			copy(longer, items)
		}
		return longer[:len(items)+1]
	}
	return items[:len(items)+1]
}

// inUse returns the chunks that hold items. The rest of the last is zero.
func (s *slab[T]) inUse() [][]T { return s.chunks[:s.used] }

// surrender gives up for good the items that are in use.
func (s *slab[T]) surrender() {
	if s.used == 0 {
		return
	}
	if rest := s.last[s.taken:]; len(rest) >= chunkLength/4 {
		s.used--
		s.chunks[s.used] = rest
	} else if s.used < len(s.chunks) {
		clear(s.chunks[s.used])
	}
	s.chunks, s.last, s.taken, s.used = s.chunks[s.used:], nil, 0, 0
}

// release makes the slab ready for another run.
func (s *slab[T]) release() {
	if s.used == 1 {
		clear(s.chunks[0][:s.taken])
	} else if s.used > 1 {
		clear(s.chunks[0])
	}
	s.last, s.taken, s.used = nil, 0, 0
}
