package smoke

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const maxReplySize = 64 << 20

// Stdio tries the server that a command starts. The command should carry a deadline.
func Stdio(cmd *exec.Cmd) (Server, error) {
	cmd.Stdin = strings.NewReader(strings.Join(requests(), "\n") + "\n") // Faultline answers what it holds when its input ends
	cmd.WaitDelay = time.Second
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return Server{}, fmt.Errorf("it ended with %w, saying %.300q", err, bytes.TrimSpace(exit.Stderr))
	}
	if err != nil {
		return Server{}, err
	}
	return judge(slices.Collect(bytes.Lines(output)))
}

// Site is a server that `faultline serve` runs.
type Site struct {
	// URL has no final slash.
	URL string
}

// MCP tries the site's MCP endpoint.
func (s Site) MCP(ctx context.Context) (Server, error) {
	var messages [][]byte
	for _, request := range requests() {
		message, err := s.send(ctx, http.MethodPost, "/mcp", request)
		if err != nil {
			return Server{}, err
		}
		if len(message) > 0 {
			messages = append(messages, message)
		}
	}
	return judge(messages)
}

// Get returns the body at a path. Any status but success is an error.
func (s Site) Get(ctx context.Context, path string) ([]byte, error) {
	return s.send(ctx, http.MethodGet, path, "")
}

// No redirect is followed, so only the address that the user named is ever called.
var client = &http.Client{
	Timeout:       30 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func (s Site) send(ctx context.Context, method, path, body string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != "" {
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Accept", "application/json, text/event-stream")
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize))
	switch {
	case response.StatusCode/100 == 3:
		return nil, fmt.Errorf("%s redirects to %.200q", path, response.Header.Get("Location"))
	case response.StatusCode/100 != 2:
		return nil, fmt.Errorf("%s gave status %d: %.300s", path, response.StatusCode, bytes.TrimSpace(data))
	}
	return data, err
}
