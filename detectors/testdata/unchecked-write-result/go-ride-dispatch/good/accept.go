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
		res, err := tx.NewUpdate().Table("rides").Set("status = 'accepted'").Where("id = ? AND status = 'open'", rideID).Exec(ctx)
		if err != nil {
			return err
		}
		n, err := res.RowsAffected()
		if err != nil {
			return err
		}
		if n == 0 {
			return ErrGone
		}
		_, err = tx.NewInsert().Model(&Assignment{RideID: rideID, DriverID: driverID}).Exec(ctx)
		return err
	})
}
