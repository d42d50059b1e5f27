package faults

import (
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/faults/internal/pick"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/kernel"
)

// hole stands for the part of an effect's target that is known only at run time.
const hole = "…"

// flow is the effects of one handler, in order.
type flow []kernel.TracedEffect

// flowOf returns the flow that has the most of a finding's lines.
func flowOf(finding kernel.Finding, effects []kernel.TracedEffect) (chosen flow) {
	cited, most := map[int]int{}, 0
	for _, e := range effects {
		if cites(finding, e) {
			cited[e.Flow]++
		}
	}
	for start, e := range effects {
		if cited[e.Flow] > most {
			end := start
			for end < len(effects) && effects[end].Flow == e.Flow {
				end++
			}
			chosen, most = effects[start:end], cited[e.Flow]
		}
	}
	return chosen
}

func isAt(e kernel.TracedEffect, path string, line int) bool {
	return e.Path == path && e.Line <= line && line <= max(e.Line, e.EndLine)
}

func cites(finding kernel.Finding, e kernel.TracedEffect) bool {
	return isAt(e, finding.Path, finding.Line) ||
		slices.ContainsFunc(finding.Evidence, func(v kernel.Evidence) bool { return isAt(e, v.Path, v.Line) })
}

// protocolOf is empty for an effect that no proxy can pick out.
func protocolOf(e kernel.TracedEffect) proxy.Protocol {
	switch e.Kind {
	case "db-read", "db-write":
		return proxy.Postgres
	case "kv-read", "kv-write", "publish":
		return proxy.Redis
	case "http", "payment", "notify", "blob-read", "blob-write":
		return proxy.HTTP
	}
	return ""
}

func changes(e kernel.TracedEffect) bool {
	return protocolOf(e) != "" && !strings.HasSuffix(e.Kind, "-read") && !strings.EqualFold(e.Verb, "GET") && !strings.EqualFold(e.Verb, "HEAD")
}

// effect returns the index of the call that a recipe faults, or -1.
func (f flow) effect(finding kernel.Finding, at string) int {
	own := func(e kernel.TracedEffect) bool { return isAt(e, finding.Path, finding.Line) }
	cited := func(e kernel.TracedEffect) bool { return cites(finding, e) }
	if at == graph.AtNext {
		start := slices.IndexFunc(f, own)
		next := func(e kernel.TracedEffect) bool { return changes(e) && !own(e) }
		if i := slices.IndexFunc(f, func(e kernel.TracedEffect) bool { return next(e) && cited(e) }); i >= 0 {
			return i
		}
		if i := slices.IndexFunc(f[start+1:], next); start >= 0 && i >= 0 {
			return start + 1 + i
		}
	}
	for _, wanted := range []func(kernel.TracedEffect) bool{
		func(e kernel.TracedEffect) bool { return own(e) && changes(e) },
		func(e kernel.TracedEffect) bool { return own(e) && protocolOf(e) != "" },
		func(e kernel.TracedEffect) bool { return cited(e) && changes(e) },
		func(e kernel.TracedEffect) bool { return cited(e) && protocolOf(e) != "" },
	} {
		for i, e := range slices.Backward(f) {
			if wanted(e) {
				return i
			}
		}
	}
	return -1
}

// aim is the traffic that a fault strikes.
type aim struct {
	protocol proxy.Protocol
	// inbound is set for the requests that reach the service, and clear for those that it makes.
	inbound bool
	// match holds the arguments of the rule that pick the requests.
	match []string
	// address is what the code shows of an HTTP call's URL, and path the glob of its path.
	address, path string
}

// aim returns false if the review saw no call that the recipe could strike.
func (s *staging) aim() (aim, bool) {
	switch s.recipe.At {
	case graph.AtRequest:
		return aim{protocol: proxy.HTTP, inbound: true, match: []string{"write = True"}}, true
	case graph.AtCommit:
		return aim{protocol: proxy.Postgres, match: []string{`command = "COMMIT"`}}, true
	}
	i := s.flow.effect(s.finding, s.recipe.At)
	if i < 0 {
		return aim{}, false
	}
	e := s.flow[i]
	a := aim{protocol: protocolOf(e)}
	if changes(e) {
		a.match = append(a.match, "write = True")
	}
	keyword, pattern := "", ""
	switch {
	case a.protocol == proxy.Postgres:
		keyword, pattern = "query", tableGlob(e.Target)
	case e.Kind == "http":
		a.address, a.path = e.Target, pathGlob(e.Target)
		keyword, pattern = "path", a.path
	case strings.HasPrefix(e.Kind, "kv-") && strings.Contains(e.Target, ":"):
		// Without a colon the target may be the name of the variable that holds the key.
		keyword, pattern = "key", "*"+strings.Trim(strings.ReplaceAll(e.Target, hole, "*"), "*")+"*"
	}
	if strings.Trim(pattern, "*") != "" {
		a.match = append(a.match, keyword+" = "+syntax.Quote(pattern, false))
	}
	if s.recipe.Inject == "error" && slices.ContainsFunc(s.flow[:i], func(before kernel.TracedEffect) bool {
		return before.Kind == e.Kind && before.Target == e.Target && before.Line != e.Line && changes(before) && cites(s.finding, before)
	}) {
		a.match = append(a.match, "nth = 2") // the first write looks the same, and must succeed
	}
	return a, true
}

var (
	wordPattern = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z]+`)
	urlScheme   = regexp.MustCompile(`^\w+://`)
)

func wordsOf(name string) []string {
	return strings.Fields(strings.ToLower(strings.Join(wordPattern.FindAllString(name, -1), " ")))
}

// tableGlob also fits the table that an ORM makes for a model: OrderEntry may be shop_order_entries.
func tableGlob(name string) string {
	return "*" + strings.TrimSuffix(strings.Join(wordsOf(name), "*"), "y") + "*"
}

// pathGlob allows for a base URL that has a path of its own.
func pathGlob(address string) string {
	address, _, _ = strings.Cut(urlScheme.ReplaceAllString(address, ""), "?")
	_, path, _ := strings.Cut(address, "/")
	if path == "" {
		return ""
	}
	return "*/" + strings.ReplaceAll(path, hole, "*")
}

func (e *endpoint) isStore() bool { return e.protocol == proxy.Postgres || e.protocol == proxy.Redis }

// candidates lists the interfaces that the traffic may go to.
func (s *staging) candidates(a aim) (endpoints []*endpoint) {
	owners := s.source.services
	switch {
	case s.subject != nil && a.inbound:
		owners = []*service{s.subject}
	case s.subject != nil && len(s.source.callees(s.subject)) > 0:
		owners = s.source.callees(s.subject)
	}
	for _, svc := range owners {
		for _, e := range svc.interfaces {
			if e.protocol == a.protocol && (a.inbound || svc != s.subject) {
				endpoints = append(endpoints, e)
			}
		}
	}
	return endpoints
}

// score prefers a mock that has the call's route, and then a service that the call or its line names.
func (s *staging) score(a aim, e *endpoint) (score int) {
	if m := e.owner.mock; m != nil && a.path != "" && slices.ContainsFunc(m.routes, func(route row[*answer]) bool {
		return pick.Glob(a.path, route.key)
	}) {
		score += 2
	}
	if mentions(a.address, e.owner.name) || slices.ContainsFunc(s.finding.Evidence, func(v kernel.Evidence) bool { return mentions(v.Excerpt, e.owner.name) }) {
		score++
	}
	return score
}

// fileOperation writes the keyword and the path by which a syscall rule picks the subject's files.
func (s *staging) fileOperation() (keyword string, match []string) {
	if s.subject == nil {
		return "", nil
	}
	for _, entry := range s.subject.ops {
		if entry.value.path != "" && slices.Contains(entry.value.syscalls, "write") && plainName.MatchString(entry.key) {
			return entry.key, nil
		}
	}
	data := s.source.dataDir(s.subject.name)
	given := slices.Concat(plain(s.subject.args), []string{s.subject.cwd})
	for _, entry := range s.subject.env {
		given = append(given, string(entry.value))
	}
	if slices.ContainsFunc(given, func(value string) bool { return strings.Contains(value, data) }) {
		return "write", []string{"path = data_dir(" + syntax.Quote(s.subject.name, false) + `) + "/*"`}
	}
	return "", nil
}
