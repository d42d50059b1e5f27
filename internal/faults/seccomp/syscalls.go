package seccomp

import (
	"fmt"
	"slices"
)

// An operand says how a call's first arguments name what it acts on.
type operand int

const (
	nothing    operand = iota
	descriptor         // fd
	pathname           // path
	pathnameAt         // dirfd, path
	address            // fd, sockaddr, length
)

type call struct {
	name, family string
	operand      operand
	// The call's numbers; absent where an architecture lacks it.
	amd64, arm64 int32
}

const absent = -1

var calls = []call{
	{"write", "write", descriptor, 1, 64},
	{"writev", "write", descriptor, 20, 66},
	{"pwrite64", "write", descriptor, 18, 68},
	{"pwritev", "write", descriptor, 296, 70},
	{"pwritev2", "write", descriptor, 328, 287},
	{"read", "read", descriptor, 0, 63},
	{"readv", "read", descriptor, 19, 65},
	{"pread64", "read", descriptor, 17, 67},
	{"preadv", "read", descriptor, 295, 69},
	{"preadv2", "read", descriptor, 327, 286},
	{"fsync", "fsync", descriptor, 74, 82},
	{"fdatasync", "fsync", descriptor, 75, 83},
	{"open", "open", pathname, 2, absent},
	{"creat", "open", pathname, 85, absent},
	{"openat", "open", pathnameAt, 257, 56},
	{"openat2", "open", pathnameAt, 437, 437},
	{"sendto", "sendto", descriptor, 44, 206},
	{"sendmsg", "sendto", descriptor, 46, 211},
	{"sendmmsg", "sendto", descriptor, 307, 269},
	{"recvfrom", "recvfrom", descriptor, 45, 207},
	{"recvmsg", "recvfrom", descriptor, 47, 212},
	{"recvmmsg", "recvfrom", descriptor, 299, 243},
	{"connect", "connect", address, 42, 203},
	{"bind", "bind", address, 49, 200},
	{"listen", "listen", descriptor, 50, 201},
	{"accept", "accept", descriptor, 43, 202},
	{"accept4", "accept", descriptor, 288, 242},
	{"socket", "socket", nothing, 41, 198},
	{"close", "close", descriptor, 3, 57},
	{"rename", "rename", pathname, 82, absent},
	{"renameat", "rename", pathnameAt, 264, 38},
	{"renameat2", "rename", pathnameAt, 316, 276},
	{"unlink", "unlink", pathname, 87, absent},
	{"unlinkat", "unlink", pathnameAt, 263, 35},
	{"mkdir", "mkdir", pathname, 83, absent},
	{"mkdirat", "mkdir", pathnameAt, 258, 34},
	{"truncate", "truncate", pathname, 76, 45},
	{"ftruncate", "truncate", descriptor, 77, 46},
	{"fallocate", "fallocate", descriptor, 285, 47},
	{"flock", "flock", descriptor, 73, 32},
	{"sendfile", "sendfile", descriptor, 40, 71},
	{"getrandom", "getrandom", nothing, 318, 278},
}

// Expand returns the calls that the names cover, or an error for a name that is unknown.
// The name of a family covers all its members; any other covers itself.
func Expand(names ...string) ([]string, error) {
	var covered []string
	for _, name := range names {
		if family(name) == "" {
			var families []string
			for _, c := range calls {
				families = append(families, c.family)
			}
			return nil, fmt.Errorf("unknown syscall %q; use one of %v", name, slices.Compact(families))
		}
	}
	for _, c := range calls {
		if slices.Contains(names, c.name) || slices.Contains(names, c.family) {
			covered = append(covered, c.name)
		}
	}
	return covered, nil
}

func family(name string) string {
	for _, c := range calls {
		if c.name == name {
			return c.family
		}
	}
	return ""
}
