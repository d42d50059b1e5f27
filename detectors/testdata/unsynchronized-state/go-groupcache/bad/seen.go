package seen

import (
	"net/http"

	"github.com/golang/groupcache/lru"
)

var agents = lru.New(1000)

func Track(w http.ResponseWriter, r *http.Request) {
	agents.Add(r.RemoteAddr, r.UserAgent()) // want unsynchronized-state
}
