package workspace

import (
	"context"
	"path/filepath"

	"github.com/faultline/faultline/kernel"
)

// Past says how a review would have read a file that is now gone, going by its path under the
// repository's top. It gives the file no path and no content.
func Past(top, path string) (file kernel.File, read bool) {
	name := filepath.Base(path)
	why := included
	for _, folder := range foldersBelow(top, filepath.Dir(path)) {
		why = why.and(folderReason(folder))
	}
	if supports(name) != 0 {
		return kernel.File{Context: true}, why.read()
	}
	why = why.and(fileReason(name))
	file = kernel.File{Language: languageByExtension[extension(name)], Context: why != included, Generated: why == generated}
	return file, file.Language != "" && why.read()
}

// Reaches reports whether a path lies inside the folder that Confine has given the context, if any.
func Reaches(ctx context.Context, path string) bool {
	root, confined := ctx.Value(fenceKey{}).(string)
	if !confined {
		return true
	}
	resolved, err := resolve(root)
	return err == nil && fence(resolved).holds(path)
}
