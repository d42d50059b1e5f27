package service

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func Summarise(token string, request openai.ChatCompletionRequest) error {
	_, err := openai.NewClient(token).CreateChatCompletion(context.Background(), request) // want missing-timeout
	return err
}
