package ir

// TypeNumber counts from 1 the types that a function spells out, and is 0 for any other node. It lets what is
// known of a type be kept without the node. A type at a file's top level has none, nor has one that is a local name.
func (n *Node) TypeNumber() int32 {
	if !n.mayBeNumbered() {
		return 0
	}
	return n.Slot
}

func (n *Node) mayBeNumbered() bool {
	return n.Op == Name && n.Depth == Global || n.Op == Field || n.Op == Index || n.Op == List || n.Op == Binary
}

func (f *Func) numberType(n *Node) {
	if n != nil && f.Index >= 0 && n.mayBeNumbered() && n.Slot == 0 {
		f.Types++
		n.Slot = f.Types
	}
}

func (f *Func) numberSignature() {
	for i := range f.Params {
		if param := &f.Params[i]; !param.Property { // whose type is also its field's
			f.numberType(param.Type)
		}
	}
	for _, result := range f.Results {
		f.numberType(result)
	}
}
