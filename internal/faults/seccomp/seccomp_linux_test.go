//go:build amd64 || arm64

package seccomp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const self = "/proc/self/exe"

// The supervised program is this one. It does as each line says, and answers with the outcome.
func TestMain(m *testing.M) {
	if os.Args[0] != "puppet" {
		os.Exit(m.Run())
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		verb, object, _ := strings.Cut(lines.Text(), " ")
		outcome := "ok"
		if errno, failed := errors.AsType[syscall.Errno](obey(verb, object)); failed {
			outcome = unix.ErrnoName(errno)
		}
		fmt.Println(outcome)
	}
}

func obey(verb, object string) error {
	if verb == "connect" {
		_, err := net.Dial("tcp", object)
		return err
	}
	file, err := os.OpenFile(object, os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	switch verb {
	case "write":
		_, err = file.WriteString("x")
	case "writev":
		_, err = unix.Writev(int(file.Fd()), [][]byte{{'x'}})
	case "fdatasync":
		err = unix.Fdatasync(int(file.Fd()))
	case "rename":
		err = os.Rename(object, object+".old")
	}
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

type rig struct {
	*Supervisor
	folder  string
	puppet  *exec.Cmd
	orders  io.Writer
	answers *bufio.Scanner

	logged sync.Mutex
	events []string
}

func newRig(t *testing.T, seed uint64, syscalls ...string) *rig {
	r := &rig{folder: must(filepath.EvalSymlinks(t.TempDir()))}
	r.Supervisor = must(New(Config{Name: "app", Syscalls: syscalls, Seed: seed, OnEvent: func(e Event) {
		r.logged.Lock()
		defer r.logged.Unlock()
		r.events = append(r.events, fmt.Sprint(e.Family, " ", strings.TrimPrefix(e.Path, r.folder), " ", e.Decision))
	}}))
	t.Cleanup(r.Close)
	return r
}

func (r *rig) start(t *testing.T) *rig {
	cmd := &exec.Cmd{Path: self, Args: []string{"puppet"}, Dir: r.folder}
	r.puppet, r.orders, r.answers = cmd, must(cmd.StdinPipe()), bufio.NewScanner(must(cmd.StdoutPipe()))
	must(0, r.Start(cmd))
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	return r
}

func (r *rig) do(orders ...string) string {
	var outcomes []string
	for _, order := range orders {
		must(fmt.Fprintln(r.orders, order))
		r.answers.Scan()
		outcomes = append(outcomes, r.answers.Text())
	}
	return strings.Join(outcomes, " ")
}

func (r *rig) log() string {
	r.logged.Lock()
	defer r.logged.Unlock()
	return strings.Join(r.events, "; ")
}

func deny(syscall, path, errno string) Rule {
	return Rule{Syscalls: []string{syscall}, Path: path, Action: Deny, Errno: errno}
}

func TestDenyCoversAFamilyOnMatchingFiles(t *testing.T) {
	r := newRig(t, 1, "write", "fsync", "open", "rename", "sendto").start(t)
	writes := must(r.Add(deny("write", "*.wal", "enospc")))
	must(r.Add(deny("fsync", "", "EIO")))
	must(r.Add(deny("open", "secret", "EACCES")))
	must(r.Add(deny("rename", r.folder+"/*", "EROFS")))
	equal(t, "outcomes", r.do("write a.wal", "writev a.wal", "write a.log", "fdatasync a.log", "write secret", "write no-secret", "rename a.log"),
		"ENOSPC ENOSPC ok EIO EACCES ok EROFS")
	writes.Remove()
	equal(t, "once lifted", r.do("write a.wal"), "ok")
	equal(t, "the file", string(must(os.ReadFile(filepath.Join(r.folder, "a.wal")))), "x")
	equal(t, "hits", writes.Hits(), 2)
	equal(t, "log", r.log(), "write /a.wal deny(ENOSPC); write /a.wal deny(ENOSPC); fsync /a.log deny(EIO); open /secret deny(EACCES); rename /a.log deny(EROFS)")
}

func TestAllowTraceAndCounts(t *testing.T) {
	r := newRig(t, 1, "write").start(t)
	trace := must(r.Add(Rule{Syscalls: []string{"write"}, Path: "/*", Action: Trace}))
	must(r.Add(Rule{Syscalls: []string{"write"}, Path: "safe", Action: Allow}))
	failing := deny("write", "/*", "EIO")
	failing.Nth, failing.Times = 2, 1
	must(r.Add(failing))
	equal(t, "outcomes", r.do("write a", "write safe", "write a", "write a"), "ok ok EIO ok")
	equal(t, "traced", trace.Hits(), 4)
	equal(t, "log", r.log(), "write /a allow; write /safe allow; write /a deny(EIO); write /a allow")
}

func TestConnectIsMatchedByAddress(t *testing.T) {
	var addrs []string
	for range 2 {
		listener := must(net.Listen("tcp4", "127.0.0.1:0"))
		defer listener.Close()
		addrs = append(addrs, listener.Addr().String())
	}
	r := newRig(t, 1, "connect").start(t)
	must(r.Add(deny("connect", addrs[0], "ECONNREFUSED")))
	equal(t, "outcomes", r.do("connect "+addrs[0], "connect "+addrs[1]), "ECONNREFUSED ok")
}

func TestDelayHoldsUpOnlyItsOwnCall(t *testing.T) {
	r := newRig(t, 1, "fsync").start(t)
	const short = 30 * time.Millisecond
	must(r.Add(Rule{Syscalls: []string{"fsync"}, Path: "brief", Action: Delay, Delay: short}))
	long := must(r.Add(Rule{Syscalls: []string{"fsync"}, Action: Delay, Delay: time.Hour}))
	must(fmt.Fprintln(r.orders, "fdatasync stuck"))
	for long.Hits() == 0 {
		time.Sleep(time.Millisecond)
	}
	// A second process, as after a restart, is under the same rules.
	began := time.Now()
	equal(t, "outcome", r.start(t).do("fdatasync brief"), "ok")
	equal(t, "it took at least the delay", time.Since(began) >= short, true)
}

func TestTheSeedAloneDecides(t *testing.T) {
	run := func(seed uint64, noise string) (fates string) {
		r := newRig(t, seed, "write").start(t)
		rule := deny("write", "/*", "EIO")
		rule.Probability = new(0.5)
		must(r.Add(rule))
		for range 40 {
			fates += r.do("write ledger") + " "
			r.do(noise)
		}
		return fates
	}
	first := run(7, "write log")
	equal(t, "the same seed, amid other calls", run(7, "open log"), first)
	equal(t, "another seed differs", run(8, "write log") != first, true)
	equal(t, "both outcomes occur", strings.Contains(first, "EIO") && strings.Contains(first, "ok"), true)
}

func TestRulesReachChildrenButNotTheShim(t *testing.T) {
	var names []string
	for _, c := range calls {
		names = append(names, c.name)
	}
	r := newRig(t, 1, names...)
	must(r.Add(deny("mkdir", "", "EDQUOT")))
	must(r.Add(Rule{Syscalls: []string{"sendto", "socket"}, Action: Trace}))
	cmd := exec.Command("sh", "-c", `echo $0 $$ $GREETING; cat <&3; mkdir made`, "name")
	extra, feed, _ := os.Pipe()
	defer extra.Close()
	must(feed.WriteString("extra\n"))
	feed.Close()
	var out strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Env, cmd.ExtraFiles = r.folder, &out, append(os.Environ(), "GREETING=hello"), []*os.File{extra}
	must(0, r.Start(cmd))
	equal(t, "mkdir failed", cmd.Wait() != nil, true)
	equal(t, "output", strings.HasPrefix(out.String(), fmt.Sprintf("name %d hello\nextra\n", cmd.Process.Pid)), true)
	equal(t, "log", r.log(), "mkdir /made deny(EDQUOT)")
}

func TestErrors(t *testing.T) {
	r := newRig(t, 1, "write")
	_, err := r.Add(deny("read", "", "EIO"))
	equal(t, "a rule outside the filter", errors.Is(err, ErrNotFilterable), true)
	must(r.Add(deny("write", "", "EIO")))
	missing := filepath.Join(r.folder, "missing")
	equal(t, "a missing program", fmt.Sprint(r.Start(exec.Command(missing))), "cannot run "+missing+": no such file or directory")
	equal(t, "one that is not on the PATH", errors.Is(r.Start(exec.Command("no-such-program")), exec.ErrNotFound), true)
}

func TestNoPrivilegeIsNeeded(t *testing.T) {
	cmd := exec.Command(self, "-test.run=TestDenyCovers|TestConnect")
	if cmd.Dir, cmd.Env = "/", []string{"TMPDIR=/tmp"}; os.Geteuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// The numbers of both architectures are checked against x/sys, which has them from the kernel.
func TestTablesAgreeWithTheKernel(t *testing.T) {
	folder := strings.TrimSpace(string(must(exec.Command("go", "list", "-f", "{{.Dir}}", "golang.org/x/sys/unix").Output())))
	for _, arch := range []string{"amd64", "arm64"} {
		source := strings.Join(strings.Fields(string(must(os.ReadFile(filepath.Join(folder, "zsysnum_linux_"+arch+".go"))))), " ")
		for _, c := range calls {
			number := map[string]int32{"amd64": c.amd64, "arm64": c.arm64}[arch]
			_, rest, _ := strings.Cut(source, " SYS_"+strings.ToUpper(c.name)+" = ")
			want := int32(absent)
			_, _ = fmt.Sscan(rest, &want)
			equal(t, c.name+" on "+arch, number, want)
		}
	}
	aliases := map[string]string{"EWOULDBLOCK": "EAGAIN", "EOPNOTSUPP": "ENOTSUP"}
	for name, number := range errnos {
		if got := unix.ErrnoName(syscall.Errno(number)); got != name && got != aliases[name] {
			t.Errorf("%d is %s, not %s", number, got, name)
		}
	}
}

func FuzzFormatAddress(f *testing.F) {
	f.Add([]byte{unix.AF_INET6, 0, 0, 80, 23: 1})
	f.Add([]byte{unix.AF_UNIX, 0, '/', 'a', 0})
	f.Fuzz(func(t *testing.T, raw []byte) {
		if text := formatAddress(raw); text != "" && raw[0] != unix.AF_UNIX {
			must(net.ResolveTCPAddr("tcp", text))
		}
	})
}
