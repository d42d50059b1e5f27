package ir

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/wire"
)

// Landmarks are the lines on which a file's declarations start, in order. The cache counts lines from them,
// so that an edit inside or between some declarations leaves what is known of the others true.
type Landmarks []int32

// Locate returns how many landmarks a line has reached, and how far it is past the last of them.
func (l Landmarks) Locate(line int32) (reached int, past int32) {
	reached, _ = slices.BinarySearch(l, line+1)
	return reached, line - l.Line(reached, 0)
}

// Line undoes Locate.
func (l Landmarks) Line(reached int, past int32) int32 {
	if reached <= 0 || reached > len(l) {
		return past
	}
	return l[reached-1] + past
}

// Write writes a span of lines.
func (l Landmarks) Write(w *wire.Writer, first, last int32) {
	reached, past := l.Locate(first)
	w.Int(reached)
	w.Int(int(past))
	if last < first || reached < len(l) && last >= l[reached] {
		reached, past = l.Locate(last)
		w.Int(-1 - reached)
		w.Int(int(past))
	} else {
		w.Int(int(last - first))
	}
}

// Read reads what Write wrote, perhaps of an earlier text of the file.
func (l Landmarks) Read(r *wire.Reader) (first, last int32) {
	first = l.Line(r.Int(), int32(r.Int()))
	length := r.Int()
	if length < 0 {
		return first, l.Line(-1-length, int32(r.Int()))
	}
	return first, first + int32(length)
}

// Digest adds a line to a digest.
func (l Landmarks) Digest(h wire.Hash, line int32) wire.Hash {
	reached, past := l.Locate(line)
	return h.With(uint64(reached)<<32 | uint64(uint32(past)))
}

// digestBetween digests the landmarks from which the lines of a span are counted, as seen from one of those lines.
func (l Landmarks) digestBetween(h wire.Hash, first, last, from int32) wire.Hash {
	start, _ := l.Locate(first)
	end, _ := l.Locate(last)
	for reached := start; reached <= end; reached++ {
		h = h.Int(reached).Int(int(l.Line(reached, 0) - from))
	}
	return h
}

func landmarksOf(f *File) (l Landmarks) {
	add := func(line int32, decorators []*Node) {
		if len(decorators) > 0 && decorators[0] != nil {
			line = min(line, decorators[0].Line)
		}
		l = append(l, line)
	}
	for _, statement := range f.Body.Body.Kids {
		if statement != nil {
			add(statement.Line, nil)
		}
	}
	for _, fn := range f.Funcs {
		if fn.Parent == nil {
			add(fn.Line, fn.Decorators)
		}
	}
	for _, c := range f.Classes {
		add(c.Line, c.Decorators)
		for _, field := range c.Fields {
			add(field.Line, field.Decorators)
		}
	}
	slices.Sort(l)
	return slices.Compact(l)
}
