package app

import (
	"io"
	"net/http"
)

func Send(c *http.Client, u string, b io.Reader) error {
	resp, err := c.Post(u, "text/plain", b)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != 200 {
		return io.ErrUnexpectedEOF
	}
	return nil
}
