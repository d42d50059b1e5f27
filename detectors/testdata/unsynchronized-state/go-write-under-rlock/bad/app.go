package app

import (
	"net/http"
	"sync"
)

type Service struct {
	rw sync.RWMutex
	m  map[string]int
}

func (s *Service) Hit(w http.ResponseWriter, r *http.Request) {
	s.rw.RLock()
	defer s.rw.RUnlock()
	s.m[r.Method]++ // want unsynchronized-state
}
