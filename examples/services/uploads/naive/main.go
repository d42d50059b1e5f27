// Uploads keeps files on disk and serves them back.
package main

import (
	"errors"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

const maxSize = 1 << 20

var (
	dataDir   = os.Getenv("DATA_DIR")
	validName = regexp.MustCompile(`^[\w-][\w.-]{0,99}$`)
)

func save(name string, content io.Reader) error {
	file, err := os.Create(filepath.Join(dataDir, name))
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

func upload(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if !validName.MatchString(name) {
		http.Error(w, "bad file name", http.StatusBadRequest)
		return
	}
	if r.ContentLength > maxSize {
		http.Error(w, "the limit is 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	if err := save(name, http.MaxBytesReader(w, r.Body, maxSize)); err != nil {
		log.Printf("saving %s: %v", name, err)
		http.Error(w, "the file was not saved", http.StatusInternalServerError)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func download(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if !validName.MatchString(name) {
		http.NotFound(w, r)
		return
	}
	http.ServeFile(w, r, filepath.Join(dataDir, name))
}

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("PUT /files/{name}", upload)
	mux.HandleFunc("GET /files/{name}", download)
	mux.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	web := &http.Server{Addr: "127.0.0.1:" + os.Getenv("PORT"), Handler: mux, ReadTimeout: time.Minute}
	log.Fatal(web.ListenAndServe())
}
