package service

import (
	"context"
	"database/sql"
	"time"

	"github.com/bsm/redislock"
)

func Credit(ctx context.Context, db *sql.DB, locks *redislock.Client, id string, amount int) error {
	lock, err := locks.Obtain(ctx, "wallet:"+id, time.Minute, nil)
	if err != nil {
		return err
	}
	defer lock.Release(ctx)
	var balance int
	if err := db.QueryRowContext(ctx, "SELECT balance FROM wallets WHERE id = $1", id).Scan(&balance); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "UPDATE wallets SET balance = $1 WHERE id = $2", balance+amount, id)
	return err
}
