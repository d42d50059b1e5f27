package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
)

// trial is one run of the gate, in a folder outside the checkout.
type trial struct {
	release
	platform platform
	// work holds the installations, and project the code that they review.
	work, project string
	// env keeps the programs from the caches of whoever runs the gate.
	env []string
	// versions are keyed by who reported them.
	versions map[string]string
}

// gate tries the artifacts as a user would, and stops at the first step that fails.
func (r release) gate(ctx context.Context, tag, without string) error {
	ctx, stop := context.WithTimeout(ctx, 20*time.Minute)
	defer stop()
	work, err := os.MkdirTemp("", "faultline gate ")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	t, err := r.newTrial(work)
	if err != nil {
		return err
	}
	var program string
	var site *served
	defer func() { site.stop() }()
	type step struct {
		name string
		run  func() error
	}
	steps := []step{
		{"the build is whole", func() (err error) { program, err = t.unpack(ctx); return err }},
		{"the archive reviews a project and answers MCP", func() error { return t.tryCommand(ctx, "archive", program) }},
		{"it serves", func() (err error) { site, err = t.serve(ctx, program); return err }},
		{"the server answers MCP and has the labs", func() error { return t.trySite(ctx, "archive", site.Site) }},
	}
	for _, c := range channels {
		if c.name != without {
			steps = append(steps, step{c.claim(), func() error { return t.tryChannel(ctx, c) }})
		}
	}
	for _, s := range append(steps, step{"every version is " + kernel.Version, func() error { return t.compareVersions(tag) }}) {
		if err := s.run(); err != nil {
			return fmt.Errorf("the gate failed at %q: %w", s.name, err)
		}
		fmt.Println("ok:", s.name)
	}
	return nil
}

func (r release) newTrial(work string) (t *trial, err error) {
	t = &trial{
		release: r, work: work, project: filepath.Join(work, "project"), versions: map[string]string{},
		env: []string{"XDG_CACHE_HOME=" + filepath.Join(work, "cache"), "FAULTLINE_CACHE_DIR=" + filepath.Join(work, "reviews"), "FAULTLINE_RELEASE=" + r.dist},
	}
	t.platform, err = thisPlatform()
	return t, errors.Join(err, os.Mkdir(t.project, 0o777), os.WriteFile(filepath.Join(t.project, "rates.py"), []byte(smoke.Samples[0].Code), 0o666))
}

func (t *trial) unpack(ctx context.Context) (program string, err error) {
	m, err := t.verify()
	if err != nil {
		return "", err
	}
	t.versions[manifestName] = m.Version
	archive, err := os.Open(filepath.Join(t.dist, t.platform.archiveName()))
	if err != nil {
		return "", err
	}
	defer archive.Close()
	tar := command(ctx, t.work, nil, "tar", "-xzf", "-")
	tar.Stdin = archive
	_, err = output(tar)
	return filepath.Join(t.work, t.platform.program()), err
}

func (t *trial) compareVersions(tag string) error {
	failures := t.checkVersion()
	if tag != "" && tag != "v"+kernel.Version {
		failures = errors.Join(failures, fmt.Errorf("the tag is %s", tag))
	}
	for _, who := range slices.Sorted(maps.Keys(t.versions)) {
		if t.versions[who] != kernel.Version {
			failures = errors.Join(failures, fmt.Errorf("%s says %q", who, t.versions[who]))
		}
	}
	return failures
}
