package service

import (
	"context"
	"time"

	"github.com/sendgrid/sendgrid-go"
	"github.com/sendgrid/sendgrid-go/helpers/mail"
)

func Invite(ctx context.Context, client *sendgrid.Client, message *mail.SGMailV3) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	_, err := client.SendWithContext(ctx, message) // want unchecked-response
	return err
}
