package link

// memo remembers answers. Once the survey has ended its answers are shared by all flows, and what one flow
// adds is its own, so that no flow depends on which ran before it.
type memo[K comparable, V any] struct {
	shared, own map[K]V
}

func (m *memo[K, V]) get(key K) (V, bool) {
	if known, ok := m.shared[key]; ok {
		return known, true
	}
	known, ok := m.own[key]
	return known, ok
}

func (m *memo[K, V]) set(key K, value V) {
	if m.own == nil {
		m.own = map[K]V{}
	}
	m.own[key] = value
}

func (m *memo[K, V]) share() { m.shared, m.own = m.own, nil }

// recent remembers some answers about pairs of names, since flows unfold the same code again and again.
type recent[V any] []recentAnswer[V]

type recentAnswer[V any] struct {
	first, second string
	value         V
	known         bool
}

func (r *recent[V]) answer(first, second string, work func() V) V {
	const size = 1024
	if *r == nil {
		*r = make(recent[V], size)
	}
	a := &(*r)[(sieveBit(first)*37+sieveBit(second))%size]
	if !a.known || a.second != second || a.first != first {
		*a = recentAnswer[V]{first, second, work(), true}
	}
	return a.value
}

// sieve turns away most names that are not in a set, sooner than a map could.
type sieve [8]uint64

func sieveBit(name string) uint {
	n := len(name)
	if n == 0 {
		return 0
	}
	return (uint(n)*131 + uint(name[0])*37 + uint(name[n/2])*11 + uint(name[n-1])) % 512
}

func (s *sieve) add(name string) {
	bit := sieveBit(name)
	s[bit/64] |= 1 << (bit % 64)
}

func (s *sieve) mayHold(name string) bool {
	bit := sieveBit(name)
	return s[bit/64]&(1<<(bit%64)) != 0
}

// settle works out all that is worked out on first use. From here on, nothing changes the program:
// a flow depends on its task and on what is settled, so flows can run in any order, at once, or not at all.
func (p *program) settle() {
	p.surveyed = true
	for _, u := range p.units {
		p.guarded(u, func() { p.settleUnit(u) })
	}
	for _, c := range p.classes {
		for _, f := range c.declared {
			if best := p.better(f.declared, f.learned); best == f.declared || best == f.learned {
				f.best = best
			}
		}
	}
	p.types.share()
	p.named.share()
	p.parsed.share()
	p.changed.share()
	p.resolved.share()
	p.settled = true
}

func (p *program) settleUnit(u *unit) {
	for _, name := range u.imported {
		p.lookup(u, name)
	}
	for _, wildcard := range u.wildcards {
		p.wildcardModule(u, wildcard.Module)
	}
	for _, s := range u.symbols {
		p.valueOf(s)
	}
	for _, c := range u.classes {
		p.implementation(c)
		for _, f := range c.declared {
			p.settleField(f)
		}
	}
	for _, fn := range u.functions {
		p.wrappersOf(fn)
	}
}
