package dispatch

import (
	"context"
	"errors"

	"github.com/uptrace/bun"
)

var ErrGone = errors.New("ride was taken by another driver")

type Assignment struct {
	RideID, DriverID int64
}

type Board struct {
	db *bun.DB
}

func (b *Board) Accept(ctx context.Context, rideID, driverID int64) error {
	return b.db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		_, err := tx.NewUpdate().Table("rides").Set("status = 'accepted'").Where("id = ? AND status = 'open'", rideID).Exec(ctx) // want unchecked-write-result
		if err != nil {
			return err
		}
		_, err = tx.NewInsert().Model(&Assignment{RideID: rideID, DriverID: driverID}).Exec(ctx)
		return err
	})
}
