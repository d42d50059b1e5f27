package service

import (
	"context"
	"time"

	"github.com/slack-go/slack"
)

func Announce(hook, text string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Second)
	defer cancel()
	err := slack.PostWebhookContext(ctx, hook, &slack.WebhookMessage{Text: text})
	return err
}
