//go:build unix

package process

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
)

// nobody returns the user to run as in place of root, or nil if Faultline is not root.
var nobody = sync.OnceValue(func() *syscall.Credential {
	if os.Geteuid() != 0 {
		return nil
	}
	const usual = 65534
	credential := &syscall.Credential{Uid: usual, Gid: usual}
	if account, err := user.Lookup("nobody"); err == nil {
		uid, uidErr := strconv.ParseInt(account.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(account.Gid, 10, 64)
		if uidErr == nil && gidErr == nil {
			credential.Uid, credential.Gid = uint32(uid), uint32(gid)
		}
	}
	return credential
})

// HandOver gives a folder and its contents to the user that Unprivileged programs run as.
func HandOver(dir string) error {
	owner := nobody()
	if owner == nil {
		return nil
	}
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Lchown(path, int(owner.Uid), int(owner.Gid))
	})
}

func openToUnprivileged(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chmod(dir, 0o711)
}

// tempBase passes over root's private temporary folder, which nobody could not enter.
func tempBase() string {
	base, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "/tmp"
	}
	for dir := base; os.Geteuid() == 0 && dir != "/"; dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && info.Mode()&0o001 == 0 {
			return "/tmp"
		}
	}
	return base
}
