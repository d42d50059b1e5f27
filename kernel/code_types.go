package kernel

// File is one file handed to a review: source, a schema (.sql, .prisma), nginx settings (.conf) or a manifest
// (go.mod, package.json, tsconfig*.json, jsconfig.json, pyproject.toml, setup.py, setup.cfg).
type File struct {
	// Path is relative to the working directory, with /. It may start with "../".
	Path string
	// Name is the path from the project's top. Imports and fingerprints go by it. If empty, it is Path.
	Name string
	// Content is UTF-8 without a BOM.
	Content []byte
	// Language is python, javascript, typescript, tsx or go. If empty, Path decides.
	Language string
	// Context marks a file that is read for its facts while nothing is reported in it.
	Context bool
	// Generated marks a file that a tool writes. A finding in it moves to the line that calls it.
	Generated bool
}

// CodeRequest asks for a review of code.
type CodeRequest struct {
	Files []File
	// Snippet says that the code was pasted, so that unknown names may be guessed more freely.
	Snippet bool
	// MinConfidence hides findings below it. If nil, weak kinds of finding are hidden and counted.
	MinConfidence *float64
	// FailOn is the least severity that fails the gate: critical, high (the default), medium, low or never.
	FailOn string
	// Severity, if set, returns the severity to give a mode's findings in the file at a path: "" to leave
	// it as it is, or Off.
	Severity func(path, mode string) string
	// Record asks for CodeResult.Records.
	Record bool
	// Trace asks for the effects that were seen and the modes that they led to.
	Trace bool
	// Explain, if set, asks for the effects and guards at one line of a file under review.
	Explain *Place
	// Schedules asks the simulator for the schedule of each finding.
	Schedules bool
	// Cache, if set, spares the work that an earlier review has done. It never changes a result.
	Cache Cache
	// Progress, if set, is called from several goroutines as files are read.
	Progress func(done, total int)
}

// CodeResult is a review of code.
type CodeResult struct {
	Header
	Passed   bool      `json:"passed"`
	Findings []Finding `json:"findings"` // worst first
	Hidden   int       `json:"hidden"`   // findings left out for their confidence, or as more of the same in one file
	Omitted  Omitted   `json:"omitted,omitzero"`
	Warnings []Warning `json:"warnings,omitempty"`
	Coverage Coverage  `json:"coverage"`
	// Records are all that was found, shown or not.
	Records []Record `json:"-"`
	Trace   *Trace   `json:"trace,omitempty"`
	// Explanation answers CodeRequest.Explain.
	Explanation *Explanation `json:"explanation,omitempty"`

	thinsOut bool // it shows only so many findings of one mode in one file
}

// Omitted counts the findings that were left out on the project's own word.
type Omitted struct {
	Suppressed int `json:"suppressed,omitempty"` // by a comment
	Off        int `json:"off,omitempty"`        // by the configuration
	Baseline   int `json:"baseline,omitempty"`
	Existing   int `json:"existing,omitempty"` // there before the change under review
}

// Off is the severity of a mode that is not to be reported.
const Off = "off"

// Warning is something to mend in how the review is set up. It never fails the gate.
type Warning struct {
	Code    string `json:"code"`
	Path    string `json:"path,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// Record is a finding as a later review can recognise it.
type Record struct {
	Anchor
	Statement int // the line on which its statement starts
	Fate      Fate
	Unwired   bool // it is hidden only because nothing calls its function, which is no reason if it is new

	finding Finding
	repeat  bool  // a function's later finding of a mode, which waits until those before it are accepted
	within  place // its mode and function
}

// Fate is what is to be done with a finding.
type Fate int

// The fates of a finding. The kernel's caller gives the last three.
const (
	Open       Fate = iota
	Hidden          // for its confidence
	Elsewhere       // in a file that was read for its facts
	Suppressed      // by a comment
	SwitchedOff
	InBaseline
	Existing // there before the change under review
	Stale    // hidden, and not new either
)

// Coverage says what a review saw, so that silence does not pass for safety.
type Coverage struct {
	Files       int            `json:"files"` // source files reviewed
	Lines       int            `json:"lines"`
	Context     int            `json:"context_files"`      // read for their facts alone
	Excluded    map[string]int `json:"excluded,omitempty"` // by reason: test, vendored, generated, ignored
	Unsupported map[string]int `json:"unsupported,omitempty"`
	Handlers    int            `json:"handlers"`
	Effects     int            `json:"effects"`
	Unmodelled  []LibraryUse   `json:"unmodelled_libraries,omitempty"`
	Skipped     []Skipped      `json:"skipped"`
	ParseErrors []ParseError   `json:"parse_errors"`
}

// LibraryUse counts the calls into a library that has no model.
type LibraryUse struct {
	Library string `json:"library"`
	Calls   int    `json:"calls"`
}

// Skipped is a file that was not analysed, or not wholly.
type Skipped struct {
	Path string `json:"path"`
	// Reason is binary, unreadable, too_large, too_deep or internal_error.
	Reason string `json:"reason"`
	Detail string `json:"detail"`
}

// ParseError is a place where the parser gave up. The rest of the file is reviewed.
type ParseError struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}
