package compose

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Containers find each other by name, and local processes by port. This file rewrites the one
// into the other.

var (
	// A host and perhaps a port, at the start of a value, in a list or in a URL.
	hostAndPort = lazy(`(^|//|[@,=( ])([\w.-]+)(:\d+)?`)
	// The same, in a libpq connection string.
	hostKeyword = lazy(`\bhost=([\w.-]+)`)
	portKeyword = lazy(` *\bport=\d+`)
	// The name of a variable that holds only a host.
	hostVariable = lazy(`(?i)^(.*?)(HOSTNAME|HOST|SERVER)$`)
	// The name of a variable that holds an address, even if the port is left to a default.
	addressVariable = lazy(`(?i)(ADDR|ADDRESS|ENDPOINT)$`)
)

// lazy keeps a pattern out of the start-up time of every other command.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// called returns the entry that listens under a host name, in any letter case.
func (w *writer) called(host string) *entry {
	for _, e := range w.entries {
		names := []string{e.Name, e.ContainerName, e.Hostname}
		for _, network := range e.Networks {
			if network != nil {
				names = append(names, network.Aliases...)
			}
		}
		if e.containerPort != 0 && host != "" && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, host) }) {
			return e
		}
	}
	return nil
}

// An expression is Starlark that joins text and values.
type expression struct {
	terms []string
	text  string
}

func (x *expression) value(code string) {
	if x.text != "" {
		x.terms, x.text = append(x.terms, quote(x.text)), ""
	}
	x.terms = append(x.terms, code)
}

func (x *expression) String() string {
	if x.text != "" || len(x.terms) == 0 {
		return strings.Join(append(x.terms, quote(x.text)), " + ")
	}
	return strings.Join(x.terms, " + ")
}

// localize returns Starlark for a text, with the address of each entry that it names.
func (w *writer) localize(from *entry, text string) string {
	var x expression
	if m := hostKeyword().FindStringSubmatch(text); m != nil {
		if to := w.called(m[1]); to != nil && to.declared {
			x.text = strings.Replace(portKeyword().ReplaceAllString(text, ""), m[0], "host="+loopback, 1) + " port="
			x.value("str(" + to.variable + ".main.proxy_port)")
			w.uses[to] = true
			return x.String()
		}
	}
	done := 0
	for _, m := range hostAndPort().FindAllStringSubmatchIndex(text, -1) {
		before, start, end, hasPort := text[m[2]:m[3]], m[4], m[1], m[6] >= 0
		to := w.called(text[start:m[5]])
		// In postgres://postgres:1234@db, the first two are no hosts.
		authority, _, _ := strings.Cut(text[end:], "/")
		inURL := before == "//" || before == "@" && strings.Contains(text[:start], "//")
		if to == nil || !hasPort && !inURL || before == "//" && strings.Contains(authority, "@") {
			continue
		}
		if hasPort && text[m[6]+1:end] != strconv.Itoa(to.containerPort) && !to.server {
			from.gap("%s is not the port that %s is given here; add an interface for it", text[start:end], to.name)
			continue
		}
		x.text += text[done:start]
		if done = end; to.declared {
			x.value(to.variable + ".main.addr")
			w.uses[to] = true
		} else if to.server {
			from.gap("%s starts after this service, so its address is not known here", to.name)
			done = start
		} else {
			x.text += to.address()
		}
	}
	x.text += text[done:]
	return x.String()
}

const loopback = "127.0.0.1"

func (e *entry) address() string { return loopback + ":" + strconv.Itoa(e.port) }

// localEnv returns Starlark for each of an entry's variables.
func (w *writer) localEnv(e *entry) map[string]string {
	env := map[string]string{}
	names := slices.Sorted(maps.Keys(e.env))
	for _, name := range names {
		value := e.env[name]
		if to := w.called(value); to != nil && addressVariable().MatchString(name) {
			value += ":" + strconv.Itoa(to.containerPort)
		}
		env[name] = w.localize(e, value)
	}
	for _, name := range names {
		to, m := w.called(e.env[name]), hostVariable().FindStringSubmatch(name)
		if to == nil || m == nil {
			continue
		}
		port := m[1] + "PORT"
		if name == strings.ToLower(name) {
			port = m[1] + "port"
		}
		if _, given := e.env[port]; !given && name != "PGHOST" {
			e.gap("%s is not on its usual port; see that the program reads %s", to.name, port)
		}
		env[name], env[port] = quote(loopback), quote(strconv.Itoa(to.port))
		if to.declared {
			env[name], env[port] = to.variable+".main.proxy_host", "str("+to.variable+".main.proxy_port)"
			w.uses[to] = true
		}
	}
	return env
}

// movePort tells a process of its new port, wherever its command or variables gave the old one.
func (w *writer) movePort(e *entry, command []string) {
	if e.port == e.containerPort {
		return
	}
	old := regexp.MustCompile(`(^|^:|(?:0\.0\.0\.0|127\.0\.0\.1|localhost|\]):|(?:port|-p)[= ])` + strconv.Itoa(e.containerPort) + `($| )`)
	moved := false
	move := func(text string) string {
		moved = moved || old.MatchString(text)
		return old.ReplaceAllString(text, "${1}"+strconv.Itoa(e.port)+"${2}")
	}
	for i := range command {
		command[i] = move(command[i])
	}
	for name, value := range e.env {
		// DB_PORT beside DB_HOST is another service's.
		if _, remote := e.env[strings.TrimSuffix(name, "PORT")+"HOST"]; listenVariable().MatchString(name) && (!remote || name == "PORT") {
			e.env[name] = move(value)
		}
	}
	if !moved {
		e.gap("port %d is taken or privileged here; make the program listen on %d", e.containerPort, e.port)
	}
}

var listenVariable = lazy(`(?i)(^|_)(PORT|LISTEN|BIND|ADDR)$`)
