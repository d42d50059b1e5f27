package app

import (
	"context"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Hold(ctx context.Context, p *pgxpool.Pool) (func(), error) {
	c, err := p.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := c.Exec(ctx, "LISTEN jobs"); err != nil {
		c.Release()
		return nil, err
	}
	return func() { c.Release() }, nil
}
