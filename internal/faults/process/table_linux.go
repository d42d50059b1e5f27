package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func processTable() []entry {
	var table []entry
	for _, name := range namesIn("/proc") {
		if pid, err := strconv.Atoi(name); err == nil {
			if e, live := describe(pid); live {
				table = append(table, e)
			}
		}
	}
	return table
}

// describe reads /proc/PID/stat, whose fields proc_pid_stat(5) numbers from 1.
func describe(pid int) (e entry, live bool) {
	const state, parent, group, threads, startTime = 3, 4, 5, 20, 22
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	// The second field is the name, which may hold anything.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	field := func(n int) string { return fields[n-state] }
	if len(fields) <= startTime-state {
		return e, false
	}
	e.pid = pid
	e.parent, _ = strconv.Atoi(field(parent))
	e.group, _ = strconv.Atoi(field(group))
	e.born, _ = strconv.ParseUint(field(startTime), 10, 64)
	// A zombie's other threads may still hold its ports.
	return e, field(state) != "Z" || field(threads) != "1"
}

func inherited(pid int, mark string, pipe uint64) bool {
	dir := "/proc/" + strconv.Itoa(pid)
	if environment, _ := os.ReadFile(dir + "/environ"); bytes.Contains(environment, []byte(ownerVariable+"="+mark)) {
		return true
	}
	if pipe == 0 {
		return false
	}
	want := fmt.Sprintf("pipe:[%d]", pipe)
	for _, fd := range []string{"1", "2", "3"} {
		if target, _ := os.Readlink(dir + "/fd/" + fd); target == want {
			return true
		}
	}
	return false
}

func namesIn(path string) []string {
	dir, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(-1)
	return names
}
