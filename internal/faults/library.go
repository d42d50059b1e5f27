package faults

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"
)

func hmacSHA256(c *call) (starlark.Value, error) {
	var key, message word
	encoding := "hex"
	if err := c.unpack("key", &key, "message", &message, "encoding?", &encoding); err != nil {
		return nil, err
	}
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(message))
	switch strings.ToLower(encoding) {
	case "hex":
		return starlark.String(hex.EncodeToString(mac.Sum(nil))), nil
	case "base64":
		return starlark.String(base64.StdEncoding.EncodeToString(mac.Sum(nil))), nil
	}
	return nil, c.errorf(`encoding is "hex" or "base64", not %q`, encoding)
}

func now(c *call) (starlark.Value, error) {
	return starlark.MakeInt64(time.Now().Unix()), c.unpack()
}

// getenv takes an empty variable as unset, as a shell's ${NAME:-default} does.
func getenv(c *call) (starlark.Value, error) {
	var name string
	var fallback starlark.Value = starlark.None
	err := c.unpack("name", &name, "default?", &fallback)
	if value := os.Getenv(name); value != "" {
		return starlark.String(value), err
	}
	return fallback, err
}

// boundedRange exists because max(range(n)) and list(range(n)) loop where no step is counted.
func boundedRange(c *call) (starlark.Value, error) {
	value, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(c.inner, c.args, c.kwargs)
	if err == nil && starlark.Len(value) > maxSteps {
		return nil, c.errorf("the spec was stopped, as a loop over %d items would pass the limit of %d million steps", starlark.Len(value), maxSteps/1_000_000)
	}
	return value, err
}

func freePort(c *call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	port, err := c.takePort()
	return starlark.MakeInt(port), err
}

func (s *spec) takePort() (int, error) {
	s.portsTaken++
	return s.port(s.portsTaken - 1)
}

func dataDir(c *call) (starlark.Value, error) {
	var name identifier
	err := c.unpack("service", &name)
	return starlark.String(c.dataDir(string(name))), err
}

func findService(c *call) (starlark.Value, error) {
	var name string
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	if svc := c.service(name); svc != nil {
		return svc, nil
	}
	return nil, c.errorf("no service is called %q", name)
}

// findProgram falls back on the first candidate, so that a spec still loads where the program is missing.
func findProgram(c *call) (starlark.Value, error) {
	var candidates many[string]
	if err := candidates.Unpack(c.rest(0)); err != nil || len(candidates) == 0 {
		return nil, c.errorf("give one or more names, paths or globs")
	}
	for _, candidate := range candidates {
		paths := []string{c.programPath(candidate)}
		if strings.Contains(candidate, "*") {
			paths, _ = filepath.Glob(paths[0])
		}
		for _, path := range slices.Backward(paths) { // the last is the newest version
			if found, err := exec.LookPath(path); err == nil {
				return starlark.String(found), c.unpack()
			}
		}
	}
	return starlark.String(candidates[0]), c.unpack()
}

// programPath leaves a bare name to PATH, as a shell does, and finds any other from the spec's folder.
func (p *program) programPath(name string) string {
	if filepath.IsAbs(name) || filepath.Base(name) == name {
		return name
	}
	return filepath.Join(p.folder, name)
}

func watchFiles(c *call) (starlark.Value, error) {
	return nil, noFileWatching.errorf("%s: file watching needs gVisor, which is not supported yet", c.name)
}
