package heap

import (
	"os"
	"runtime/debug"
	"syscall"
)

// useLargePages asks for the heap's next bytes in 2 MiB pages, where the system gives those only on request.
// Faults on small pages otherwise take a fifth of a short review. The runtime has no way to ask, so this
// takes a block without touching it, asks for that, and gives it back.
func useLargePages(size int) {
	if setting, _ := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled"); string(setting) != "always [madvise] never\n" {
		return
	}
	var info syscall.Sysinfo_t
	if syscall.Sysinfo(&info) != nil || uint64(info.Totalram)*uint64(info.Unit) < 4*uint64(size) { //nolint:unconvert // narrower on 32 bits
		return // a small machine might refuse the block
	}
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // small pages serve as well
	debug.FreeOSMemory()                                           // unlike a mere collection, this spares the runtime zeroing what the system has zeroed
}
