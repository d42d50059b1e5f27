package forecourt

import (
	"net/http"
	"strconv"
)

func (s *Sign) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	by, err := strconv.Atoi(r.URL.Query().Get("by"))
	if err != nil {
		http.Error(w, "by must be a number", http.StatusBadRequest)
		return
	}
	s.locked(func() {
		s.adjust(petrol, by)
		s.adjust(diesel, by)
	})
	w.WriteHeader(http.StatusNoContent)
}
