package service

import (
	"errors"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Timeout: time.Minute})

var client = &http.Client{}

func Ping(url string) error {
	_, err := breaker.Execute(func() (int, error) {
		resp, err := client.Get(url) // want missing-timeout
		if err != nil {
			return 0, err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return 0, errors.New(resp.Status)
		}
		return resp.StatusCode, nil
	})
	return err
}
