package process

import (
	"bytes"

	"golang.org/x/sys/unix"
)

func processTable() []entry {
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	var table []entry
	for i := range all {
		if e, live := entryOf(&all[i]); live {
			table = append(table, e)
		}
	}
	return table
}

func describe(pid int) (e entry, live bool) {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	if err != nil {
		return e, false
	}
	return entryOf(info)
}

func entryOf(info *unix.KinfoProc) (e entry, live bool) {
	const zombie = 5
	return entry{
		pid: int(info.Proc.P_pid), parent: int(info.Eproc.Ppid), group: int(info.Eproc.Pgid),
		born: uint64(info.Proc.P_starttime.Nano()),
	}, info.Proc.P_stat != zombie
}

func inherited(pid int, mark string, _ uint64) bool {
	argumentsAndEnvironment, _ := unix.SysctlRaw("kern.procargs2", pid)
	return bytes.Contains(argumentsAndEnvironment, []byte(ownerVariable+"="+mark))
}
