package service

import (
	"errors"
	"net/http"
	"time"
)

var client = http.DefaultClient

func init() { http.DefaultClient.Timeout = time.Second }
func Enrol(url string) error {
	resp, err := client.Post(url, "text/plain", nil)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != 200 {
		return errors.New("refused")
	}
	return nil
}
