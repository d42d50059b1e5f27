package seen

import (
	"net/http"
	"sync"
)

var underTest bool

var recorded []string

var colours = struct {
	sync.Mutex
	byTenant map[string]string
}{byTenant: map[string]string{}}

func Paint(w http.ResponseWriter, r *http.Request) {
	if underTest {
		recorded = append(recorded, r.URL.Path)
	}
	colours.Lock()
	colours.byTenant["default"] = r.FormValue("colour")
	colours.Unlock()
	w.WriteHeader(http.StatusNoContent)
}
