package tariffs

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

var ErrTooSlow = errors.New("repricing took too long")

type Tariffs struct {
	pool *pgxpool.Pool
}

func (t *Tariffs) apply(ctx context.Context, region string, pence int) error {
	_, err := t.pool.Exec(ctx, `UPDATE contracts SET unit_pence = $2 WHERE region = $1`, region, pence)
	return err
}

func (t *Tariffs) Reprice(ctx context.Context, region string, pence int) error {
	done := make(chan error, 1)
	go func() { done <- t.apply(ctx, region, pence) }()

	limit := time.NewTimer(15 * time.Second)
	defer limit.Stop()
	select {
	case err := <-done:
		return err
	case <-limit.C: // want abandoned-work
		return ErrTooSlow
	}
}
