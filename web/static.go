package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var static embed.FS

// HasBrowserKernel reports whether the binary was built with the kernel for the browser.
func HasBrowserKernel() bool {
	_, err := fs.Stat(static, kernelFile[1:])
	return err == nil
}

func (s *Site) addStatic() error {
	return fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s.addFile("/"+name, func() ([]byte, error) { return static.ReadFile(name) })
		}
		return err
	})
}
