// Package flow is what a detector sees: effects, their scopes, and where their values came from.
// It is pure, and knows no language.
package flow

// Detector finds one failure mode. Its parts are reached through functions, not methods,
// so that none of this package shows outside the module.
type Detector struct {
	mode  string
	check func(*Flow) []Report
}

// NewDetector pairs a mode's id with the question that finds it.
func NewDetector(mode string, check func(*Flow) []Report) Detector { return Detector{mode, check} }

// ModeOf returns the id of the mode that d finds.
func ModeOf(d Detector) string { return d.mode }

// Check runs d on one flow.
func Check(d Detector, f *Flow) []Report { return d.check(f) }

// Stake moves a finding's severity from that of its mode.
type Stake int

// What is at stake.
const (
	LowStake  Stake = -1
	HighStake Stake = 1
)

// Report is what a detector found.
type Report struct {
	At      *Node   // the line to change
	In      *Frame  // the function to report it in, if that is a caller of At's own
	Site    Site    // replaces At's line, for a setting made elsewhere
	Subject *Effect // reports of related modes on one effect are merged
	Message string
	Notes   []Note
	Tier    Tier // the least sure that it is, if it rests on more than its effects
	Stake   Stake
	FixFrom *Library // whose fix to show, if not the subject's
	// Unguarded says that no code in the project has the guard that is missing, so no caller out of view can hold it.
	Unguarded bool
	// Repeat marks a later report in a function that has one. It is shown only once those before it are accepted.
	Repeat bool
}

// Note is one line of evidence. Site is for a line that is no node.
type Note struct {
	Node *Node
	Site Site
	Text string
}
