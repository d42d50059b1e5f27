package app

import (
	"errors"
	"github.com/cenkalti/backoff/v4"
	"net/http"
)

func Get(c *http.Client, req *http.Request) error {
	return backoff.Retry(func() error {
		resp, err := c.Do(req)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode/100 == 4 {
			return backoff.Permanent(errors.New(resp.Status))
		}
		if resp.StatusCode != 200 {
			return errors.New(resp.Status)
		}
		return nil
	}, backoff.NewExponentialBackOff())
}
