//go:build unix

package workspace

import (
	"os"
	"syscall"
)

// readWhole reads a regular file of a known size in three system calls, far fewer than os.ReadFile makes.
// It leaves every surprise to os.ReadFile: an error, a short read, or a file that has changed size.
func readWhole(path string, size int64) ([]byte, error) {
	if fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0); err == nil {
		content := make([]byte, size+1)
		n, err := syscall.Read(fd, content)
		_ = syscall.Close(fd) // nothing was written
		if err == nil && int64(n) == size {
			return content[:n], nil
		}
	}
	return os.ReadFile(path)
}
