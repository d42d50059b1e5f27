package avatars

import (
	"context"
	"io"
	"net/http"
)

func Picture(ctx context.Context, url string) []byte {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	reply, err := http.DefaultClient.Do(request) // want connection-leak
	if err == nil && reply != nil && reply.StatusCode == http.StatusOK {
		picture, _ := io.ReadAll(reply.Body)
		return picture
	}
	return nil
}
