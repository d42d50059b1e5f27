package main

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// channel is a way in which a user gets Faultline.
type channel struct {
	name string
	// labs says that the program holds the kernel for the browser.
	labs bool
	// install puts it in an empty folder, and returns the command.
	install func(t *trial, ctx context.Context, dir string) (program string, err error)
}

var channels = []channel{
	{"installer", true, (*trial).runInstaller},
	{"wheel", true, (*trial).installWheel},
	{"npm", true, (*trial).installNPM},
	{"git", false, (*trial).installFromGit},
}

func (c channel) claim() string {
	if c.labs {
		return "installed by " + c.name + ", it reviews, answers MCP and serves the labs"
	}
	return "installed by " + c.name + ", it reviews and answers MCP"
}

func (t *trial) tryChannel(ctx context.Context, c channel) error {
	dir := filepath.Join(t.work, c.name)
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	program, err := c.install(t, ctx, dir)
	if err == nil {
		err = t.tryCommand(ctx, c.name, program)
	}
	if err != nil || !c.labs {
		return err
	}
	site, err := t.serve(ctx, program)
	if err != nil {
		return err
	}
	defer site.stop()
	return t.trySite(ctx, c.name, site.Site)
}

func (t *trial) runInstaller(ctx context.Context, dir string) (string, error) {
	installer := command(ctx, dir, t.env, "sh", filepath.Join(t.dist, "install.sh"), "--dir", dir)
	if t.platform.os == "windows" {
		installer = command(ctx, dir, t.env, "pwsh", "-NoProfile", "-File", filepath.Join(t.dist, "install.ps1"), "-Dir", dir)
	}
	_, err := output(installer)
	return filepath.Join(dir, t.platform.program()), err
}

func (t *trial) installWheel(ctx context.Context, dir string) (string, error) {
	python, scripts := "python3", filepath.Join(dir, "bin")
	if t.platform.os == "windows" {
		python, scripts = "python", filepath.Join(dir, "Scripts")
	}
	// The machine's own pip fills the environment, which is quicker than giving it one.
	pip := func(args ...string) (string, error) {
		return output(command(ctx, dir, t.env, python, append([]string{"-m", "pip", "--disable-pip-version-check", "--python", dir}, args...)...))
	}
	if _, err := output(command(ctx, dir, t.env, python, "-m", "venv", "--without-pip", dir)); err != nil {
		return "", err
	}
	if _, err := pip("install", "--no-index", filepath.Join(t.dist, t.platform.wheelName())); err != nil {
		return "", err
	}
	installed, err := pip("list", "--format=freeze")
	t.versions["the wheel's metadata"] = firstGroup(`faultline==(\S+)`, installed)
	return filepath.Join(scripts, t.platform.program()), err
}

func (t *trial) installNPM(ctx context.Context, dir string) (string, error) {
	// Relative paths spare a batch file on Windows the quoting of several spaces.
	if err := os.WriteFile(filepath.Join(dir, "package.json"), []byte("{}"), 0o666); err != nil {
		return "", err
	}
	data, err := os.ReadFile(filepath.Join(t.dist, npmName))
	if err := errors.Join(err, os.WriteFile(filepath.Join(dir, npmName), data, 0o666)); err != nil {
		return "", err
	}
	env := []string{"npm_config_cache=" + filepath.Join(dir, "cache"), "npm_config_update_notifier=false"}
	if _, err := output(command(ctx, dir, env, "npm", "install", "--offline", "--no-audit", "--no-fund", "./"+npmName)); err != nil {
		return "", err
	}
	about, err := os.ReadFile(filepath.Join(dir, "node_modules", npmPackage, "package.json"))
	t.versions["the npm package"] = firstGroup(`"version": "([^"]*)"`, string(about))
	program := filepath.Join(dir, "node_modules", ".bin", "faultline")
	if t.platform.os == "windows" {
		program += ".cmd"
	}
	return program, err
}

// installFromGit runs `go install MODULE@COMMIT`, with git sent to the checkout in place of the module's host.
func (t *trial) installFromGit(ctx context.Context, dir string) (string, error) {
	commit, err := output(command(ctx, t.top, nil, "git", "rev-parse", "HEAD"))
	if err != nil {
		return "", err
	}
	local := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(t.top), "/")}
	env := []string{
		"GOBIN=" + dir, "GOPRIVATE=" + module, "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + local.String() + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}
	_, err = output(command(ctx, dir, env, "go", "install", module+"/cmd/faultline@"+commit))
	return filepath.Join(dir, t.platform.program()), err
}
