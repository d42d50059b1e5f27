package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/faultline/faultline/kernel"
)

// copies are the files that other tools read as they are, and so must repeat kernel.Version. Each
// pattern has what comes before the version, and then the version.
var copies = map[string]string{
	"Dockerfile":                 `(image\.version=")([^"]*)`,
	"docs/install.md":            `(faultline[_-]|faultline-npm-|faultline@v|rev: v)(\d+\.\d+\.\d+)`,
	"install.ps1":                `(\$Version = ')([^']*)`,
	"install.sh":                 `(?m)(^version=)(.*)`,
	"packaging/npm/package.json": `("version": ")([^"]*)`,
	"server.json":                `("version": ")([^"]*)`,
}

// eachCopy calls stale with the right text of each file that has another version.
func (r release) eachCopy(stale func(path string, right []byte) error) error {
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(kernel.Version) {
		return fmt.Errorf("the version is %s; npm and pip agree only on the form 1.2.3", kernel.Version)
	}
	var failures error
	for name, pattern := range copies {
		path, version := filepath.Join(r.top, name), regexp.MustCompile(pattern)
		text, err := os.ReadFile(path)
		switch right := version.ReplaceAll(text, []byte("${1}"+kernel.Version)); {
		case err != nil:
		case !version.Match(text):
			err = fmt.Errorf("%s no longer has a version where %s looks", name, pattern)
		case string(right) != string(text):
			err = stale(path, right)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (r release) checkVersion() error {
	return r.eachCopy(func(path string, _ []byte) error {
		return fmt.Errorf("%s is not at version %s; run `make version`", path, kernel.Version)
	})
}

func (r release) spreadVersion() error {
	return r.eachCopy(func(path string, right []byte) error { return os.WriteFile(path, right, 0o666) })
}
