package app

import (
	"errors"
	"io"
	"net/http"
)

func Get(c *http.Client, u string) (io.ReadCloser, error) {
	resp, err := c.Get(u) // want connection-leak
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != 200 {
		return nil, errors.New(resp.Status)
	}
	return resp.Body, nil
}
