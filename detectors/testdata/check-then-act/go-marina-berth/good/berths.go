package marina

import (
	"context"
	"errors"
	"fmt"

	"github.com/uptrace/bun"
)

var ErrOccupied = errors.New("berth is occupied")

type Berth struct {
	ID     int64  `bun:",pk"`
	Vessel string `bun:",nullzero"`
}

type Harbour struct {
	db *bun.DB
}

func (h *Harbour) Moor(ctx context.Context, berthID int64, vessel string) error {
	res, err := h.db.NewUpdate().Model((*Berth)(nil)).Set("vessel = ?", vessel).Where("id = ? AND vessel IS NULL", berthID).Exec(ctx)
	if err != nil {
		return fmt.Errorf("moor %s: %w", vessel, err)
	}
	n, err := res.RowsAffected()
	if err != nil {
		return err
	}
	if n == 0 {
		return ErrOccupied
	}
	return nil
}
