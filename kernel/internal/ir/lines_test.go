package ir

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/faultline/faultline/kernel/internal/wire"
)

func TestASpanMovesWithItsLandmarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.Int32Range(0, 40)
		before := Landmarks(slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.Int32Range(1, 40), 1, 6, rapid.ID).Draw(t, "landmarks"))))
		first, last := line.Draw(t, "first"), line.Draw(t, "last")
		gapAt, added := rapid.SampledFrom(before).Draw(t, "gap"), line.Draw(t, "added")
		move := func(line int32) int32 {
			if line >= gapAt {
				return line + added
			}
			return line
		}
		var after Landmarks
		for _, landmark := range before {
			after = append(after, move(landmark))
		}
		var w wire.Writer
		before.Write(&w, first, last)
		if gotFirst, gotLast := after.Read(wire.NewReader(string(w.Bytes))); gotFirst != move(first) || gotLast != move(last) {
			t.Errorf("%d-%d became %d-%d, want %d-%d", first, last, gotFirst, gotLast, move(first), move(last))
		}
		if before.Digest(0, first) != after.Digest(0, move(first)) {
			t.Errorf("line %d has another digest once it has moved", first)
		}
	})
}
