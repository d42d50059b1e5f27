package faults

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
	"github.com/faultline/faultline/internal/faults/step"
)

// testSource is the caller's name on the traffic of steps.
const testSource = "test"

// service is a process, or a mock if mock is set.
type service struct {
	opaque
	name       string
	interfaces []*endpoint
	dependsOn  many[*service]
	mock       *mock

	binary, cwd  string
	args         many[word]
	env          table[word]
	setup        [][]string
	healthcheck  *healthcheck
	observe      many[string]
	ops          table[*op]
	unprivileged bool
	reuse        bool
	seed, reset  starlark.Callable
}

func (s *service) String() string { return "<service " + s.name + ">" }
func (s *service) Type() string   { return "service" }

func (s *service) Attr(name string) (starlark.Value, error) {
	for _, e := range s.interfaces {
		if e.name == name {
			return e, nil
		}
	}
	switch {
	case name == "name":
		return starlark.String(s.name), nil
	case len(s.interfaces) == 1:
		return s.interfaces[0].Attr(name)
	case slices.ContainsFunc(s.interfaces, func(e *endpoint) bool { return slices.Contains(e.AttrNames(), name) }):
		return nil, fmt.Errorf("%s has several interfaces, so name one, as in %s.%s", s.name, s.interfaces[0].path(), name)
	}
	return nil, nil
}

func (s *service) AttrNames() []string {
	names := []string{"name"}
	for _, e := range s.interfaces {
		names = append(names, e.name)
	}
	if len(s.interfaces) == 1 {
		names = append(names, s.interfaces[0].AttrNames()...)
	}
	return names
}

// endpoint is what a spec calls an interface.
type endpoint struct {
	opaque
	name            string
	protocol        proxy.Protocol
	port, proxyPort int
	login           step.Login
	owner           *service
}

func (e *endpoint) path() string {
	if e.owner == nil {
		return e.name
	}
	return e.owner.name + "." + e.name
}

func (e *endpoint) String() string { return "<interface " + e.path() + ">" }
func (e *endpoint) Type() string   { return "interface" }

func (e *endpoint) addresses() attributes {
	return attributes{
		"addr": starlark.String(process.Address(e.port)), "proxy_addr": starlark.String(process.Address(e.proxyPort)),
		"host": starlark.String(process.Loopback), "proxy_host": starlark.String(process.Loopback),
		"port": starlark.MakeInt(e.port), "proxy_port": starlark.MakeInt(e.proxyPort),
	}
}

func (e *endpoint) Attr(name string) (starlark.Value, error) {
	if prepare := steps[e.protocol][name]; prepare != nil {
		return builtin{acting, func(c *call) (starlark.Value, error) { return c.step(e, name, prepare) }}.named(e.path() + "." + name), nil
	}
	return e.addresses()[name], nil
}

func (e *endpoint) AttrNames() []string {
	return slices.AppendSeq(e.addresses().AttrNames(), maps.Keys(steps[e.protocol]))
}

func declareInterface(c *call) (starlark.Value, error) {
	var name identifier
	var protocol string
	var port word
	e := &endpoint{}
	err := c.unpack("name", &name, "protocol", &protocol, "port??", &port,
		"user??", &e.login.User, "password??", &e.login.Password, "database??", (*word)(&e.login.Database))
	if err != nil {
		return nil, err
	}
	e.name, e.protocol = string(name), proxy.Protocol(strings.ToLower(protocol))
	if e.protocol.Validate() != nil {
		return nil, c.errorf("the protocol %q is not supported yet; use http, tcp, postgres or redis", protocol)
	}
	if port == "" || port == "0" {
		e.port, err = c.takePort()
	} else if e.port, _ = strconv.Atoi(string(port)); e.port < 1 || e.port > 65535 {
		err = c.errorf("the port is %s; give one from 1 to 65535, or free_port()", port)
	}
	if err == nil {
		e.proxyPort, err = c.takePort()
	}
	return e, err
}

func declareService(c *call) (starlark.Value, error) {
	svc := &service{}
	var name identifier
	var image, build, remote starlark.Value
	var setup many[many[word]]
	positional := 2
	if len(c.args) > 1 && c.args[1].Type() == "interface" {
		positional = 1
	}
	interfaces := c.rest(positional)
	for _, pair := range c.kwargs { // before any complaint about the keywords that go with a container
		if key := textOf(pair[0]); (key == "image" || key == "build") && pair[1] != starlark.None {
			return nil, noContainers.errorf("service: containers (%s=) are not supported yet", key)
		}
	}
	err := c.unpack("name", &name, "binary??", &svc.binary, "args??", &svc.args, "env??", &svc.env, "depends_on??", &svc.dependsOn,
		"healthcheck??", &svc.healthcheck, "observe??", &svc.observe, "ops??", &svc.ops, "reuse??", &svc.reuse,
		"seed??", &svc.seed, "reset??", &svc.reset, "setup??", &setup, "cwd??", &svc.cwd, "unprivileged??", &svc.unprivileged,
		"image??", &image, "build??", &build, "remote??", &remote)
	switch {
	case err != nil:
		return nil, err
	case remote != nil:
		return nil, c.errorf("remote= is not supported yet; run the service locally, or stand a mock_service in for it")
	case svc.binary == "":
		return nil, c.errorf("%s has no program; give its path as the second argument", name)
	}
	for _, command := range setup {
		if len(command) == 0 || len(command) == 1 && strings.Contains(string(command[0]), " ") {
			return nil, c.errorf(`setup is a list of commands, each a list of words, as in [["make", "build"]]`)
		}
		svc.setup = append(svc.setup, plain(command))
	}
	for _, stream := range svc.observe {
		if stream != "stdout" && stream != "stderr" {
			return nil, c.errorf(`observe takes "stdout" and "stderr", not %q`, stream)
		}
	}
	if err := c.addService(svc, name, interfaces); err != nil {
		return nil, err
	}
	if svc.healthcheck != nil && svc.healthcheck.needsInterface() && len(svc.interfaces) == 0 {
		return nil, c.errorf("the healthcheck of %s needs an interface to look at", name)
	}
	return svc, nil
}

func (c *call) addService(svc *service, name identifier, interfaces starlark.Tuple) error {
	svc.name = string(name)
	if c.service(svc.name) != nil || svc.name == testSource {
		return c.errorf("the name %q is taken; choose another", name)
	}
	c.services = append(c.services, svc)
	for _, value := range interfaces {
		e, ok := value.(*endpoint)
		switch {
		case !ok:
			return c.errorf("got %s where an interface() belongs", brief(value))
		case e.owner != nil:
			return c.errorf("the interface %s already has a service", e.path())
		}
		e.owner = svc
		for _, other := range c.endpoints() {
			if other.port == e.port {
				return c.errorf("%s and %s both use port %d; use free_port()", other.path(), e.path(), e.port)
			}
			if other.path() == e.path() {
				return c.errorf("%s has two interfaces called %q", name, e.name)
			}
		}
		svc.interfaces = append(svc.interfaces, e)
	}
	return nil
}

func (s *spec) endpoints() (all []*endpoint) {
	for _, svc := range s.services {
		all = append(all, svc.interfaces...)
	}
	return all
}

// op is a named set of syscalls on some files.
type op struct {
	opaque
	syscalls many[string]
	path     string
}

func (o *op) String() string { return fmt.Sprintf("op(syscalls=%q, path=%q)", o.syscalls, o.path) }
func (o *op) Type() string   { return "op" }

func declareOp(c *call) (starlark.Value, error) {
	o := &op{}
	if err := c.unpack("syscalls", &o.syscalls, "path??", &o.path); err != nil {
		return nil, err
	}
	if _, err := seccomp.Expand(o.syscalls...); err != nil {
		return nil, c.errorf("%w", err)
	}
	return o, nil
}

// operation resolves a keyword of fault: one of the service's ops, or else a syscall.
func (s *service) operation(keyword string) *op {
	for _, entry := range s.ops {
		if entry.key == keyword {
			return entry.value
		}
	}
	return &op{syscalls: []string{keyword}}
}
