package service

import (
	"context"

	"github.com/slack-go/slack"
)

func Announce(hook, text string) error {
	err := slack.PostWebhookContext(context.Background(), hook, &slack.WebhookMessage{Text: text}) // want missing-timeout
	return err
}
