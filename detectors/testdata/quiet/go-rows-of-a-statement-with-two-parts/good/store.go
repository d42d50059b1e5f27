package store

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"
)

func CountReset(ctx context.Context, pool *pgxpool.Pool) (int, error) {
	rows, err := pool.Query(ctx, "WITH reset AS (UPDATE limits SET used = 0 WHERE due < now() RETURNING id) SELECT id FROM reset")
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	count := 0
	for rows.Next() {
		count++
	}
	return count, rows.Err()
}
