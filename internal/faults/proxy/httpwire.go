package proxy

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/http/httputil"
	"regexp"
	"strconv"
)

// The proxy forwards the very bytes of each HTTP message. net/http parses heads, but would rewrite
// what it sent on, so the ends of heads and bodies are found here.

const maxHead = 1 << 20

var (
	errNotHTTP = errors.New("not HTTP/1")
	errChunk   = errors.New("malformed chunk")
	// firstLine matches every prefix of a request line or a status line.
	firstLine = regexp.MustCompile(`^[\r\n]*([A-Za-z][^\x00-\x1f]*\r?)?$`)
	version   = []byte("HTTP/1.")
)

// readHead reads up to the blank line. On an error it returns the bytes that it has consumed.
// It gives up on another protocol early, since that may be waiting for an answer.
func readHead(r *bufio.Reader) ([]byte, error) {
	var head []byte
	line, started := 0, false
	for len(head) < maxHead {
		if _, err := r.Peek(1); err != nil {
			return head, err
		}
		data, _ := r.Peek(r.Buffered())
		if i := bytes.IndexByte(data, '\n'); i >= 0 {
			data = data[:i+1]
		}
		head = append(head, data...)
		_, _ = r.Discard(len(data)) // cannot fail: the bytes are buffered
		if head[len(head)-1] != '\n' {
			if !started && !firstLine.Match(head) {
				break
			}
			continue
		}
		blank := len(bytes.TrimRight(head[line:], "\r\n")) == 0
		if blank && started {
			return head, nil
		}
		if !blank && !started && !bytes.Contains(head, version) {
			break
		}
		line, started = len(head), started || !blank
	}
	return head, errNotHTTP
}

func headReader(head []byte) *bufio.Reader {
	return bufio.NewReaderSize(bytes.NewReader(bytes.TrimLeft(head, "\r\n")), len(head))
}

// A framing is a body's length in bytes, or one of two other ways to find its end.
type framing int64

const (
	untilClose framing = -1
	chunked    framing = -2
)

func requestFraming(r *http.Request) framing {
	if len(r.TransferEncoding) > 0 {
		return chunked
	}
	return framing(r.ContentLength)
}

func responseFraming(r *http.Response) framing {
	switch {
	case r.Request.Method == http.MethodHead || !hasBody(r.StatusCode):
		return 0
	case len(r.TransferEncoding) > 0:
		return chunked
	}
	return framing(r.ContentLength)
}

func hasBody(status int) bool {
	return status >= http.StatusOK && status != http.StatusNoContent && status != http.StatusNotModified
}

// copy passes on one body as it arrives, chunk marks and trailers included.
func (f framing) copy(dst io.Writer, src *bufio.Reader) error {
	switch f {
	case 0:
		return nil
	case untilClose:
		_, err := io.Copy(dst, src)
		return err
	case chunked:
		return copyChunks(dst, src)
	}
	_, err := io.CopyN(dst, src, int64(f))
	return err
}

func copyChunks(dst io.Writer, src *bufio.Reader) error {
	copyLine := func() ([]byte, error) {
		line, readErr := src.ReadSlice('\n')
		_, writeErr := dst.Write(line)
		return bytes.TrimSpace(line), errors.Join(readErr, writeErr)
	}
	for {
		line, err := copyLine()
		if err != nil {
			return err
		}
		digits, _, _ := bytes.Cut(line, []byte(";"))
		size, err := strconv.ParseUint(string(bytes.TrimSpace(digits)), 16, 62)
		if err != nil {
			return errChunk
		}
		if size == 0 {
			break
		}
		if _, err := io.CopyN(dst, src, int64(size)); err != nil {
			return err
		}
		if _, err := copyLine(); err != nil {
			return err
		}
	}
	for {
		if trailer, err := copyLine(); err != nil || len(trailer) == 0 {
			return err
		}
	}
}

// decode returns the content at the start of a body's bytes, and whether that is all of it.
func (f framing) decode(raw []byte) (content string, whole bool) {
	if f == chunked {
		data, err := io.ReadAll(io.LimitReader(httputil.NewChunkedReader(bytes.NewReader(raw)), maxBody))
		return string(data), err == nil
	}
	if whole = f >= 0 && int64(len(raw)) >= int64(f); whole {
		raw = raw[:f]
	}
	return string(raw[:min(len(raw), maxBody)]), whole
}
