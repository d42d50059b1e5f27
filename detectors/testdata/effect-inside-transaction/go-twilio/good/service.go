package service

import (
	"context"
	"database/sql"

	"github.com/twilio/twilio-go"
	api "github.com/twilio/twilio-go/rest/api/v2010"
)

type Service struct {
	db   *sql.DB
	sms  *twilio.RestClient
	text *api.CreateMessageParams
}

func (s *Service) Confirm(ctx context.Context, id string) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, "UPDATE visits SET confirmed = true WHERE id = $1", id); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	_, err = s.sms.Api.CreateMessage(s.text)
	return err
}
