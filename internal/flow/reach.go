package flow

import "slices"

// Reach is a set of nodes, by ID.
type Reach []bool

// Has reports whether n is in the set.
func (r Reach) Has(n *Node) bool { return n != nil && n.ID < len(r) && r[n.ID] }

// Walk says which paths a search may take. Paths are never listed, only the nodes on them.
type Walk struct {
	Stop    func(*Node) bool // such a node is reached but not passed
	Errors  bool             // later effects may fail too
	Repeats bool             // loops may go round again
}

// After returns what can run once n, and all else that its call does, has gone well.
func (f *Flow) After(n *Node, walk Walk) Reach {
	return f.search(n.Next, walk, func(g *Guard) bool {
		return g.Holds && n.Effect != nil && slices.Contains(g.Errors, n.Effect) &&
			!slices.ContainsFunc(g.Errors, func(other *Effect) bool { return other.Site != n.Site && !Excludes(other.Guard, n.Guard) })
	})
}

// AfterFailure returns what can run once e has failed.
func (f *Flow) AfterFailure(e *Effect, walk Walk) Reach {
	start := e.Next
	if e.Fail != nil {
		start = []*Node{e.Fail}
	}
	return f.search(start, walk, func(g *Guard) bool {
		return !g.Holds && g.Class == AnyError && slices.Contains(g.Errors, e)
	})
}

func (f *Flow) search(start []*Node, walk Walk, impossible func(*Guard) bool) Reach {
	reach := make(Reach, len(f.Nodes))
	queue := append(make([]*Node, 0, 64), start...)
	for len(queue) > 0 {
		n := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if reach[n.ID] || n.Step == Assume && n.Guard.OnError && impossible(n.Guard) {
			continue
		}
		reach[n.ID] = true
		if walk.Stop != nil && walk.Stop(n) {
			continue
		}
		if n.Step == Repeat && !walk.Repeats {
			queue = append(queue, n.onward()...)
			continue
		}
		for _, next := range n.Next { //nolint:staticcheck // mostly one, too few to repay a copy
			queue = append(queue, next)
		}
		if walk.Errors && n.Fail != nil && n.Step != Join {
			queue = append(queue, n.Fail)
		}
	}
	return reach
}

// onward is where a loop's last round goes from its end.
func (n *Node) onward() []*Node {
	next := slices.DeleteFunc(slices.Clone(n.Next), func(to *Node) bool { return to == n.Loop.Head })
	if n.Loop.After != nil {
		next = append(next, n.Loop.After)
	}
	return next
}

// Precedes reports whether b can run after a has gone well, in the same round of any loop.
func (f *Flow) Precedes(a, b *Node) bool {
	if a.ID >= b.ID {
		return false
	}
	return f.After(a, Walk{Stop: func(n *Node) bool { return n == b }}).Has(b)
}

// Dominates reports whether every path to b goes through a.
func (f *Flow) Dominates(a, b *Node) bool {
	if a.ID >= b.ID {
		return false
	}
	around := Walk{Errors: true, Repeats: true, Stop: func(n *Node) bool { return n == a }}
	return !f.search(f.Nodes[:1], around, func(*Guard) bool { return false }).Has(b)
}

// Guards lists the conditions that held on the way to n, innermost first.
func (n *Node) Guards() []*Guard {
	var guards []*Guard
	for g := n.Guard; g != nil; g = g.Outer {
		guards = append(guards, g)
	}
	return guards
}

// Failed reports whether the guard says that an error occurred.
func (g *Guard) Failed() bool { return g.OnError && g.Holds }

// Reads reports whether the guard tests what e returned, or whether it found anything.
func (g *Guard) Reads(e *Effect) bool {
	if g.OnError {
		return (g.Class == Absent || g.Class == Conflict) && slices.Contains(g.Errors, e)
	}
	return g.Node.ID > e.ID && slices.Contains(g.traced().deciding, e)
}

// sources is the effects that a condition came from.
type sources struct {
	deciding []*Effect // those that FindDeciding meets
	met      []*Effect // those that Find meets, once pending is nil
	pending  *Value
}

// data returns the effects that Find meets. Only a loop asks, so the search waits until then.
func (s *sources) data() []*Effect {
	s.pending.Find(func(x *Value) bool {
		s.met = appendEffect(s.met, x.Effect)
		return false
	})
	s.pending = nil
	return s.met
}

// traced searches a finished flow's condition once, since every effect before it is asked about.
func (g *Guard) traced() *sources {
	if g.sources == nil {
		g.sources = sourcesOf(g.Cond)
	}
	return g.sources
}

func sourcesOf(v *Value) *sources {
	var s sources
	chosen := false
	v.FindDeciding(func(x *Value) bool {
		chosen = chosen || x.Op == Choice
		s.deciding = appendEffect(s.deciding, x.Effect)
		return false
	})
	if chosen {
		s.pending = v
	} else {
		s.met = s.deciding
	}
	return &s
}

func appendEffect(effects []*Effect, e *Effect) []*Effect {
	if e == nil {
		return effects
	}
	return append(effects, e)
}

// DecidedBy returns the guard through which e's result decides whether n runs, or nil.
func (n *Node) DecidedBy(e *Effect) *Guard {
	for g := n.Guard; g != nil && g.Node.ID > e.ID; g = g.Outer {
		if g.Reads(e) {
			return g
		}
	}
	return nil
}

// OnFailure returns the innermost guard that says that n runs because of an error, or nil.
// Finding nothing, and losing a race, are answers and not failures.
func (n *Node) OnFailure() *Guard {
	for g := n.Guard; g != nil; g = g.Outer {
		if g.Failed() {
			if g.Class == Absent || g.Class == Conflict {
				return nil
			}
			return g
		}
	}
	return nil
}

// OnFailureOf returns the guard that says that n runs because e failed, or nil.
func (n *Node) OnFailureOf(e *Effect) *Guard {
	for g := n.Guard; g != nil; g = g.Outer {
		if g.Failed() && slices.Contains(g.Errors, e) {
			return g
		}
	}
	return nil
}

// Meet returns the innermost call that holds all the nodes.
func Meet(nodes ...*Node) *Frame {
	common := nodes[0].Frame
	for _, n := range nodes[1:] {
		other := n.Frame
		for common != other {
			if common.Depth >= other.Depth {
				common = common.Parent
			} else {
				other = other.Parent
			}
		}
	}
	return common
}

// In returns the line of frame through which n is reached.
func (n *Node) In(frame *Frame) Site {
	site := n.Site
	for at := n.Frame; at != frame && at.Parent != nil; at = at.Parent {
		site = at.Call
	}
	return site
}

// Apart returns how many calls lie between the deeper of two nodes and the function that holds both.
func Apart(a, b *Node) int { return max(a.Frame.Depth, b.Frame.Depth) - Meet(a, b).Depth }

// Under reports whether n runs during this call.
func (n *Node) Under(frame *Frame) bool {
	at := n.Frame
	for at != nil && at.Depth > frame.Depth {
		at = at.Parent
	}
	return at == frame
}

// CommonGuard returns the innermost condition that holds under both guards, or nil.
func CommonGuard(a, b *Guard) *Guard {
	for a != b {
		if a == nil || b == nil {
			return nil
		}
		if a.Depth >= b.Depth {
			a = a.Outer
		} else {
			b = b.Outer
		}
	}
	return a
}

// Excludes reports whether two guards cannot both hold.
func Excludes(a, b *Guard) bool {
	common := CommonGuard(a, b)
	if common == a || common == b {
		return false
	}
	for ; ; a = a.Outer {
		if a.Rival != nil && CommonGuard(a.Rival, b) == a.Rival {
			return true
		}
		if a.Outer == common {
			break
		}
	}
	for b.Outer != common {
		b = b.Outer
	}
	return a.Cond == b.Cond && a.Holds != b.Holds
}
