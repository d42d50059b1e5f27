package store

import (
	"context"
	"database/sql"
)

func Rows(ctx context.Context, db *sql.DB, query string) (*sql.Rows, error) {
	if ctx == nil {
		return db.Query(query)
	}
	return nil, ctx.Err()
}
