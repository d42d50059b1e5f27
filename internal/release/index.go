package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/faultline/faultline/kernel"
)

const (
	module        = "github.com/faultline/faultline"
	npmPackage    = "@faultline/faultline"
	npmName       = "faultline-npm-" + kernel.Version + ".tgz"
	manifestName  = "release-manifest.json"
	checksumsName = "checksums.sha256"
)

type manifest struct {
	Schema  int    `json:"schema"`
	Version string `json:"version"`
	// Commit ends in -dirty if the checkout had changes, and is absent outside git.
	Commit    string     `json:"commit,omitempty"`
	Artifacts []artifact `json:"artifacts"`
}

type artifact struct {
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	OS     string `json:"os,omitempty"`
	Arch   string `json:"arch,omitempty"`
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

func describe(name, kind string, p platform, data []byte) artifact {
	return artifact{name, kind, p.os, p.arch, len(data), fmt.Sprintf("%x", sha256.Sum256(data))}
}

// index adds to the platforms' builds what they share: the npm package, the installers, the manifest and the checksums.
func (r release) index(ctx context.Context, all bool) error {
	m := manifest{Schema: 1, Version: kernel.Version}
	m.Commit, _ = output(command(ctx, r.top, nil, "git", "describe", "--always", "--abbrev=40", "--dirty", "--exclude=*"))
	var archives []artifact
	var bundled []file
	for _, p := range platforms {
		archive, archiveErr := os.ReadFile(filepath.Join(r.dist, p.archiveName()))
		wheel, wheelErr := os.ReadFile(filepath.Join(r.dist, p.wheelName()))
		if !all && errors.Is(archiveErr, fs.ErrNotExist) {
			continue
		}
		if err := errors.Join(archiveErr, wheelErr); err != nil {
			return fmt.Errorf("the build for %s/%s is missing; make it there and copy it here: %w", p.os, p.arch, err)
		}
		archives = append(archives, describe(p.archiveName(), "archive", p, archive))
		m.Artifacts = append(m.Artifacts, archives[len(archives)-1], describe(p.wheelName(), "wheel", p, wheel))
		if !all {
			bundled = append(bundled, file{"package/" + p.archiveName(), archive, 0o644})
		}
	}
	if archives == nil {
		return fmt.Errorf("%s holds no build of version %s; run `make release`", r.dist, kernel.Version)
	}
	add := func(name, kind string, data []byte, err error) error {
		if err != nil {
			return err
		}
		m.Artifacts = append(m.Artifacts, describe(name, kind, platform{}, data))
		return r.write(name, data)
	}
	copied := func(name, kind string) error {
		data, err := os.ReadFile(filepath.Join(r.top, name))
		return add(name, kind, data, err)
	}
	npm, err := r.npm(archives, bundled)
	if err := errors.Join(add(npmName, "npm", npm, err), copied("install.sh", "installer"), copied("install.ps1", "installer"), copied("server.json", "mcp")); err != nil {
		return err
	}
	text, err := json.MarshalIndent(m, "", "  ")
	if err := add(manifestName, "manifest", append(text, '\n'), err); err != nil {
		return err
	}
	var checksums []byte
	for _, a := range m.Artifacts {
		checksums = fmt.Appendf(checksums, "%s  %s\n", a.SHA256, a.Name)
	}
	return r.write(checksumsName, checksums)
}

func (r release) npm(archives []artifact, bundled []file) ([]byte, error) {
	pinned, err := json.MarshalIndent(archives, "", "  ")
	if err != nil {
		return nil, err
	}
	files := []file{{"package/archives.json", pinned, 0o644}}
	for _, source := range []file{{name: "packaging/npm/package.json", mode: 0o644}, {name: "packaging/npm/launcher.js", mode: 0o755}, {name: "LICENSE", mode: 0o644}, {name: "README.md", mode: 0o644}} {
		data, err := os.ReadFile(filepath.Join(r.top, source.name))
		if err != nil {
			return nil, err
		}
		files = append(files, file{"package/" + filepath.Base(source.name), data, source.mode})
	}
	return tarball(append(files, bundled...))
}

// verify reads the manifest, and checks it and the files against the checksums.
func (r release) verify() (m manifest, err error) {
	text, textErr := os.ReadFile(filepath.Join(r.dist, manifestName))
	checksums, checksumsErr := os.ReadFile(filepath.Join(r.dist, checksumsName))
	if err := errors.Join(textErr, checksumsErr); err != nil {
		return m, fmt.Errorf("run `make release` first: %w", err)
	}
	if err := json.Unmarshal(text, &m); err != nil {
		return m, fmt.Errorf("%s is damaged (%w); run `make release` again", manifestName, err)
	}
	for _, listed := range append(m.Artifacts, describe(manifestName, "manifest", platform{}, text)) {
		data, err := os.ReadFile(filepath.Join(r.dist, listed.Name))
		if err != nil {
			return m, err
		}
		sum := describe(listed.Name, "", platform{}, data).SHA256
		if sum != listed.SHA256 || !strings.Contains(string(checksums), sum+"  "+listed.Name+"\n") {
			return m, fmt.Errorf("%s does not match its checksum; run `make release` again", listed.Name)
		}
	}
	return m, nil
}
