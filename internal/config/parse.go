package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/spelling"
	"github.com/faultline/faultline/kernel"
)

// Parse reads a configuration from UTF-8 text. Its errors start with name, and the line if that is known.
func Parse(name string, text []byte) (*Config, error) {
	c := &Config{name: name, text: string(text)}
	err := toml.NewDecoder(strings.NewReader(c.text)).DisallowUnknownFields().Decode(c)
	if c.Version > Version { // its keys may be unknown for that reason alone
		return nil, c.errorAt("version", "version %d is newer than the %d that Faultline %s reads; upgrade Faultline", c.Version, Version, kernel.Version)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return nil, fmt.Errorf("%s:%d: %s", name, line, unknownKey(unknown.Errors[0].Key()))
	}
	if damage, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := damage.Position()
		return nil, fmt.Errorf("%s:%d: %s", name, line, plainly(damage))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %s", name, plainly(err))
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	return c, nil
}

// plainly takes Go's type names out of a decoder's error.
func plainly(err error) string {
	text := spelling.TOMLCause(err)
	m := regexp.MustCompile(`cannot (?:decode TOML|store an?) (.*?) (?:into|in) .*?(\S+)$`).FindStringSubmatch(text)
	switch {
	case m == nil:
		return text + "; mend the TOML there"
	case m[2] == "[]string":
		return `this takes a list, such as ["a", "b"]`
	case strings.HasPrefix(m[2], "[]"), m[2] == "slice":
		return "this takes a list of tables, each headed [[name]]"
	case m[2] == "string":
		return "this takes text in quotes, not a TOML " + m[1]
	case m[2] == "int", strings.HasSuffix(m[2], "float64"):
		return "this takes a number with no quotes, not a TOML " + m[1]
	}
	return "this takes a table, not a TOML " + m[1]
}

// unknownKey follows a key down the types of Config to the part that they lack.
func unknownKey(key []string) string {
	t := reflect.TypeFor[Config]()
	for i, part := range key {
		for t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() != reflect.Struct {
			break
		}
		fields := fieldsOf(t)
		if t = fields[strings.ToLower(part)]; t != nil {
			continue
		}
		hint := spelling.Hint(part, slices.Sorted(maps.Keys(fields)), "")
		if i > 0 && fieldsOf(reflect.TypeFor[Config]())[part] != nil {
			hint = "move it above the first table"
		} else if i == 0 && fieldsOf(reflect.TypeFor[Graph]())[part] != nil {
			hint = fmt.Sprintf("did you mean [[graph.%s]]?", part)
			if part == "mode" {
				hint = "did you mean [modes], or [[graph.mode]]?"
			}
		}
		return fmt.Sprintf("unknown key %.80q; %s", strings.Join(key[:i+1], "."), hint)
	}
	return fmt.Sprintf("unknown key %.80q; remove it", strings.Join(key, "."))
}

func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if key := field.Tag.Get("toml"); key != "" {
			fields[key] = field.Type
		}
	}
	return fields
}

func (c *Config) check() error {
	c.FailOn = strings.ToLower(c.FailOn)
	_, badGate := kernel.ParseGate(c.FailOn)
	switch least := c.MinConfidence; {
	case c.Version != Version:
		return fmt.Errorf("%s:1: the file does not say which format it has; start it with `version = %d`", c.name, Version)
	case badGate != nil:
		return c.errorAt("fail_on", "%s", badGate.Message)
	case least != nil && !(*least >= 0 && *least <= 1):
		return c.errorAt("min_confidence", "the minimum confidence is %v; give a number from 0 to 1", *least)
	}
	patterns := slices.Clone(c.Exclude)
	for i, o := range c.Overrides {
		if len(o.Paths) == 0 || len(o.Modes) == 0 {
			return fmt.Errorf("%s:%d: an override needs both paths and modes; add what is missing", c.name, c.lineOfTable("override", i))
		}
		patterns = append(patterns, o.Paths...)
	}
	for _, pattern := range patterns {
		if !doublestar.ValidatePattern(pattern) || strings.Trim(pattern, "./") == "" || strings.HasPrefix(pattern, "!") || strings.HasPrefix(pattern, "../") || strings.Contains(pattern, `\`) {
			return c.errorAt(pattern, "%.80q is not a pattern of paths; write one such as \"legacy/**\", with forward slashes and no leading ! or ../", pattern)
		}
	}
	allowed := append(graph.Severities(), kernel.Off, unchanged)
	for _, modes := range c.modeTables() {
		for _, mode := range slices.Sorted(maps.Keys(modes)) {
			written := modes[mode]
			if modes[mode] = strings.ToLower(written); !slices.Contains(allowed, modes[mode]) {
				return c.errorAt(written, "%.60s cannot be %.40q; %s", mode, written, spelling.Hint(written, allowed, ""))
			}
		}
	}
	return c.checkLibraries()
}

func (c *Config) modeTables() []map[string]string {
	tables := []map[string]string{c.Modes}
	for _, o := range c.Overrides {
		tables = append(tables, o.Modes)
	}
	return tables
}

// CheckModes fails on a setting for a mode that is not among those given.
func (c *Config) CheckModes(known []string) error {
	for _, modes := range c.modeTables() {
		for _, mode := range slices.Sorted(maps.Keys(modes)) {
			if mode != everyMode && !slices.Contains(known, mode) {
				return c.errorAt(mode, "a review of code has no mode %.60q; %s", mode, spelling.Hint(mode, known, "`faultline explain` lists the modes"))
			}
		}
	}
	return nil
}

// errorAt places an error on the first line that has a word outside a comment. The decoder keeps no lines.
func (c *Config) errorAt(word, format string, args ...any) error {
	whole := regexp.MustCompile(`(^|[^\w-])` + regexp.QuoteMeta(strings.ToValidUTF8(word, "")) + `($|[^\w-])`)
	for i, line := range strings.Split(c.text, "\n") {
		if code, _, _ := strings.Cut(line, "#"); word != "" && whole.MatchString(code) {
			return fmt.Errorf("%s:%d: %s", c.name, i+1, fmt.Sprintf(format, args...))
		}
	}
	return fmt.Errorf("%s: %s", c.name, fmt.Sprintf(format, args...))
}

// lineOfTable returns the line of the n-th [[name]], counting from 0, or else 1.
func (c *Config) lineOfTable(name string, n int) int {
	for i, line := range strings.Split(c.text, "\n") {
		if strings.HasPrefix(strings.Join(strings.Fields(line), ""), "[["+name+"]]") {
			if n--; n < 0 {
				return i + 1
			}
		}
	}
	return 1
}
