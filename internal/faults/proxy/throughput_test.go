package proxy_test

import (
	"fmt"
	"io"
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/faults"
)

// The load runs inside a real test, so its events go where a user's would. A rule that matches
// nothing is in force, so every request is matched against it.
const throughputSpec = `
load("@faultline/servers.star", "postgres", "redis")
server = %s
def body():
    fault(server.main, drop(%s), run = lambda: print(server.main.addr, server.main.proxy_addr))
test("load", body = body, timeout = "10m")
`

var rate = regexp.MustCompile(`tps = ([\d.]+)|"[A-Z]+","([\d.]+)"`)

// BenchmarkThroughput runs pgbench and redis-benchmark through a proxy and through a plain relay,
// in turn, and reports the median ratio. Use -benchtime=9x for nine pairs.
func BenchmarkThroughput(b *testing.B) {
	for _, load := range []struct{ name, command string }{
		{"pgbench-simple", "pgbench -n -c 4 -t 500 -M simple"},
		{"pgbench-extended", "pgbench -n -c 4 -t 500 -M extended"},
		{"pgbench-prepared", "pgbench -n -c 4 -t 500 -M prepared"},
		{"redis", "redis-benchmark --csv -t set,get -r 1000 -n 25000"},
		{"redis-pipelined", "redis-benchmark --csv -t set,get -r 1000 -n 120000 -P 16"},
	} {
		b.Run(load.name, func(b *testing.B) {
			isPostgres := strings.HasPrefix(load.command, "pgbench")
			spec := fmt.Sprintf(throughputSpec, `redis(args = ["--appendonly", "no"])`, `key = "never:*"`)
			if isPostgres {
				spec = fmt.Sprintf(throughputSpec, "postgres()", `query = "DELETE FROM never *"`)
			}
			var relayed, proxied, ratios []float64
			measure := func(line string) {
				direct, proxy, _ := strings.Cut(line, " ")
				if isPostgres {
					runLoad(b, "pgbench -i -q", direct)
				}
				addrs, rates := []string{relay(b, direct), proxy}, [2]float64{}
				for turn := range 2 {
					i := (turn + len(ratios)) % 2 // each goes first every other time
					rates[i] = runLoad(b, load.command, addrs[i])
				}
				relayed, proxied, ratios = append(relayed, rates[0]), append(proxied, rates[1]), append(ratios, rates[1]/rates[0])
			}
			for b.Loop() {
				source := faults.Source{Dir: b.TempDir(), File: "load.star", Text: spec}
				if result := faults.Run(b.Context(), faults.Request{Source: source, Print: measure}); !result.Passed {
					b.Fatalf("%+v", result)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(relayed), "relay/s")
			b.ReportMetric(median(proxied), "proxy/s")
			b.ReportMetric(100*median(ratios), "%-of-relay")
		})
	}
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
		b.Errorf("%s did not run clean (%v):\n%s", command, err, out)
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
		b.Error(err)
		return ""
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
