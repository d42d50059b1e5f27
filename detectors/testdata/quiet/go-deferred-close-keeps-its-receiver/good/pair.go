package pair

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Both(first, second string) (int, error) {
	reply, err := client.Get(first)
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return reply.StatusCode, nil
	}
	reply, err = client.Get(second)
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	return reply.StatusCode, nil
}
