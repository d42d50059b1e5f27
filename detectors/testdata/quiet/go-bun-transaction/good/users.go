package users

import (
	"context"

	"github.com/uptrace/bun"
)

type User struct{ ID int64 }

type Wallet struct{ UserID, Balance int64 }

func Create(ctx context.Context, db *bun.DB, user *User) error {
	return db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		if _, err := tx.NewInsert().Model(user).Exec(ctx); err != nil {
			return err
		}
		_, err := tx.NewInsert().Model(&Wallet{UserID: user.ID}).Exec(ctx)
		return err
	})
}
