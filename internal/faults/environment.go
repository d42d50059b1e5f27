package faults

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/internal/faults/process"
)

const envPrefix = "FAULTLINE_"

var notInVariable = regexp.MustCompile(`[^A-Z0-9]`)

// environment returns what a service gets on top of Faultline's own variables. It is told its own
// real ports, to listen on, and for every other interface its door on the proxy.
func (r *run) environment(svc *service) []string {
	env := []string{envPrefix + "DATA_DIR=" + r.spec.dataDir(svc.name), envPrefix + "SEED=" + strconv.FormatUint(r.seed, 10)}
	for _, e := range r.spec.endpoints() {
		port := e.port
		if e.owner != svc {
			port = r.suite.doors[doorKey{svc.name, e.path()}]
		}
		name := envPrefix + notInVariable.ReplaceAllString(strings.ToUpper(e.path()), "_")
		env = append(env, name+"_ADDR="+process.Address(port), name+"_HOST="+process.Loopback, name+"_PORT="+strconv.Itoa(port))
	}
	for _, entry := range svc.env {
		env = append(env, entry.key+"="+r.reroute(svc, entry.key, string(entry.value)))
	}
	return env
}

func (r *run) reroute(svc *service, variable, value string) string {
	return r.spec.replaceAddresses(svc, variable, value, func(e *endpoint) int { return r.suite.doors[doorKey{svc.name, e.path()}] })
}

var addressPattern = regexp.MustCompile(`(?i)(\[::1\]:|[a-z0-9_.-]+:|port=)?\b(\d{1,5})\b`)

// replaceAddresses rewrites each mention of another service's interface to the port that door gives.
// A port counts after a local host or the service's name. It counts alone only where it cannot be
// some other number: after "port=", or as a whole value that names a port or that Faultline chose.
func (s *spec) replaceAddresses(caller *service, variable, value string, door func(*endpoint) int) string {
	return addressPattern.ReplaceAllStringFunc(value, func(mention string) string {
		parts := addressPattern.FindStringSubmatch(mention)
		prefix, host := parts[1], strings.ToLower(strings.TrimSuffix(parts[1], ":"))
		port, _ := strconv.Atoi(parts[2])
		for _, e := range s.endpoints() {
			switch {
			case e.owner == caller, port != e.port && port != e.proxyPort:
			case slices.Contains([]string{"localhost", process.Loopback, "0.0.0.0", "[::1]", strings.ToLower(e.owner.name)}, host):
				return process.Address(door(e))
			case host == "port=", mention == value && prefix == "" && (slices.Contains(s.ports, port) || strings.Contains(strings.ToUpper(variable), "PORT")):
				return prefix + strconv.Itoa(door(e))
			}
		}
		return mention
	})
}

// callees returns the services that one depends on, or names in its env or args.
func (s *spec) callees(caller *service) []*service {
	named := slices.Clone([]*service(caller.dependsOn))
	note := func(e *endpoint) int {
		named = append(named, e.owner)
		return e.port
	}
	for _, entry := range caller.env {
		s.replaceAddresses(caller, entry.key, string(entry.value), note)
	}
	for _, arg := range caller.args {
		s.replaceAddresses(caller, "", string(arg), note)
	}
	return slices.DeleteFunc(slices.Clone(s.services), func(svc *service) bool { return !slices.Contains(named, svc) })
}
