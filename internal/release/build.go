package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// build writes this platform's archive and wheel.
func (r release) build(ctx context.Context, binary string) error {
	p, err := thisPlatform()
	if err != nil {
		return err
	}
	if err := r.checkVersion(); err != nil {
		return err
	}
	if binary == "" {
		binary = filepath.Join(r.top, "bin", "release", p.program())
		if err := r.compile(ctx, p, binary); err != nil {
			return err
		}
	}
	program, programErr := os.ReadFile(binary)
	licence, licenceErr := os.ReadFile(filepath.Join(r.top, "LICENSE"))
	notices, noticesErr := r.notices(ctx, p)
	if err := errors.Join(programErr, licenceErr, noticesErr); err != nil {
		return err
	}
	return r.pack(p, program, []file{{"LICENSE", licence, 0o644}, {"NOTICES", notices, 0o644}})
}

func (r release) pack(p platform, program []byte, licences []file) error {
	// The npm launcher counts on the program coming first.
	archive, err := tarball(append([]file{{p.program(), program, 0o755}}, licences...))
	if err != nil {
		return err
	}
	wheel, err := wheelOf(p, program, licences)
	if err != nil {
		return err
	}
	return errors.Join(r.write(p.archiveName(), archive), r.write(p.wheelName(), wheel))
}

func (r release) write(name string, data []byte) error {
	if err := os.MkdirAll(r.dist, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.dist, name), data, 0o666)
}

func (r release) compile(ctx context.Context, p platform, binary string) error {
	if _, err := os.Stat(filepath.Join(r.top, "web/static/kernel/kernel.pack")); err != nil {
		return fmt.Errorf("the kernel for the browser is not built (%w); run `make wasm`", err)
	}
	tags, link := "", "-s -w"
	if p.os != "darwin" {
		link += " -extldflags=-static"
	}
	if p.os == "linux" {
		tags = "netgo,osusergo" // glibc looks up hosts and users through shared libraries
	}
	env := []string{"CGO_ENABLED=1", "MACOSX_DEPLOYMENT_TARGET=" + oldestMacOS}
	_, err := output(command(ctx, r.top, env, "go", "build", "-trimpath", "-tags="+tags, "-ldflags="+link, "-o", binary, "./cmd/faultline"))
	return err
}

// notices gathers the licences of the modules that are linked in, which most of them require.
func (r release) notices(ctx context.Context, p platform) ([]byte, error) {
	const format = `{{if .Standard}}std {{.Root}}{{else if not .Module.Main}}{{.Module.Path}}@{{.Module.Version}} {{.Module.Dir}}{{end}}`
	listed, err := output(command(ctx, r.top, nil, "go", "list", "-deps", "-f", format, "./cmd/faultline"))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.WriteString("Faultline is built with these Go modules.\n")
	if p.os == "linux" {
		out.WriteString("This build also holds the GNU C Library, under the LGPL 2.1 or later. `make release` in Faultline's source links it anew.\n")
	}
	legal := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "\n==== %s ====\n", module)
		for _, entry := range entries {
			if entry.Type().IsRegular() && legal.MatchString(entry.Name()) {
				text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
				if err != nil {
					return nil, err
				}
				fmt.Fprintf(&out, "\n%s", text)
			}
		}
	}
	return out.Bytes(), nil
}
