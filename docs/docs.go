// Package docs embeds the manual, which the site renders.
package docs

import "embed"

// FS holds the manual's pages.
//
//go:embed *.md
var FS embed.FS
