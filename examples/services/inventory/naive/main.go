// Inventory counts stock and reserves it for orders.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

//go:embed schema.sql
var schema string

type server struct{ db *pgxpool.Pool }

func (s *server) reserve(w http.ResponseWriter, r *http.Request) {
	var order struct{ Quantity int }
	if err := decode(w, r, &order); err != nil || order.Quantity < 1 {
		http.Error(w, "quantity must be 1 or more", http.StatusBadRequest)
		return
	}
	sku := r.PathValue("sku")

	var stock int
	err := s.db.QueryRow(r.Context(), "SELECT stock FROM items WHERE sku = $1", sku).Scan(&stock)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		unavailable(w, err)
		return
	}
	if stock < order.Quantity {
		http.Error(w, "not enough stock", http.StatusConflict)
		return
	}
	if _, err := s.db.Exec(r.Context(), "UPDATE items SET stock = $1 WHERE sku = $2", stock-order.Quantity, sku); err != nil {
		unavailable(w, err)
		return
	}
	w.WriteHeader(http.StatusCreated)
}

func (s *server) setStock(w http.ResponseWriter, r *http.Request) {
	var item struct{ Stock int }
	if err := decode(w, r, &item); err != nil || item.Stock < 0 {
		http.Error(w, "stock must be 0 or more", http.StatusBadRequest)
		return
	}
	_, err := s.db.Exec(r.Context(),
		"INSERT INTO items (sku, stock) VALUES ($1, $2) ON CONFLICT (sku) DO UPDATE SET stock = excluded.stock",
		r.PathValue("sku"), item.Stock)
	if err != nil {
		unavailable(w, err)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *server) showStock(w http.ResponseWriter, r *http.Request) {
	var stock int
	err := s.db.QueryRow(r.Context(), "SELECT stock FROM items WHERE sku = $1", r.PathValue("sku")).Scan(&stock)
	if errors.Is(err, pgx.ErrNoRows) {
		http.NotFound(w, r)
		return
	}
	if err != nil {
		unavailable(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if err := json.NewEncoder(w).Encode(map[string]int{"stock": stock}); err != nil {
		log.Print(err)
	}
}

func decode(w http.ResponseWriter, r *http.Request, into any) error {
	return json.NewDecoder(http.MaxBytesReader(w, r.Body, 4096)).Decode(into)
}

func unavailable(w http.ResponseWriter, err error) {
	log.Print(err)
	http.Error(w, "try again later", http.StatusServiceUnavailable)
}

func main() {
	ctx := context.Background()
	db, err := pgxpool.New(ctx, os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := db.Exec(ctx, schema); err != nil {
		log.Fatal(err)
	}

	s := &server{db}
	mux := http.NewServeMux()
	mux.HandleFunc("PUT /items/{sku}", s.setStock)
	mux.HandleFunc("GET /items/{sku}", s.showStock)
	mux.HandleFunc("POST /items/{sku}/reservations", s.reserve)
	mux.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	web := &http.Server{Addr: "127.0.0.1:" + os.Getenv("PORT"), Handler: mux, ReadTimeout: 10 * time.Second}
	log.Fatal(web.ListenAndServe())
}
