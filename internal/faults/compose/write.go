package compose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/compose-spec/compose-go/v2/types"
)

const indent = "    "

type writer struct {
	*source
	strings.Builder
	entries []*entry
	// uses holds the entries whose addresses the current one was given.
	uses map[*entry]bool
}

func (s *source) write(file string) string {
	w := &writer{source: s, entries: s.entries()}
	w.comment("", "Imported from %s. Paths are relative to this file, so keep it in that folder.", file)
	w.comment("", "Settle each comment marked GAP, then run `faultline test`.")
	w.comment("", "Variables were replaced by their values: look for secrets before you commit it.")
	for _, name := range slices.Sorted(maps.Keys(s.unset)) {
		w.comment("", "GAP: $%s was not set, and was read as empty", name)
	}
	var servers []string
	for _, protocol := range []string{"postgres", "redis"} {
		if slices.ContainsFunc(w.entries, func(e *entry) bool { return e.server && e.protocol == protocol }) {
			servers = append(servers, fmt.Sprintf("%s_server = %q", protocol, protocol))
		}
	}
	if len(servers) > 0 {
		fmt.Fprintf(w, "\nload(\"@faultline/servers.star\", %s)\n", strings.Join(servers, ", "))
	}
	for _, e := range w.entries {
		w.declare(e)
	}
	w.tests()
	w.listLeftOut()
	return w.String()
}

// comment keeps the file's text on one line, where it cannot become code.
func (w *writer) comment(margin, format string, args ...any) {
	text := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, fmt.Sprintf(format, args...))
	w.WriteString(margin + "# " + text + "\n")
}

func (w *writer) declare(e *entry) {
	w.uses = map[*entry]bool{}
	function, arguments := e.protocol+"_server", []string{quote(e.name)}
	switch {
	case !e.server:
		function, arguments = "service", append(arguments, w.processArguments(e)...)
	case e.protocol == "postgres":
		arguments = append(arguments, w.postgresArguments(e)...)
	default:
		arguments = append(arguments, w.redisArguments(e)...)
	}
	if e.server {
		for _, name := range slices.Sorted(maps.Keys(e.env)) {
			e.leaveOut("variable %s", name)
		}
		e.noteUnused()
	}
	var needs []string
	for _, other := range w.entries {
		dependency, listed := e.DependsOn[other.Name]
		if other.declared && (listed || w.uses[other]) {
			needs = append(needs, other.variable)
		}
		if dependency.Condition == types.ServiceConditionCompletedSuccessfully {
			e.gap("%s must finish first, but will only be started first; run its command at the start of this one", other.name)
		}
	}
	if len(needs) > 0 {
		arguments = append(arguments, "depends_on = "+list(needs))
	}
	w.WriteString("\n")
	for _, gap := range e.gaps {
		w.comment("", "GAP: %s", gap)
	}
	if line := fmt.Sprintf("%s = %s(%s)\n", e.variable, function, strings.Join(arguments, ", ")); len(line) <= 100 && strings.Count(line, "\n") == 1 {
		w.WriteString(line)
	} else {
		fmt.Fprintf(w, "%s = %s(\n%s%s,\n)\n", e.variable, function, indent, strings.Join(arguments, ",\n"+indent))
	}
	e.declared = true
}

func (w *writer) processArguments(e *entry) []string {
	command := e.commandLine()
	w.movePort(e, command)
	arguments := []string{quote(command[0])}
	if e.port != 0 {
		arguments = append(arguments, fmt.Sprintf(`interface("main", %q, %d)`, e.protocol, e.port))
	}
	var args []string
	for i, word := range command[1:] {
		if to := w.called(word); to != nil && (command[i] == "-h" || strings.HasSuffix(command[i], "host")) {
			e.gap("host %s has no name here; pass %s.main.host and %[2]s.main.port", word, to.variable)
		}
		args = append(args, w.localize(e, word))
	}
	if len(args) > 0 {
		arguments = append(arguments, "args = "+list(args))
	}
	if e.Build != nil {
		if folder := w.relative(e.Build.Context); folder != "." && !strings.Contains(e.Build.Context, "://") {
			arguments = append(arguments, "cwd = "+quote(folder))
		}
	}
	if env := w.localEnv(e); len(env) > 0 {
		text := "env = {\n"
		for _, name := range slices.Sorted(maps.Keys(env)) {
			text += indent + indent + quote(name) + ": " + env[name] + ",\n"
		}
		arguments = append(arguments, text+indent+"}")
	}
	if check := e.healthCheck(); check != "" {
		arguments = append(arguments, "healthcheck = "+check)
	}
	e.noteUnused("build")
	return arguments
}

// commandLine is what the container would run, or else a guess. Either way it is a gap, since the
// image's programs are not this machine's.
func (e *entry) commandLine() []string {
	entrypoint, command := []string(e.Entrypoint), []string(e.Command)
	if entrypoint == nil {
		if entrypoint = e.dockerfile.entrypoint; command == nil {
			command = e.dockerfile.command
		}
	}
	origin := "image " + e.Image
	if e.Build != nil {
		origin = "its build"
	}
	line := slices.Concat(entrypoint, command)
	if len(line) > 0 && line[0] != "" && !strings.HasPrefix(line[0], "-") {
		e.gap("this command ran inside %s; see that it runs on this machine", origin)
		return line
	}
	e.gap("the program is a guess; name the one that %s would run, or use a mock_service", origin)
	if e.Build != nil || imageName(e.Image) == "" {
		return append([]string{"./" + e.name}, line...)
	}
	return append([]string{imageName(e.Image)}, line...)
}

var checkedURL = lazy(`(?:https?://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::\d+)?(/[^\s'"|&;)]*)?`)

// healthPath is the path that the entry's own check fetches, if it fetches one.
func (e *entry) healthPath() (string, bool) {
	if e.HealthCheck != nil && !e.HealthCheck.Disable {
		test := strings.Join(e.HealthCheck.Test, " ")
		if m := checkedURL().FindStringSubmatch(test); m != nil && (strings.Contains(test, "http") || strings.Contains(test, "curl") || strings.Contains(test, "wget")) {
			return cmp.Or(m[1], "/"), true
		}
	}
	return "/health", false
}

func (e *entry) healthCheck() string {
	const composeInterval, composeRetries, shortest, longest = 30 * time.Second, 3, 10 * time.Second, 2 * time.Minute
	own, timeout := e.HealthCheck, ""
	disabled := own != nil && (own.Disable || slices.Contains(own.Test, "NONE"))
	if own != nil && !disabled {
		// The time that Compose would take to call the container unhealthy.
		interval := *cmp.Or(own.Interval, new(types.Duration(composeInterval)))
		patience := time.Duration(*cmp.Or(own.StartPeriod, new(types.Duration)) + interval*types.Duration(*cmp.Or(own.Retries, new(uint64(composeRetries)))))
		if patience > shortest {
			timeout = fmt.Sprintf(`, timeout = "%ds"`, min(patience, longest)/time.Second)
		}
	}
	path, fetches := e.healthPath()
	if own != nil && !disabled && (!fetches || e.protocol != "http") {
		e.leaveOut("healthcheck command")
	}
	switch {
	case e.port == 0:
		return ""
	case e.protocol != "http" || own != nil && !fetches:
		return "tcp(" + quote(e.address()) + timeout + ")"
	case !fetches:
		e.gap("%s is a guess; give a path that answers once the service is ready", path)
	}
	return "http(" + quote("http://"+e.address()+path) + timeout + ")"
}

func (w *writer) tests() {
	// Users call the project's own web service, and of several, the last to start.
	rank := func(e *entry) int {
		return slices.Index([]bool{e.protocol == "http" && e.Build != nil, e.protocol == "http", e.server, true}, true)
	}
	front, store := w.entries[0], w.entries[0]
	for _, e := range w.entries {
		if rank(e) <= rank(front) {
			front = e
		}
		if e.server && e.protocol == "postgres" {
			store = e
		}
	}
	w.WriteString("\ndef happy_path():\n")
	w.comment(indent, "Replace this with the request that matters most, and assert what it must leave behind.")
	path, _ := front.healthPath()
	step, ok := map[string]string{
		"http":     "get(path = " + quote(path) + ")",
		"postgres": `query(sql = "SELECT 1")`,
		"redis":    `get(key = "greeting")`,
	}[front.protocol]
	if ok {
		fmt.Fprintf(w, "    reply = %s.main.%s\n    assert_true(reply.ok, reply.error)\n    return reply\n", front.variable, step)
	} else {
		w.WriteString("    pass\n")
	}
	fmt.Fprintf(w, `
scenario(happy_path)

def test_write_fault():
    def while_writes_fail():
        # Send a request here, and assert that the failure is reported and nothing is half done.
        pass

    fault(%s, write = deny("EIO"), run = while_writes_fail)
`, store.variable)
}

func (w *writer) listLeftOut() {
	var lines []string
	for _, e := range w.entries {
		if len(e.leftOut) > 0 {
			lines = append(lines, e.Name+": "+strings.Join(e.leftOut, ", "))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.project.DisabledServices)) {
		lines = append(lines, name+": all of it, as it is in profile "+strings.Join(w.project.DisabledServices[name].Profiles, ", "))
	}
	if len(lines) > 0 {
		w.WriteString("\n# Left out:\n")
	}
	for _, line := range lines {
		w.comment("", "  %s", line)
	}
}

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// quote writes a Starlark string. Go's escapes are Starlark's too, given valid UTF-8.
func quote(text string) string { return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD")) }

// quoteBlock is quote with the line breaks left as they are.
func quoteBlock(text string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		quoted := quote(line)
		lines = append(lines, quoted[1:len(quoted)-1])
	}
	return `"""` + strings.Join(lines, "\n") + `"""`
}
