package sms

import (
	"errors"
	"fmt"
	"math/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Check(url string) error {
	for attempt := 0; attempt < 5; attempt++ {
		reply, err := client.Get(url)
		if err != nil {
			time.Sleep(time.Duration(rand.Intn(500<<attempt)) * time.Millisecond)
			continue
		}
		reply.Body.Close()
		if reply.StatusCode == http.StatusOK {
			return nil
		}
		return fmt.Errorf("check: %s", reply.Status)
	}
	return errors.New("check: no reply")
}
