package ip

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"
)

type Ports struct{ Pool *pgxpool.Pool }

func (p Ports) Allocate(ctx context.Context, tenant string) (int, error) {
	var port int
	err := p.Pool.QueryRow(ctx, `UPDATE ports SET tenant = $1 WHERE port =
		(SELECT port FROM ports WHERE tenant IS NULL ORDER BY port LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING port`, tenant).Scan(&port)
	return port, err
}
