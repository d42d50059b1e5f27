package app

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

var login = &oauth2.Config{ClientID: "shop"}

const patience = 10 * time.Second

func Profile(token *oauth2.Token) (*http.Response, error) {
	client := login.Client(context.Background(), token)
	client.Timeout = patience
	return client.Get("https://id.example.com/me")
}
