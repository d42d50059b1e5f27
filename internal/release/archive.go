package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/faultline/faultline/kernel"
)

type file struct {
	name string
	data []byte
	mode fs.FileMode
}

// stamp dates every entry, so that the same files give the same archive.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func tarball(files []file) ([]byte, error) {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	archive := tar.NewWriter(packed)
	for _, f := range files {
		header := tar.Header{Name: f.name, Size: int64(len(f.data)), Mode: int64(f.mode), ModTime: stamp, Format: tar.FormatUSTAR}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packed.Close())
	return out.Bytes(), err
}

const wheelMetadata = `Metadata-Version: 2.4
Name: faultline
Version: ` + kernel.Version + `
Summary: Finds how code or a plan fails in production. Offline and deterministic.
License-Expression: Apache-2.0
Project-URL: Source, https://` + module + `
`

// wheelOf has no Python in it: an installer puts what is under .data/scripts on the PATH.
func wheelOf(p platform, program []byte, licences []file) ([]byte, error) {
	const stem = "faultline-" + kernel.Version
	const info = stem + ".dist-info/"
	files := []file{{stem + ".data/scripts/" + p.program(), program, 0o755}}
	metadata, about := wheelMetadata, "Wheel-Version: 1.0\nGenerator: faultline\nRoot-Is-Purelib: false\n"
	for _, licence := range licences {
		metadata += "License-File: " + licence.name + "\n"
		files = append(files, file{info + "licenses/" + licence.name, licence.data, licence.mode})
	}
	for _, tag := range p.wheelTags {
		about += "Tag: py3-none-" + tag + "\n"
	}
	files = append(files, file{info + "METADATA", []byte(metadata), 0o644}, file{info + "WHEEL", []byte(about), 0o644})
	var record []byte
	for _, f := range files {
		sum := sha256.Sum256(f.data)
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", f.name, base64.RawURLEncoding.EncodeToString(sum[:]), len(f.data))
	}
	return zipOf(append(files, file{info + "RECORD", append(record, info+"RECORD,,\n"...), 0o644}))
}

func zipOf(files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(&header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
