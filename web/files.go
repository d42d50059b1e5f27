package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

const htmlType = "text/html; charset=utf-8"

// contentTypes does not ask the system, whose table may be wrong about scripts.
var contentTypes = map[string]string{
	".html": htmlType,
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// file is a route, rendered once.
type file struct {
	contentType, hash string
	// packed is nil if the file is already compressed.
	plain, packed []byte
}

func fileName(path string) string {
	if strings.HasSuffix(path, "/") {
		return path + "index.html"
	}
	return path
}

func newFile(name string, data []byte) (file, error) {
	sum, extension := sha256.Sum256(data), path.Ext(name)
	f := file{contentType: cmp.Or(contentTypes[extension], "application/octet-stream"), hash: fmt.Sprintf("%x", sum[:10]), plain: data}
	if extension == ".pack" {
		return f, nil
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(data); err != nil {
		return f, err
	}
	err := packer.Close()
	f.packed = packed.Bytes()
	return f, err
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header, data, tag := w.Header(), f.plain, f.hash
	if f.packed != nil && acceptsGzip(r.Header.Get("Accept-Encoding")) {
		header.Set("Content-Encoding", "gzip")
		data, tag = f.packed, tag+"-gzip"
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", strconv.Quote(tag))
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func acceptsGzip(accepted string) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(accepted, " ", ""), ",") {
		if name, weight, _ := strings.Cut(choice, ";q="); name == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

func (v *server) handlePages() {
	files := map[string]func() (file, error){}
	for path, r := range v.routes {
		files[path] = sync.OnceValues(func() (file, error) {
			data, err := r.render(v.visit(path))
			if err != nil {
				v.logf("%s: %v", path, err)
				return file{}, err
			}
			return newFile(fileName(path), data)
		})
	}
	v.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		asked := r.URL.Path
		switch load := files[asked]; {
		case load == nil && strings.HasPrefix(asked, "/api/"):
			refuse(w, &kernel.Error{Code: "not_found", Message: fmt.Sprintf("there is no operation at %.100q; /api/openapi.json lists them", asked)})
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			refuseMethod(w, r, http.MethodGet)
		case load != nil:
			if f, err := load(); err != nil {
				refuse(w, service.InternalError(err))
			} else {
				f.ServeHTTP(w, r)
			}
		case files[asked+"/"] != nil:
			// http.Redirect would make the address absolute, which is wrong behind a proxy that strips a prefix.
			w.Header().Set("Location", path.Base(asked)+"/")
			w.WriteHeader(http.StatusMovedPermanently)
		default:
			v.writePage(w, r, http.StatusNotFound, missingPage())
		}
	})
}

// writePage sends a page that was made for this request.
func (v *server) writePage(w http.ResponseWriter, r *http.Request, status int, p page) {
	data, err := p.render(v.visit(r.URL.EscapedPath()))
	if err != nil {
		refuse(w, service.InternalError(err))
		return
	}
	w.Header().Set("Content-Type", htmlType)
	w.WriteHeader(status)
	_, _ = w.Write(data) // a client that has gone needs no answer
}
