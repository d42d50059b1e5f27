package forecourt

import "sync"

const (
	petrol = iota
	diesel
	grades
)

type Sign struct {
	mu      sync.Mutex
	tenths  [grades]int
	changes int
}

func (s *Sign) locked(fn func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fn()
}

func (s *Sign) adjust(grade, by int) {
	s.tenths[grade] += by
	s.changes++
}
