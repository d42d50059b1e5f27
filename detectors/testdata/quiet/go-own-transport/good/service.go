package service

import (
	"errors"
	"net/http"
	"time"
)

type auth struct{ next http.RoundTripper }

func (a auth) RoundTrip(r *http.Request) (*http.Response, error) { return a.next.RoundTrip(r) }

var client = &http.Client{Transport: auth{&http.Transport{ResponseHeaderTimeout: time.Second}}}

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
