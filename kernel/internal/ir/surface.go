package ir

// Surface is what can be asked of a function's body without decoding it.
type Surface struct {
	HasBody bool
	Empty   bool // its body has no statements
	Stub    bool // its body does nothing, or only throws
	Agrees  bool // its body is no more than `return true`
}

func surfaceOf(body *Node) Surface {
	if body == nil {
		return Surface{}
	}
	return Surface{HasBody: true, Empty: len(body.Kids) == 0, Stub: isStub(body), Agrees: returnsTrue(body)}
}

func isStub(body *Node) bool {
	if len(body.Kids) > 2 {
		return false
	}
	work, throws := 0, false
	for _, n := range body.Kids {
		if n != nil && n.Op != String && n.Op != Nil && (len(n.Kids) > 0 || n.Op != Other && n.Op != Block) {
			work, throws = work+1, n.Op == Throw
		}
	}
	return work == 0 || work == 1 && throws
}

func returnsTrue(n *Node) bool {
	for n != nil && len(n.Kids) == 1 && (n.Op == Block || n.Op == Return) {
		n = n.Kids[0]
	}
	return n != nil && n.Op == Bool && n.Text == "true"
}
