package app

import (
	"net/http"
	"sync"
)

type Service struct {
	mu sync.Mutex
	n  int
}

func (s *Service) lock() func() { s.mu.Lock(); return s.mu.Unlock }

func (s *Service) Hit(w http.ResponseWriter, r *http.Request) { defer s.lock()(); s.n++ }
