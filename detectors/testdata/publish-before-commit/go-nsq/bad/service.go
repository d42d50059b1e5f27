package service

import (
	"context"
	"database/sql"

	"github.com/nsqio/go-nsq"
)

type Service struct {
	db     *sql.DB
	events *nsq.Producer
}

func (s *Service) Register(ctx context.Context, id string) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, "INSERT INTO sensors (id) VALUES ($1)", id); err != nil {
		return err
	}
	if err := s.events.Publish("sensors", []byte(id)); err != nil { // want publish-before-commit
		return err
	}
	return tx.Commit()
}
