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
	s.rw.Lock()
	defer s.rw.Unlock()
	s.m[r.Method]++
}
