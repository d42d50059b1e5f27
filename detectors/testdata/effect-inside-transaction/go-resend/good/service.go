package service

import (
	"context"
	"database/sql"

	"github.com/resend/resend-go/v2"
)

type Service struct {
	db     *sql.DB
	mailer *resend.Client
}

func (s *Service) Close(ctx context.Context, id string) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, "UPDATE tickets SET closed = true WHERE id = $1", id); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	_, err = s.mailer.Emails.SendWithContext(ctx, &resend.SendEmailRequest{Subject: "Closed " + id})
	return err
}
