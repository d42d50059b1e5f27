// Package config reads faultline.toml. It touches no disk: its caller hands it the text.
package config

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// FileName is the name under which a project keeps its configuration.
const FileName = "faultline.toml"

// Version is the one format that this build reads.
const Version = 1

// Config is a project's settings. The zero Config is that of a project with no file.
type Config struct {
	Version       int               `toml:"version"`
	FailOn        string            `toml:"fail_on"`
	MinConfidence *float64          `toml:"min_confidence"`
	Baseline      string            `toml:"baseline"`
	Exclude       []string          `toml:"exclude"`
	Modes         map[string]string `toml:"modes"`
	Overrides     []Override        `toml:"override"`
	Libraries     []Library         `toml:"library"`
	Graph         Graph             `toml:"graph"`

	name, text string // for errors
}

// Override sets the severities of modes under some paths.
type Override struct {
	Paths []string          `toml:"paths"`
	Modes map[string]string `toml:"modes"`
}

// everyMode is the key under which a table of modes sets those that it does not name.
const everyMode = "*"

// unchanged is the severity with which an override takes back an earlier setting.
const unchanged = "default"

// Excludes reports whether nothing is to be reported in a file. Paths start from the configuration's folder.
func (c *Config) Excludes(file string) bool { return matches(c.Exclude, file) }

// Severity returns what a mode is set to in a file, or "". The last override that speaks of it wins.
func (c *Config) Severity(file, mode string) string {
	severity := settingOf(c.Modes, mode)
	for _, o := range c.Overrides {
		if set := settingOf(o.Modes, mode); set != "" && matches(o.Paths, file) {
			severity = set
		}
	}
	if severity == unchanged {
		return ""
	}
	return severity
}

func settingOf(modes map[string]string, mode string) string {
	if severity, named := modes[mode]; named {
		return severity
	}
	return modes[everyMode]
}

// matches reads patterns as .gitignore does: one with no inner slash matches at any depth, and one that
// matches a folder matches all that is in it.
func matches(patterns []string, file string) bool {
	return !strings.HasPrefix(file, "../") && slices.ContainsFunc(patterns, func(pattern string) bool {
		if pattern = strings.TrimSuffix(pattern, "/"); !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		pattern = strings.TrimPrefix(path.Clean(pattern), "/")
		return doublestar.MatchUnvalidated(pattern, file) || doublestar.MatchUnvalidated(pattern+"/**", file)
	})
}
