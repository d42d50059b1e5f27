package probe

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Status(url string) (int, error) {
	reply, err := client.Get(url)
	if err != nil {
		return 0, err
	}
	if reply.Body != nil {
		reply.Body.Close()
	}
	return reply.StatusCode, nil
}
