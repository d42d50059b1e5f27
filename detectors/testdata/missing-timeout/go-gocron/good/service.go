package service

import (
	"errors"
	"net/http"
	"time"

	"github.com/go-co-op/gocron/v2"
)

var client = &http.Client{Timeout: time.Minute}

func Schedule(s gocron.Scheduler) error {
	_, err := s.NewJob(gocron.DurationJob(time.Hour), gocron.NewTask(func() error {
		resp, err := client.Post("https://search.example.com/reindex", "text/plain", nil)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return errors.New(resp.Status)
		}
		return nil
	}))
	return err
}
