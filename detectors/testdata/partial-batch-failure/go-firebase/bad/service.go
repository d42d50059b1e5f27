package service

import (
	"context"

	"firebase.google.com/go/v4/messaging"
)

func Alert(ctx context.Context, push *messaging.Client, tokens []string) error {
	_, err := push.SendEachForMulticast(ctx, &messaging.MulticastMessage{Tokens: tokens}) // want partial-batch-failure
	return err
}
