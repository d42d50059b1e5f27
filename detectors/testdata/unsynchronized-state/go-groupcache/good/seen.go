package seen

import (
	"net/http"
	"sync"

	"github.com/golang/groupcache/lru"
)

var agents = lru.New(1000)
var mu sync.Mutex

func Track(w http.ResponseWriter, r *http.Request) {
	mu.Lock()
	defer mu.Unlock()
	agents.Add(r.RemoteAddr, r.UserAgent())
}
