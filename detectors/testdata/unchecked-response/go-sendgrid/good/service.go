package service

import (
	"context"
	"errors"
	"time"

	"github.com/sendgrid/sendgrid-go"
	"github.com/sendgrid/sendgrid-go/helpers/mail"
)

func Invite(ctx context.Context, client *sendgrid.Client, message *mail.SGMailV3) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	reply, err := client.SendWithContext(ctx, message)
	if err != nil {
		return err
	}
	if reply.StatusCode >= 300 {
		return errors.New(reply.Body)
	}
	return nil
}
