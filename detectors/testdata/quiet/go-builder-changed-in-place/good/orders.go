package orders

import (
	"encoding/json"
	"net/http"

	"xorm.io/xorm"
)

type Order struct{ ID int64 }

type Server struct{ engine *xorm.Engine }

func (s *Server) List(w http.ResponseWriter, r *http.Request) {
	var orders []Order
	query := s.engine.Context(r.Context())
	query.Limit(50)
	if err := query.Find(&orders); err != nil {
		http.Error(w, "try again", http.StatusInternalServerError)
		return
	}
	json.NewEncoder(w).Encode(orders)
}
