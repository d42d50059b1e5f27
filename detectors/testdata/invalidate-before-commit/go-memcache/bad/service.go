package service

import (
	"context"
	"database/sql"

	"github.com/bradfitz/gomemcache/memcache"
)

type Service struct {
	db    *sql.DB
	cache *memcache.Client
}

func (s *Service) Hide(ctx context.Context, id string) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, "UPDATE articles SET hidden = true WHERE id = $1", id); err != nil {
		return err
	}
	if err := s.cache.Delete("article:" + id); err != nil { // want invalidate-before-commit
		return err
	}
	return tx.Commit()
}
