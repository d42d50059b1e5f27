//go:build !unix

package workspace

import "os"

func readWhole(path string, _ int64) ([]byte, error) { return os.ReadFile(path) }
