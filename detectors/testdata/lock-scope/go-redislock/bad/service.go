package service

import (
	"context"
	"database/sql"
	"time"

	"github.com/bsm/redislock"
)

func Credit(ctx context.Context, db *sql.DB, locks *redislock.Client, id string, amount int) error {
	var balance int
	if err := db.QueryRowContext(ctx, "SELECT balance FROM wallets WHERE id = $1", id).Scan(&balance); err != nil {
		return err
	}
	lock, err := locks.Obtain(ctx, "wallet:"+id, time.Minute, nil)
	if err != nil {
		return err
	}
	defer lock.Release(ctx)
	_, err = db.ExecContext(ctx, "UPDATE wallets SET balance = $1 WHERE id = $2", balance+amount, id) // want lock-scope
	return err
}
