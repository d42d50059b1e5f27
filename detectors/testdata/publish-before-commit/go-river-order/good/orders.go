package orders

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
)

type ShipArgs struct{ OrderID int }

func Place(ctx context.Context, pool *pgxpool.Pool, jobs *river.Client[pgx.Tx], id int) error {
	return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "INSERT INTO orders (id) VALUES ($1)", id); err != nil {
			return err
		}
		_, err := jobs.InsertTx(ctx, tx, ShipArgs{OrderID: id}, nil)
		return err
	})
}
