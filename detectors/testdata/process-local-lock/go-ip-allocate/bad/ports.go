package ip

import (
	"context"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"
)

var allocMu sync.Mutex

type Ports struct{ Pool *pgxpool.Pool }

func (p Ports) Allocate(ctx context.Context, tenant string) (int, error) {
	allocMu.Lock() // want process-local-lock
	defer allocMu.Unlock()
	var port int
	if err := p.Pool.QueryRow(ctx, `SELECT port FROM ports WHERE tenant IS NULL ORDER BY port LIMIT 1`).Scan(&port); err != nil {
		return 0, err
	}
	_, err := p.Pool.Exec(ctx, `UPDATE ports SET tenant = $2 WHERE port = $1`, port, tenant)
	return port, err
}
