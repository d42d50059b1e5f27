package model

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"regexp"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/internal/spelling"
)

// OwnPrefix starts the file name of a project's own model. It sorts last, so that its names win.
const OwnPrefix = "~"

// Own returns the type that a qualified name means in a project's own models, or nil.
func (s *Set) Own(name string) *Type {
	if t := s.byName[name]; t != nil && t.Own {
		return t
	}
	return nil
}

// HasOwn reports whether the project has models of its own.
func (s *Set) HasOwn() bool { return s.hasOwn }

// Check reads the models of some modules, and words the first fault for whoever wrote them by hand.
func Check(content fs.FS, language string, modules []string) error {
	_, err := NewCatalog(content, language).Select(modules)
	if err == nil {
		return nil
	}
	text := regexp.MustCompile(`models/\w+/`+OwnPrefix+`(.*?)\.yaml`).ReplaceAllString(err.Error(), "model of $1")
	library, _, _ := strings.Cut(text, ": ")
	if m := regexp.MustCompile(`field (.*) not found in type model\.(\w+)`).FindStringSubmatch(text); m != nil {
		keys := map[string][]string{"Type": keysOf[Type](), "Rule": keysOf[Rule]()}[m[2]]
		return fmt.Errorf("%s: unknown key %q in a %s; %s", library, m[1], strings.ToLower(m[2]), spelling.Hint(m[1], keys, ""))
	}
	if m := regexp.MustCompile(`cannot unmarshal !!(\w+) (.*)into (\S+)`).FindStringSubmatch(text); m != nil {
		wanted := "a table"
		if strings.HasPrefix(m[3], "[]") {
			wanted = "a list"
		} else if m[1] == "map" || m[1] == "seq" || m[3] == "bool" {
			wanted = "one value of another kind"
		}
		return fmt.Errorf("%s: the value %sis of the wrong kind; write %s", library, m[2], wanted)
	}
	text, _, _ = strings.Cut(text, "\n")
	if m := regexp.MustCompile(`unknown (effect|role|trait|scope) "(.*)"$`).FindStringSubmatch(text); m != nil {
		known := map[string][]string{
			"effect": append((^flow.Kinds(0)).Names(), string(Query)), "trait": flow.TraitNames,
			"role": namesOf(flow.AllRoles), "scope": namesOf(flow.ScopeKinds),
		}[m[1]]
		text += "; " + spelling.Hint(m[2], known, "")
	}
	return errors.New(text)
}

func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		if key := field.Tag.Get("yaml"); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func namesOf[T ~string](values []T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return names
}
