package service

import (
	"context"
	"database/sql"

	mail "github.com/wneessen/go-mail"
)

type Service struct {
	db      *sql.DB
	mailer  *mail.Client
	welcome *mail.Msg
}

func (s *Service) Admit(ctx context.Context, id string) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, "UPDATE members SET admitted = true WHERE id = $1", id); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	err = s.mailer.DialAndSendWithContext(ctx, s.welcome)
	return err
}
