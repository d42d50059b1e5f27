package kernel

// schemaVersion is the version of every result's JSON shape.
const schemaVersion = 1

// Version is the product's one version.
const Version = "0.1.0"

// Status says how much of the work was done.
type Status string

// A partial result left something out and says what; an error result has no findings.
const (
	StatusOK      Status = "ok"
	StatusPartial Status = "partial"
	StatusError   Status = "error"
)

// Header opens every result.
type Header struct {
	Schema  int    `json:"schema"`
	Version string `json:"version"`
	Status  Status `json:"status"`
	Error   *Error `json:"error,omitempty"`
}

// Error says why the work could not be done. Message names the cause and the next step.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// NewHeader returns the header of a result that failed with err, or of a whole one if err is nil.
func NewHeader(err *Error) Header {
	if err != nil {
		return Header{Schema: schemaVersion, Version: Version, Status: StatusError, Error: err}
	}
	return Header{Schema: schemaVersion, Version: Version, Status: StatusOK}
}

// Finding is one way in which code or a plan fails. Code has Path and Line; a plan has Step.
type Finding struct {
	Mode        string     `json:"mode"`
	Dimension   string     `json:"dimension"`
	Severity    string     `json:"severity"`
	Confidence  float64    `json:"confidence"`
	Tier        string     `json:"tier,omitempty"` // of the evidence in code: resolved, inferred, guessed or doubtful
	Path        string     `json:"path,omitempty"`
	Line        int        `json:"line,omitempty"`
	EndLine     int        `json:"end_line,omitempty"`
	Step        int        `json:"step,omitempty"`
	Function    string     `json:"function,omitempty"`
	Message     string     `json:"message"`
	Also        []string   `json:"also"`
	Fix         string     `json:"fix"`
	Evidence    []Evidence `json:"evidence"`
	Patterns    []string   `json:"patterns"`
	Tests       []string   `json:"tests"`
	Fingerprint string     `json:"fingerprint"`
	// Guides are the project's own pages about the mode.
	Guides []Guide `json:"guides,omitempty"`
	// Advisory marks a finding that does not fail the gate, because its mode is newer than the baseline.
	Advisory bool `json:"advisory,omitempty"`
	// Schedule is how the failure comes about, if the request asked for it and the simulator found one.
	Schedule *Schedule `json:"schedule,omitempty"`
}

// Evidence is one line or step that matters to a finding.
type Evidence struct {
	Path    string `json:"path,omitempty"`
	Line    int    `json:"line,omitempty"`
	Step    int    `json:"step,omitempty"`
	Excerpt string `json:"excerpt"`
	Note    string `json:"note"`
}
