package ir

import "sync"

// Outline lists the names in a file's code, so that the linker need not walk it. A list may repeat a name.
type Outline struct {
	Mentions []string // of members, and of globals that are used
	Owners   []string // globals that have a member read, or are a call's first argument
	Keys     []string // of keyword arguments and entries
}

// nameList leaves out most repeats, far more cheaply than a map could.
type nameList struct {
	names  []string
	recent [512]int32 // places in names, from 1
}

func (l *nameList) add(name string) {
	n := len(name)
	if n == 0 {
		l.names = append(l.names, name)
		return
	}
	place := &l.recent[(n*131+int(name[0])*37+int(name[n/2])*11+int(name[n-1]))%len(l.recent)]
	if *place == 0 || l.names[*place-1] != name {
		l.names = append(l.names, name)
		*place = int32(len(l.names))
	}
}

type outliner struct {
	mentions, owners, keys nameList
	fn                     *Func
}

var outliners = sync.Pool{New: func() any { return new(outliner) }}

func (o *outliner) release() {
	for _, l := range [...]*nameList{&o.mentions, &o.owners, &o.keys} {
		clear(l.names)
		*l = nameList{names: l.names[:0]}
	}
	o.fn = nil
	outliners.Put(o)
}

// list returns the names, or nil if there are none.
func (l *nameList) list() []string { return append([]string(nil), l.names...) }

// Finish works out the file's Outline and Landmarks, each function's Surface, and which are Recursive.
func (f *File) Finish() *File {
	o := outliners.Get().(*outliner)
	defer o.release()
	o.fn = f.Body
	o.visit(f.Body.Body)
	for _, o.fn = range f.Funcs {
		o.fn.numberSignature()
		o.visit(o.fn.Body)
		o.fn.Surface = surfaceOf(o.fn.Body)
	}
	f.Body.Surface, f.Landmarks = surfaceOf(f.Body.Body), landmarksOf(f)
	f.Outline = Outline{o.mentions.list(), o.owners.list(), o.keys.list()}
	return f
}

func (o *outliner) visit(n *Node) {
	if n == nil {
		return
	}
	switch n.Op {
	case Name:
		if n.Depth == Global && !n.Declare {
			o.mentions.add(n.Text)
		}
	case Field:
		o.mentions.add(n.Text)
		o.noteOwner(n.Kid(0))
	case Call:
		o.noteOwner(n.Kid(1)) // as in (function (w) { ... })(window)
		o.fn.Recursive = o.fn.Recursive || o.fn.isNamedBy(n.Kid(0))
		if callee := n.Kid(0); callee != nil && callee.Op == Name && (callee.Text == "make" || callee.Text == "new") {
			o.fn.numberType(n.Kid(1))
		}
	case Assign:
		o.fn.numberType(n.Kid(2))
	case Cast:
		o.fn.numberType(n.Kid(1))
	case Composite:
		o.fn.numberType(n.Kid(0))
	case Named:
		o.keys.add(n.Text)
	default:
	}
	for _, kid := range n.Kids {
		o.visit(kid)
	}
}

func (o *outliner) noteOwner(n *Node) {
	if n != nil && n.Op == Name && n.Depth == Global {
		o.owners.add(n.Text)
	}
}

func (f *Func) isNamedBy(callee *Node) bool {
	return f.Name != "" && callee != nil && callee.Text == f.Name &&
		(callee.Op == Name || f.HasSelf && callee.Kid(0) != nil && callee.Kid(0).Text == f.Params[0].Name)
}
