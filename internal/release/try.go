package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
)

// tryCommand has a program review the project, and answer MCP on its standard input.
func (t *trial) tryCommand(ctx context.Context, who, program string) error {
	version, err := output(command(ctx, t.project, t.env, program, "version"))
	if err != nil {
		return err
	}
	t.versions[who+"'s command"] = strings.TrimPrefix(version, "faultline ")

	review := command(ctx, t.project, t.env, program, "review", "--format", "json", "--fail-on", "low")
	text, err := output(review)
	var result kernel.CodeResult
	if json.Unmarshal([]byte(text), &result) != nil || !smoke.Found(result.Findings) || review.ProcessState.ExitCode() != 1 {
		return errors.Join(fmt.Errorf("the review should find %s and exit with 1, but gave: %.500s", smoke.Fault, text), err)
	}
	t.versions[who+"'s review"] = result.Version

	server, err := smoke.Stdio(command(ctx, t.project, t.env, program, "mcp"))
	t.versions[who+"'s handshake on stdio"] = server.Version
	return err
}

type served struct {
	smoke.Site
	cmd *exec.Cmd
}

func (t *trial) serve(ctx context.Context, program string) (*served, error) {
	s := &served{cmd: command(ctx, t.project, t.env, program, "serve", "--addr", "127.0.0.1:0")}
	s.cmd.Stderr = os.Stderr
	s.cmd.Cancel = s.end
	stdout, err := s.cmd.StdoutPipe()
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n') // a server that has ended gives no address
	if s.URL = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line); s.URL == "" {
		s.stop()
		return nil, fmt.Errorf("the server did not start; it said %q", line)
	}
	return s, nil
}

// end takes in the program behind a launcher too.
func (s *served) end() error {
	if s.cmd.Process.Signal(syscall.SIGTERM) == nil {
		return nil
	}
	return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(s.cmd.Process.Pid)).Run() // Windows has no signals
}

func (s *served) stop() {
	if s != nil {
		_, _ = s.end(), s.cmd.Wait() // how it ends is not on trial
	}
}

// trySite checks a running server's MCP endpoint and labs, and notes each version that it gives.
func (t *trial) trySite(ctx context.Context, who string, site smoke.Site) error {
	if err := t.noteSiteVersions(ctx, who, site); err != nil {
		return err
	}
	const gzip, xz = "\x1f\x8b", "\xfd7zXZ"
	for path, marks := range map[string][]string{
		"/labs/":                      {"/labs/"},
		"/static/kernel/kernel.pack":  {xz, gzip},
		"/static/kernel/parser.pack":  {xz},
		"/static/kernel/wasm_exec.js": {"WebAssembly"},
	} {
		body, err := site.Get(ctx, path)
		if err != nil {
			return err
		}
		if !bytes.Contains(body, []byte(marks[0])) && !bytes.HasPrefix(body, []byte(marks[len(marks)-1])) {
			return fmt.Errorf("%s is not what the labs need", path)
		}
	}
	return nil
}

func (t *trial) noteSiteVersions(ctx context.Context, who string, site smoke.Site) error {
	server, err := site.MCP(ctx)
	if err != nil {
		return err
	}
	t.versions[who+"'s handshake over HTTP"] = server.Version
	for path, pattern := range map[string]string{
		"/":                 `<p>Faultline (\S+)\. `,
		"/healthz":          `"version":"([^"]*)"`,
		"/api/openapi.json": `"title":\s*"Faultline",\s*"version":\s*"([^"]*)"`,
		"/metrics":          `build_info\{version="([^"]*)"`,
	} {
		body, err := site.Get(ctx, path)
		if err != nil {
			return err
		}
		t.versions[who+"'s "+path] = firstGroup(pattern, string(body))
	}
	return nil
}

func firstGroup(pattern, text string) string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
