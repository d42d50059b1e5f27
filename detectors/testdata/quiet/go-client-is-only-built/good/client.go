package outbound

import (
	"context"

	"github.com/hashicorp/go-retryablehttp"
)

type Config struct{ client *retryablehttp.Client }

func (c *Config) Client(ctx context.Context) *retryablehttp.Client {
	if c.client == nil {
		c.client = retryablehttp.NewClient()
	}
	return c.client
}
