package service

import (
	"context"
	"errors"

	"firebase.google.com/go/v4/messaging"
)

func Alert(ctx context.Context, push *messaging.Client, tokens []string) error {
	batch, err := push.SendEachForMulticast(ctx, &messaging.MulticastMessage{Tokens: tokens})
	if err != nil {
		return err
	}
	if batch.FailureCount > 0 {
		return errors.New("some devices were not reached")
	}
	return nil
}
