// Package policy holds an analysis to a team's own rules: which band each risk falls in, what
// evidence a lowered risk needs, which actions follow, and whether it may be signed off. It is pure.
package policy

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/faultline/faultline/content"
	"github.com/faultline/faultline/internal/spelling"
	"github.com/faultline/faultline/kernel/fmeca"
)

// Default names the preset whose sign-off equals an analysis's own ready.
const Default = "compat-0.1"

// Policy is a valid policy. It never changes.
type Policy struct {
	file
	info Info
}

// Info identifies a policy.
type Info struct {
	Name string `json:"name"`
	// Hash changes with the policy's meaning, and not with its layout or comments.
	Hash        string `json:"hash"`
	Class       string `json:"class"`
	Description string `json:"description"`
	// Source is preset or project.
	Source string `json:"source"`
}

// Info identifies the policy.
func (p *Policy) Info() Info { return p.info }

// file is a policy as written. Its JSON, with defaults filled in, is the form that is hashed.
type file struct {
	Schema         int               `toml:"schema" json:"schema"`
	Name           string            `toml:"name" json:"name"`
	Class          string            `toml:"class" json:"class"`
	Description    string            `toml:"description" json:"description"`
	BuiltinActions bool              `toml:"include_builtin_actions" json:"include_builtin_actions"`
	EvidenceMode   string            `toml:"evidence_mode" json:"evidence_mode"`
	Bands          []*band           `toml:"bands" json:"bands"`
	Matrices       map[string]matrix `toml:"matrices" json:"matrices"`
	Signoff        signoffRules      `toml:"signoff" json:"signoff"`
	Actions        []action          `toml:"actions" json:"actions,omitempty"`
}

type band struct {
	ID             string   `toml:"id" json:"id"`
	Rank           *int     `toml:"rank" json:"rank"`
	Label          string   `toml:"label" json:"label"`
	Dispositions   []string `toml:"dispositions" json:"dispositions"`
	NeedsRationale bool     `toml:"no_action_needs_rationale" json:"no_action_needs_rationale,omitempty"`
	MinConfidence  string   `toml:"min_confidence" json:"min_confidence,omitempty"`
	Acceptance     string   `toml:"acceptance" json:"acceptance,omitempty"`
	Concurrence    []string `toml:"concurrence" json:"concurrence,omitempty"`
	ReviewInterval string   `toml:"review_interval" json:"review_interval,omitempty"`
	reviewDays     int
}

func (b *band) allows(disposition string) bool { return slices.Contains(b.Dispositions, disposition) }
func (b *band) above(other *band) bool         { return *b.Rank > *other.Rank }

type matrix struct {
	DerivedFrom string     `toml:"derived_from" json:"derived_from"`
	Cells       [][]string `toml:"cells" json:"cells"`
}

type signoffRules struct {
	MaxBand       string `toml:"max_residual_band" json:"max_residual_band"`
	AcceptedPass  bool   `toml:"accepted_counts_as_pass" json:"accepted_counts_as_pass"`
	ReviewCurrent bool   `toml:"accepted_requires_review_current" json:"accepted_requires_review_current"`
	KernelGate    bool   `toml:"include_kernel_gate" json:"include_kernel_gate"`
	UnscoredFails bool   `toml:"unscored_fails" json:"unscored_fails"`
}

type action struct {
	ID         string      `toml:"id" json:"id"`
	Text       string      `toml:"text" json:"text"`
	Tags       []string    `toml:"tags" json:"tags,omitempty"`
	Precedence string      `toml:"precedence" json:"precedence"`
	Applies    conditions  `toml:"applies_when" json:"applies_when"`
	Required   *conditions `toml:"required_when" json:"required_when,omitempty"`
}

const (
	schema        = 1
	confidenceKey = "confidence"
)

var (
	precedences  = []string{"eliminate", "prevent", "detect", "contain", "procedure"}
	dispositions = []string{"accept", "mitigate", "watch", "research", "close", "elevate"}
	// Confidences compare as text.
	confidences = []string{"C0", "C1", "C2", "C3", "C4"}
)

// Parse reads a project's policy from TOML. It refuses with a [fmeca.Error] that names the key.
func Parse(text []byte) (*Policy, error) {
	p, err := parse(text, "project")
	if err != nil {
		return nil, err
	}
	if Preset(p.Name) != nil {
		return nil, invalid("name", "%q is a preset; choose another name", p.Name)
	}
	if !validName.MatchString(p.Name) {
		return nil, invalid("name", "%.70q is not a name; use up to 64 of a-z, 0-9 and -", p.Name)
	}
	return p, nil
}

// Presets returns the built-in policies, by name.
func Presets() []*Policy { return slices.Clone(presets()) }

// Preset returns the built-in policy of that name, or nil.
func Preset(name string) *Policy {
	for _, p := range presets() {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// The embedded files are fixed at build time and read by every test, so a fault in one is a panic.
var presets = sync.OnceValue(func() (all []*Policy) {
	for _, entry := range must(content.FS.ReadDir("fmeca/policies")) {
		all = append(all, must(parse(must(content.FS.ReadFile("fmeca/policies/"+entry.Name())), "preset")))
	}
	return all
})

var builtinActions = sync.OnceValue(func() []action {
	var catalog file
	return must(&catalog, decode(must(content.FS.ReadFile("fmeca/actions.toml")), &catalog)).Actions
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text []byte, source string) (*Policy, error) {
	p := &Policy{file: file{EvidenceMode: "standard", Signoff: signoffRules{AcceptedPass: true, KernelGate: true, UnscoredFails: true}}}
	if err := decode(text, &p.file); err != nil {
		return nil, err
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	if p.BuiltinActions {
		for _, builtin := range builtinActions() {
			if !slices.ContainsFunc(p.Actions, func(own action) bool { return own.ID == builtin.ID }) {
				p.Actions = append(p.Actions, builtin)
			}
		}
	}
	slices.SortFunc(p.Bands, func(a, b *band) int { return *a.Rank - *b.Rank })
	slices.SortFunc(p.Actions, func(a, b action) int {
		return cmp.Or(slices.Index(precedences, a.Precedence)-slices.Index(precedences, b.Precedence), cmp.Compare(a.ID, b.ID))
	})
	canonical, err := json.Marshal(p.file)
	sum := sha256.Sum256(canonical)
	p.info = Info{p.Name, hex.EncodeToString(sum[:]), p.Class, p.Description, source}
	return p, err
}

func decode(text []byte, into *file) error {
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return invalid(strings.Join(unknown.Errors[0].Key(), "."), "there is no such key (line %d); correct or remove it", line)
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		reason := spelling.TOMLCause(syntax)
		if kind, _, isType := strings.Cut(reason, " into "); isType {
			reason = strings.TrimPrefix(kind, "cannot decode ") + " is the wrong type of value here"
		}
		return invalid(fmt.Sprintf("line %d", line), "%.200s", reason)
	}
	if err != nil {
		return invalid("file", "%.200v", err)
	}
	return nil
}

func invalid(path, format string, args ...any) error {
	return &fmeca.Error{Code: "INVALID_POLICY", Message: path + ": " + fmt.Sprintf(format, args...)}
}

func (f *file) band(id string) *band {
	for _, b := range f.Bands {
		if b.ID == id {
			return b
		}
	}
	return nil
}

func (f *file) bandIDs() (ids []string) {
	for _, b := range f.Bands {
		ids = append(ids, b.ID)
	}
	return ids
}
