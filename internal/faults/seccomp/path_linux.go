//go:build amd64 || arm64

package seccomp

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"net/netip"
	"os"
	"path"
	"strings"

	"golang.org/x/sys/unix"
)

// path names what a call acts on. It is empty if the process may not be inspected, or has gone.
func (n *notification) path(o operand) string {
	switch o {
	case descriptor:
		return n.descriptorPath(int32(n.args[0]))
	case pathname:
		return n.resolve(unix.AT_FDCWD, n.args[0])
	case pathnameAt:
		return n.resolve(int32(n.args[0]), n.args[1])
	case address:
		return formatAddress(n.memory(n.args[1], min(int(uint32(n.args[2])), unix.SizeofSockaddrAny)))
	}
	return ""
}

func (n *notification) descriptorPath(fd int32) string {
	link := fmt.Sprintf("/proc/%d/fd/%d", n.pid, fd)
	if fd == unix.AT_FDCWD {
		link = fmt.Sprintf("/proc/%d/cwd", n.pid)
	}
	target, _ := os.Readlink(link)
	// The inode in "socket:[4711]" differs in every run.
	if kind, _, _ := strings.Cut(target, ":"); kind == "socket" || kind == "pipe" {
		return kind
	}
	return strings.TrimSuffix(target, " (deleted)")
}

func (n *notification) resolve(directory int32, pointer uint64) string {
	name := unix.ByteSliceToString(n.memory(pointer, unix.PathMax))
	if name == "" || path.IsAbs(name) {
		return name
	}
	return path.Join(n.descriptorPath(directory), name)
}

// memory reads up to size bytes of the caller's memory: fewer, if its mapping ends first.
func (n *notification) memory(pointer uint64, size int) []byte {
	file, err := os.Open(fmt.Sprintf("/proc/%d/mem", n.pid))
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, size)
	read, _ := file.ReadAt(data, int64(pointer))
	return data[:read]
}

// formatAddress writes a sockaddr as host:port, or as a Unix socket's path.
func formatAddress(raw []byte) string {
	if len(raw) < 4 {
		return ""
	}
	port := binary.BigEndian.Uint16(raw[2:])
	switch family := binary.NativeEndian.Uint16(raw); {
	case family == unix.AF_INET && len(raw) >= 8:
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte(raw[4:])), port).String()
	case family == unix.AF_INET6 && len(raw) >= 24:
		return netip.AddrPortFrom(netip.AddrFrom16([16]byte(raw[8:])).Unmap(), port).String()
	case family == unix.AF_UNIX && raw[2] == 0:
		return "@" + string(bytes.TrimRight(raw[3:], "\x00"))
	case family == unix.AF_UNIX:
		return unix.ByteSliceToString(raw[2:])
	}
	return ""
}

// isWakeUp reports whether a call is an event loop talking to itself, through an eventfd or the
// like, or one byte on a pipe. No disk or network can fail these, and Go and Node.js abort if they do.
func isWakeUp(n *notification, c *call, path string) bool {
	return strings.HasPrefix(path, "anon_inode:") || path == "pipe" && c.name == "write" && n.args[2] == 1
}
