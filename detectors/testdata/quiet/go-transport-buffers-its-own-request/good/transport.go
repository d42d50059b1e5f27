package client

import (
	"bytes"
	"io"
	"net/http"
)

type replaying struct{ inner http.RoundTripper }

func (t *replaying) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	request.Body = io.NopCloser(bytes.NewReader(body))
	return t.inner.RoundTrip(request)
}
