package hooks

import (
	"fmt"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func newClient() *retryablehttp.Client {
	client := retryablehttp.NewClient()
	client.HTTPClient.Timeout = 5 * time.Second
	client.Backoff = retryablehttp.LinearJitterBackoff
	return client
}

func Ping(url string) error {
	reply, err := newClient().Get(url)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("ping: %s", reply.Status)
	}
	return nil
}
