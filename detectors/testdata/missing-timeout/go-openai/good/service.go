package service

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Summarise(token string, request openai.ChatCompletionRequest) error {
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Second)
	defer cancel()
	_, err := openai.NewClient(token).CreateChatCompletion(ctx, request)
	return err
}
