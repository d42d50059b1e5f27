package install

import (
	"net/http"
	"sync"
	"time"
)

var (
	busy   sync.Mutex
	client = &http.Client{Timeout: 5 * time.Second}
)

func Install(w http.ResponseWriter, r *http.Request) {
	if !busy.TryLock() {
		http.Error(w, "already running", http.StatusConflict)
		return
	}
	defer busy.Unlock()
	request, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://plugins.example/latest", nil)
	reply, err := client.Do(request)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer reply.Body.Close()
	w.WriteHeader(reply.StatusCode)
}
