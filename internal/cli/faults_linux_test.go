package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// brood leaves a descendant of each kind, and each writes down its id: a child, one in a session of
// its own with no environment or output, an orphan that keeps only the environment, and one that
// keeps only a descriptor. The service itself ignores SIGTERM.
const brood = `trap "" TERM
note='echo $$ >> pids; exec sleep 600'
sh -c "$note" &
setsid env -i PATH="$PATH" sh -c "$note" >/dev/null 2>&1 3>&- &
(setsid sh -c "$note" >/dev/null 2>&1 3>&- &)
(setsid env -i PATH="$PATH" sh -c "$note" >/dev/null 2>&1 &)
echo $$ >> pids
until [ "$(wc -l < pids)" = 5 ]; do sleep 0.01; done
echo "$FAULTLINE_DATA_DIR" | tee data
wait
`

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func TestNoProcessIsLeft(t *testing.T) {
	for name, c := range map[string]struct {
		body, timeout string
		signal        syscall.Signal
		status        int
	}{
		"after a pass":    {body: "None", timeout: "5m"},
		"after a failure": {body: "fail('no')", timeout: "5m", status: exitGateFailed},
		"after a timeout": {body: "sleep('5m')", timeout: "10ms", status: exitGateFailed},
		"after a kill":    {body: "kill(s)", timeout: "5m"},
		"after Ctrl-C":    {body: "sleep('5m')", timeout: "5m", signal: syscall.SIGINT, status: exitNotDone},
		"after SIGTERM":   {body: "sleep('5m')", timeout: "5m", signal: syscall.SIGTERM, status: exitNotDone},
		"after SIGKILL":   {body: "sleep('5m')", timeout: "5m", signal: syscall.SIGKILL, status: -1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			read := func(name string) string {
				text, _ := os.ReadFile(filepath.Join(dir, name))
				return strings.TrimSpace(string(text))
			}
			spec := fmt.Sprintf("s = service('s', 'sh', args = ['-c', %s], observe = ['stdout'], seed = lambda: await_event('stdout'))\n"+
				"test('a', body = lambda: %s, timeout = %q)", strconv.Quote(brood), c.body, c.timeout)
			if err := os.WriteFile(filepath.Join(dir, "faultline.star"), []byte(spec), 0o644); err != nil {
				t.Fatal(err)
			}
			var output strings.Builder
			cmd := exec.Command("faultline", "test") // testscript puts this binary on the PATH by that name
			cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, &output, &output, &syscall.SysProcAttr{Setpgid: true}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			if c.signal != 0 {
				eventually(t, "the service is up", func() bool { return read("data") != "" })
				if err := syscall.Kill(-cmd.Process.Pid, c.signal); err != nil { // a terminal signals the whole group
					t.Fatal(err)
				}
			}
			_ = cmd.Wait() // the status is checked below
			pids := strings.Fields(read("pids"))
			if cmd.ProcessState.ExitCode() != c.status || len(pids) != 5 {
				t.Fatalf("%s with the processes %v:\n%s", cmd.ProcessState, pids, &output)
			}
			removed := func() bool {
				_, err := os.Stat(filepath.Dir(filepath.Dir(read("data"))))
				return errors.Is(err, os.ErrNotExist)
			}
			if c.signal == syscall.SIGKILL {
				eventually(t, "the guard has cleared up", removed)
			}
			for _, pid := range pids {
				if running(pid) {
					t.Errorf("process %s of %v is left", pid, pids)
				}
			}
			if !removed() {
				t.Error("the data folder is left")
			}
		})
	}
}
