// Command release builds, indexes and tries a release. Run it at the repository's top; docs/releasing.md has the steps.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
)

// release is a checkout and the folder of its artifacts.
type release struct {
	top, dist string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := dispatch(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func dispatch(ctx context.Context, args []string) error {
	usage := errors.New("name one step, of build, index, gate and version, and then its flags")
	if len(args) == 0 {
		return usage
	}
	flags := flag.NewFlagSet("release", flag.ExitOnError)
	dist := flags.String("dist", "dist", "the folder of artifacts")
	binary := flags.String("binary", "", "build: package this program as it is, to try the packaging")
	all := flags.Bool("all", false, "index: require every platform, and leave the archives out of the npm package")
	tag := flags.String("tag", "", "gate: a git tag that must match the version")
	without := flags.String("without", "", "gate: a way of installing to leave out, such as git")
	if err := flags.Parse(args[1:]); err != nil || flags.NArg() > 0 {
		return usage
	}
	top, err := os.Getwd()
	if err != nil {
		return err
	}
	r := release{top, *dist}
	if !filepath.IsAbs(r.dist) {
		r.dist = filepath.Join(top, r.dist)
	}
	switch args[0] {
	case "build":
		return r.build(ctx, *binary)
	case "index":
		return r.index(ctx, *all)
	case "gate":
		return r.gate(ctx, *tag, *without)
	case "version":
		return r.spreadVersion()
	}
	return usage
}

// command is a program to run in a folder, with variables besides the process's own.
func command(ctx context.Context, dir string, env []string, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	return cmd
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout)), err
}
