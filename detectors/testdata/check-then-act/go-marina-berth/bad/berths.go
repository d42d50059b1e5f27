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
	free, err := h.db.NewSelect().Model((*Berth)(nil)).Where("id = ? AND vessel IS NULL", berthID).Exists(ctx)
	if err != nil {
		return err
	}
	if !free {
		return ErrOccupied
	}
	_, err = h.db.NewUpdate().Model((*Berth)(nil)).Set("vessel = ?", vessel).Where("id = ?", berthID).Exec(ctx) // want check-then-act
	if err != nil {
		return fmt.Errorf("moor %s: %w", vessel, err)
	}
	return nil
}
