package faults

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
)

const (
	actionDeny  = "deny"
	actionAllow = "allow"
)

// rule is an action and what it matches. Whether it suits a proxy or a syscall is judged where it is used.
type rule struct {
	opaque
	proxy.Rule
	errno  string
	victim *service
	// restart brings the victim back as soon as it is dead.
	restart bool
}

func (r *rule) Type() string { return "rule" }

func (r *rule) String() string {
	text := r.Rule.String()
	if r.Action != actionDeny {
		return text
	}
	keywords := strings.TrimPrefix(text, "deny(")
	if keywords != ")" {
		keywords = ", " + keywords
	}
	return fmt.Sprintf("deny(%q%s", r.errno, keywords)
}

// newRule is every builtin that makes a rule. Each has its own arguments, and then the common ones.
func newRule(c *call) (starlark.Value, error) {
	r := &rule{Rule: proxy.Rule{Action: proxy.Action(c.name)}}
	var body, source starlark.Value
	var given table[word]
	var topic, phase string
	chance := probability(-1)
	own := map[string][]any{
		"deny":     {"errno", &r.errno},
		"delay":    {"delay", (*duration)(&r.Delay), "phase?", &phase},
		"response": {"status?", (*status)(&r.Status), "body?", &body, "headers??", &given},
		"error":    {"message?", &r.Message, "status?", (*status)(&r.Status), "code?", (*word)(&r.Code), "headers??", &given},
		"hold":     {"phase?", &phase, "until?", &r.Until},
		"kill":     {"svc", &r.victim, "phase?", &phase, "restart?", &r.restart},
	}[c.name]
	err := c.unpack(append(own, "probability??", &chance, "label?", &r.Label, "nth?", &r.Nth, "times?", &r.Times, "source??", &source,
		"method?", &r.Method, "path?", &r.Path, "query?", &r.Query, "command?", &r.Command, "key?", &r.Key, "write?", &r.Write, "topic?", &topic)...)
	if err != nil {
		return nil, err
	}
	if topic != "" {
		return nil, c.errorf("topic= is for Kafka, which is not supported yet")
	}
	for _, pair := range c.kwargs { // the proxy would take zero for no limit
		if name := textOf(pair[0]); (name == "nth" || name == "times") && !bool(pair[1].Truth()) || r.Nth < 0 || r.Times < 0 {
			return nil, c.errorf("nth and times count from 1")
		}
	}
	if chance >= 0 {
		r.Probability = new(float64(chance))
	}
	r.Phase, r.errno = proxy.Phase(strings.ToLower(phase)), strings.ToUpper(r.errno)
	if r.victim != nil {
		r.Victim = r.victim.name
	}
	contentType := ""
	text, isJSON, err := payload(body)
	if isJSON {
		contentType = "application/json"
	}
	r.Body, r.Header = text, headerOf(given, contentType)
	if err == nil {
		r.Source, err = c.sourceName(source)
	}
	if err == nil && c.name == actionDeny {
		err = seccomp.CheckErrno(r.errno)
	}
	if err != nil {
		return nil, c.errorf("%w", err)
	}
	return r, nil
}

// sourceName takes a service, its name, or "test" for the spec's own steps.
func (s *spec) sourceName(source starlark.Value) (string, error) {
	if svc, ok := source.(*service); ok {
		return svc.name, nil
	}
	if source == nil {
		return "", nil
	}
	name := textOf(source)
	if name != testSource && s.service(name) == nil {
		return "", fmt.Errorf(`the source %s is no service, nor "test"`, brief(source))
	}
	return name, nil
}

// kill is a rule where its value is used, and a deed where it stands alone.
func kill(c *call) (starlark.Value, error) {
	value, err := newRule(c)
	if err != nil {
		return nil, err
	}
	r := value.(*rule)
	if r.victim.mock != nil {
		return nil, c.errorf("%s is a mock and has no process; use drop() on its interface", r.Victim)
	}
	bare := len(c.args)+len(c.kwargs) == 1
	if !c.stands(bare) {
		return r, nil
	}
	if !bare {
		return nil, c.errorf("with keywords this makes a rule, which does nothing until it is given to fault()")
	}
	if err := c.require(acting); err != nil {
		return nil, err
	}
	c.wait(func() { c.run.kill(r.victim) })
	return nil, nil
}

// stands says whether the running call is a statement of its own or, if loosely, all that a lambda
// does. So `kill(db)` and `lambda: kill(db)` act, while `fault(api, kill(db))` passes a rule.
func (c *call) stands(loosely bool) (alone bool) {
	if c.inner.CallStackDepth() < 2 {
		return true
	}
	at := c.inner.CallFrame(1).Pos
	f := c.files[at.Filename()]
	if f == nil {
		return true
	}
	walk(f.tree, func(n syntax.Node) {
		var expr syntax.Expr
		switch n := n.(type) {
		case *syntax.ExprStmt:
			expr = n.X
		case *syntax.LambdaExpr:
			if loosely {
				expr = n.Body
			}
		}
		if call, ok := expr.(*syntax.CallExpr); ok && samePlace(call.Lparen, at) {
			alone = true
		}
	})
	return alone
}

// injection is a rule bound to what it acts on: an interface, or else a service's syscalls.
type injection struct {
	*rule
	service  *service
	endpoint *endpoint
	// keyword is the syscall or the op that the spec named.
	keyword string
	// origin is the value that the spec holds, of which rule may be a copy.
	origin *rule
	// group is set on the rules of one partition, which count as one fault.
	group *Fault
}

func (in injection) syscallRule() seccomp.Rule {
	operation := in.service.operation(in.keyword)
	r := seccomp.Rule{
		Syscalls: operation.syscalls, Path: operation.path, Action: seccomp.Action(in.Action), Errno: in.errno, Delay: in.Delay,
		Probability: in.Probability, Nth: in.Nth, Times: in.Times, Label: in.Label,
	}
	if in.Path != "" {
		r.Path = in.Path
	}
	if in.victim != nil { // the kill happens as the call is reported
		r.Action = seccomp.Allow
	}
	return r
}

func (in injection) validate() error {
	onSyscalls := []proxy.Action{actionDeny, actionAllow, proxy.Delay, proxy.Kill, proxy.Action(seccomp.Trace)}
	switch {
	case in.endpoint != nil && (in.Action == actionDeny || in.Action == actionAllow):
		return fmt.Errorf("%s acts on a syscall, as in fault(%s, write=%s); on an interface, use error() or drop()", in.Action, in.service.name, in.rule)
	case in.endpoint != nil:
		return in.Validate(in.endpoint.protocol)
	case in.service.mock != nil:
		return fmt.Errorf("%s is a mock and makes no syscalls; fault its interface", in.service.name)
	case !slices.Contains(onSyscalls, in.Action) || in.Method+in.Query+in.Command+in.Key+in.Source+string(in.Phase) != "" || in.Write:
		return fmt.Errorf("%s acts on an interface; a syscall takes deny, delay, allow or kill", in.rule)
	}
	return errors.Join(in.syscallRule().Validate(), seccomp.Supported())
}

// describe gives the fault's entry in the result.
func (in injection) describe() Fault {
	f := Fault{Service: in.service.name, Action: string(in.Action), Errno: in.errno, Label: in.Label, Source: in.Source, Rule: in.String()}
	if in.endpoint != nil {
		f.Interface, f.Protocol = in.endpoint.name, string(in.endpoint.protocol)
	} else {
		f.Syscall, f.Rule = in.keyword, in.keyword+"="+f.Rule
	}
	return f
}

// bind attaches proxy rules and syscall actions to a service or an interface.
func (c *call) bind(target starlark.Value, rules []*rule, source starlark.Value, syscalls []starlark.Tuple) ([]injection, error) {
	svc, _ := target.(*service)
	e, isEndpoint := target.(*endpoint)
	if isEndpoint {
		svc = e.owner
	}
	from, err := c.sourceName(source)
	switch {
	case err != nil:
		return nil, c.errorf("%w", err)
	case svc == nil:
		return nil, c.errorf("the target is %s; give a service or one of its interfaces", brief(target))
	case isEndpoint && len(syscalls) > 0:
		return nil, c.errorf("unexpected keyword %s: an interface takes rules, and only a service takes syscalls", textOf(syscalls[0][0]))
	case !isEndpoint && len(rules) > 0 && len(svc.interfaces) != 1:
		return nil, c.errorf("%s acts on an interface, so name one of those of %s", rules[0], svc.name)
	case !isEndpoint && len(rules) > 0:
		e = svc.interfaces[0]
	}
	var bound []injection
	for _, r := range rules {
		own := *r
		if own.Source == "" {
			own.Source = from
		}
		if e.protocol != proxy.HTTP && own.Action == proxy.Respond && len(own.Header) == 1 && own.Header.Get("Content-Type") != "" {
			own.Header = nil
		}
		bound = append(bound, injection{rule: &own, origin: r, service: svc, endpoint: e})
	}
	for _, pair := range syscalls {
		var actions many[*rule]
		if err := actions.Unpack(pair[1]); err != nil {
			return nil, c.errorf("%s: %w, such as deny(\"EIO\")", textOf(pair[0]), err)
		}
		for _, r := range actions {
			bound = append(bound, injection{rule: r, service: svc, keyword: textOf(pair[0])})
		}
	}
	return bound, c.validate(bound)
}

func (c *call) validate(bound []injection) error {
	if len(bound) == 0 {
		return c.errorf("there is nothing to inject; give a rule or a syscall")
	}
	for _, in := range bound {
		if err := in.validate(); err != nil {
			return c.errorf("%w", err)
		}
	}
	return nil
}

// faultsOf reads the arguments of fault and fault_start.
func faultsOf(c *call) ([]injection, error) {
	var target, source starlark.Value
	var rules many[many[*rule]]
	syscalls := c.others("svc source")
	if err := rules.Unpack(c.rest(1)); err != nil {
		return nil, c.errorf("%w; the function to run goes in run=", err)
	}
	if err := c.unpack("svc", &target, "source??", &source); err != nil {
		return nil, err
	}
	if a, ok := target.(*assumption); ok && len(rules)+len(syscalls) == 0 {
		for _, m := range a.monitors {
			c.run.watchFrom(len(c.history()), &monitorWatch{monitor: m, state: m.initial})
		}
		return a.injections, nil
	}
	return c.bind(target, slices.Concat(rules...), source, syscalls)
}

// tracesOf reads the arguments of trace and trace_start.
func tracesOf(c *call) (bound []injection, err error) {
	var svc *service
	var syscalls many[string]
	if err := c.unpack("svc", &svc, "syscalls", &syscalls); err != nil {
		return nil, err
	}
	for _, name := range syscalls {
		bound = append(bound, injection{rule: &rule{Rule: proxy.Rule{Action: proxy.Action(seccomp.Trace)}}, service: svc, keyword: name})
	}
	return bound, c.validate(bound)
}

func partitionOf(c *call) (bound []injection, err error) {
	var a, b *service
	if err := c.unpack("a", &a, "b", &b); err != nil {
		return nil, err
	}
	group := &Fault{Service: b.name, Source: a.name, Action: string(proxy.Partition), Rule: fmt.Sprintf("partition(%s, %s)", a.name, b.name)}
	for _, way := range [][2]*service{{a, b}, {b, a}} {
		for _, e := range way[1].interfaces {
			cut := &rule{Rule: proxy.Rule{Action: proxy.Partition, Source: way[0].name}}
			bound = append(bound, injection{rule: cut, service: way[1], endpoint: e, group: group})
		}
	}
	if a == b || len(bound) == 0 {
		return nil, c.errorf("give two services, at least one with an interface")
	}
	return bound, nil
}
