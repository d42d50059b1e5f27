package receipts

import (
	"net/http"

	"github.com/minio/minio-go/v7"
)

type Server struct {
	files *minio.Client
}

func (s *Server) Upload(w http.ResponseWriter, r *http.Request) {
	if _, err := s.files.PutObject(r.Context(), "receipts", r.PathValue("id"), r.Body, r.ContentLength, minio.PutObjectOptions{}); err != nil {
		http.Error(w, "not stored", http.StatusBadGateway)
		return
	}
	w.WriteHeader(http.StatusCreated)
}
