package proxy_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/testenv"
)

// The load runs during a test of the real program, so its events go where a user's would. A rule that matches
// nothing is in force, so every request is matched against it.
const throughputSpec = `
load("@faultline/servers.star", "postgres", "redis")
server = %s
def body():
    fault_start(server.main, drop(%s))
    print("addresses", server.main.addr, server.main.proxy_addr)
    sleep("9m")
test("load", body = body, timeout = "10m")
`

var rate = regexp.MustCompile(`tps = ([\d.]+)|"[A-Z]+","([\d.]+)"`)

// BenchmarkThroughput runs pgbench and redis-benchmark through a proxy and through a plain relay,
// in turn, and reports the median ratio. Use -benchtime=9x for nine pairs.
func BenchmarkThroughput(b *testing.B) {
	program := filepath.Join(b.TempDir(), "faultline")
	if out, err := exec.Command("go", "build", "-o", program, "../../../cmd/faultline").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for _, load := range []struct{ name, command string }{
		{"pgbench-simple", "pgbench -n -c 4 -t 500 -M simple"},
		{"pgbench-extended", "pgbench -n -c 4 -t 500 -M extended"},
		{"pgbench-prepared", "pgbench -n -c 4 -t 500 -M prepared"},
		{"redis", "redis-benchmark --csv -t set,get -r 1000 -n 25000"},
		{"redis-pipelined", "redis-benchmark --csv -t set,get -r 1000 -n 120000 -P 16"},
	} {
		b.Run(load.name, func(b *testing.B) {
			isPostgres := strings.HasPrefix(load.command, "pgbench")
			server, spec := testenv.Redis, fmt.Sprintf(throughputSpec, `redis(args = ["--appendonly", "no"])`, `key = "never:*"`)
			if isPostgres {
				server, spec = testenv.Postgres, fmt.Sprintf(throughputSpec, "postgres()", `query = "DELETE FROM never *"`)
			}
			testenv.Require(b, server, testenv.Program(strings.Fields(load.command)[0]))
			var relayed, proxied, ratios []float64
			for b.Loop() {
				direct, proxy, stop := startTest(b, program, spec)
				if isPostgres {
					runLoad(b, "pgbench -i -q", direct)
				}
				addrs, rates := []string{relay(b, direct), proxy}, [2]float64{}
				for turn := range 2 {
					i := (turn + len(ratios)) % 2 // each goes first every other time
					rates[i] = runLoad(b, load.command, addrs[i])
				}
				stop()
				relayed, proxied, ratios = append(relayed, rates[0]), append(proxied, rates[1]), append(ratios, rates[1]/rates[0])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(relayed), "relay/s")
			b.ReportMetric(median(proxied), "proxy/s")
			b.ReportMetric(100*median(ratios), "%-of-relay")
		})
	}
}

// startTest runs a spec until it has printed its server's own address and its proxy's.
func startTest(b *testing.B, program, spec string) (direct, proxy string, stop func()) {
	cmd := exec.CommandContext(b.Context(), program, "test")
	cmd.Dir = b.TempDir()
	printed, err := cmd.StderrPipe()
	cmd.Stdout = cmd.Stderr
	if err := errors.Join(err, os.WriteFile(filepath.Join(cmd.Dir, "faultline.star"), []byte(spec), 0o644), cmd.Start()); err != nil {
		b.Fatal(err)
	}
	var output []string
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if _, addrs, found := strings.Cut(lines.Text(), "addresses "); found {
			direct, proxy, _ = strings.Cut(addrs, " ")
			return direct, proxy, func() {
				// Its services die with it, and the verdict is of no interest.
				_ = cmd.Process.Kill()
				_ = cmd.Wait()
			}
		}
		output = append(output, lines.Text())
	}
	b.Fatalf("the test ended (%v):\n%s", cmd.Wait(), strings.Join(output, "\n"))
	return "", "", nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// runLoad returns the rate that a tool reports, averaged if there are several.
func runLoad(b *testing.B, command, addr string) float64 {
	host, port, _ := net.SplitHostPort(addr)
	words := append(strings.Fields(command), "-h", host, "-p", port)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(cmd.Environ(), "PGUSER=postgres", "PGDATABASE=postgres", "LC_ALL=C")
	out, err := cmd.CombinedOutput()
	if err != nil || regexp.MustCompile(`(?i)error|abort|failed transactions: [1-9]`).Match(out) {
		b.Fatalf("%s did not run clean (%v):\n%s", command, err, out)
	}
	sum, rates := 0.0, rate.FindAllStringSubmatch(string(out), -1)
	for _, m := range rates {
		value, _ := strconv.ParseFloat(m[1]+m[2], 64)
		sum += value
	}
	return sum / float64(len(rates))
}

// relay copies bytes, and does nothing else.
func relay(b *testing.B, upstream string) string {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { listener.Close() })
	pass := func(dst, src net.Conn) {
		// Hiding the types makes this a read and a write, and not a splice.
		_, _ = io.Copy(struct{ io.Writer }{dst}, struct{ io.Reader }{src})
		dst.Close()
	}
	go func() {
		for {
			caller, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", upstream)
			if err != nil {
				caller.Close()
				continue
			}
			go pass(caller, server)
			go pass(server, caller)
		}
	}()
	return listener.Addr().String()
}
