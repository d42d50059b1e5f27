package avatars

import (
	"context"
	"io"
	"net/http"
)

func Picture(ctx context.Context, url string) []byte {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil
	}
	defer reply.Body.Close()
	if reply.StatusCode == http.StatusOK {
		picture, _ := io.ReadAll(reply.Body)
		return picture
	}
	return nil
}
