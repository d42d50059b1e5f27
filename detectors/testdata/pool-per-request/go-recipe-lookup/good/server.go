package recipes

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
	"go.mongodb.org/mongo-driver/mongo/options"
)

type Recipe struct {
	Slug  string `bson:"_id" json:"slug"`
	Title string `bson:"title" json:"title"`
}

type Server struct {
	mc *mongo.Client
}

func NewServer(ctx context.Context, uri string) (*Server, error) {
	mc, err := mongo.Connect(ctx, options.Client().ApplyURI(uri))
	if err != nil {
		return nil, err
	}
	return &Server{mc: mc}, nil
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET /recipes/{slug}", s.show)
}

func (s *Server) find(ctx context.Context, slug string) (Recipe, error) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	var rec Recipe
	err := s.mc.Database("kitchen").Collection("recipes").FindOne(ctx, bson.M{"_id": slug}).Decode(&rec)
	return rec, err
}

func (s *Server) show(w http.ResponseWriter, r *http.Request) {
	rec, err := s.find(r.Context(), r.PathValue("slug"))
	switch {
	case errors.Is(err, mongo.ErrNoDocuments):
		http.NotFound(w, r)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		if err := json.NewEncoder(w).Encode(rec); err != nil {
			slog.Warn("write recipe", "err", err)
		}
	}
}
