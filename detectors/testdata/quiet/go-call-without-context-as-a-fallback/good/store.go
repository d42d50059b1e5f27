package store

import (
	"context"
	"database/sql"
)

type Store struct {
	db          *sql.DB
	usesContext bool
}

func (s *Store) Rows(ctx context.Context, query string) (*sql.Rows, error) {
	if !s.usesContext {
		return s.db.Query(query)
	}
	return s.db.QueryContext(ctx, query)
}
