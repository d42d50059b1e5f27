package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

var ErrMissing = errors.New("missing")

func explain(what string, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, sql.ErrNoRows) {
		return ErrMissing
	}
	return fmt.Errorf("%s: %w", what, err)
}

func AddShelf(ctx context.Context, db *sql.DB, name string) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			tx.Rollback()
		}
	}()
	_, err = tx.ExecContext(ctx, "INSERT INTO shelves (name) VALUES ($1)", name)
	if err != nil {
		return explain("shelf", err)
	}
	_, err = tx.ExecContext(ctx, "INSERT INTO shelf_slots (shelf) VALUES ($1)", name)
	if err != nil {
		return fmt.Errorf("slot: %w", err)
	}
	return tx.Commit()
}
