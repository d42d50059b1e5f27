package totals

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Weight(ctx context.Context, pool *pgxpool.Pool, shipment int) (int, error) {
	rows, _ := pool.Query(ctx, "SELECT grams FROM parcels WHERE shipment_id = $1", shipment)
	var grams, total int
	_, err := pgx.ForEachRow(rows, []any{&grams}, func() error {
		total += grams
		return nil
	})
	return total, err
}
