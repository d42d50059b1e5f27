package batch

import (
	"context"
	"database/sql"
	"time"
)

type Batches struct{ DB *sql.DB }

func (b Batches) state(id string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	var s string
	err := b.DB.QueryRowContext(ctx, `SELECT state FROM batches WHERE id = $1`, id).Scan(&s)
	return s, err
}
