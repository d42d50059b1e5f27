package compose

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/compose-spec/compose-go/v2/types"
)

// An entry is a Compose service on its way to becoming a spec's.
type entry struct {
	types.ServiceConfig
	// name is the service's name in the spec, and variable is what it is assigned to.
	name, variable string
	protocol       string
	// server is set if the entry becomes a bundled server.
	server bool
	// containerPort is where other containers find it, and port is where the local process listens.
	// Both are zero if it does not listen.
	containerPort, port int
	env                 types.Mapping
	dockerfile          dockerfile
	declared            bool
	gaps, leftOut       []string
}

func (e *entry) gap(format string, args ...any) {
	e.gaps = append(e.gaps, fmt.Sprintf(format, args...))
}

func (e *entry) leaveOut(format string, args ...any) {
	e.leftOut = append(e.leftOut, fmt.Sprintf(format, args...))
}

// A product is a well-known server.
type product struct {
	protocol string
	port     int
	images   []string
}

var products = []product{
	{"postgres", 5432, []string{"postgres", "postgresql", "postgis", "pgvector", "timescaledb", "timescaledb-ha"}},
	{"redis", 6379, []string{"redis", "valkey", "redis-stack", "redis-stack-server"}},
	{"tcp", 3306, []string{"mysql", "mariadb"}},
	{"tcp", 27017, []string{"mongo", "mongodb"}},
	{"tcp", 5672, []string{"rabbitmq"}},
	{"tcp", 9092, []string{"kafka", "cp-kafka", "redpanda"}},
	{"tcp", 2181, []string{"zookeeper", "cp-zookeeper"}},
	{"tcp", 4222, []string{"nats"}},
	{"tcp", 11211, []string{"memcached"}},
	{"tcp", 1025, []string{"mailhog", "mailpit"}},
	{"http", 80, []string{"nginx", "httpd", "caddy", "traefik"}},
	{"http", 9200, []string{"elasticsearch", "opensearch"}},
	{"http", 9000, []string{"minio"}},
}

// imageName is an image without its registry, owner, tag and digest.
func imageName(image string) string {
	image, _, _ = strings.Cut(image, "@")
	name, _, _ := strings.Cut(path.Base(image), ":")
	return strings.ToLower(name)
}

// classify settles the protocol: by the image's name, then by a well-known port, else HTTP.
func (e *entry) classify() {
	var ports []int
	for _, mapping := range e.Ports {
		if mapping.Protocol != "udp" && mapping.Target > 0 && mapping.Target <= math.MaxUint16 {
			ports = append(ports, int(mapping.Target))
		}
	}
	for _, exposed := range slices.Concat(e.Expose, e.dockerfile.exposed, []string{e.env["PORT"]}) {
		if port, err := strconv.ParseUint(strings.TrimSuffix(exposed, "/tcp"), 10, 16); err == nil && port > 0 && len(ports) == 0 {
			ports = append(ports, int(port))
		}
	}
	if len(ports) > 0 {
		e.containerPort, e.protocol = ports[0], "http"
	}
	for _, other := range ports {
		if other != e.containerPort {
			e.leaveOut("port %d", other)
		}
	}
	i := slices.IndexFunc(products, func(p product) bool { return slices.Contains(p.images, imageName(e.Image)) })
	if i >= 0 {
		e.protocol, e.containerPort = products[i].protocol, cmp.Or(e.containerPort, products[i].port)
		// The same images are used to run their clients, as in a backup job.
		runsServer := len(e.Command) == 0 || strings.HasPrefix(e.Command[0], "-") || serverProgram().MatchString(strings.Join(e.Command, " "))
		bundled := e.protocol == "postgres" || e.protocol == "redis"
		if e.server = bundled && runsServer; bundled && !runsServer && len(ports) == 0 {
			e.protocol, e.containerPort = "", 0
		}
	} else if i := slices.IndexFunc(products, func(p product) bool { return p.port == e.containerPort }); i >= 0 {
		e.protocol = products[i].protocol
	}
}

var (
	serverProgram = lazy(`^(\S*/)?postgres( |$)|(redis|valkey|redis-stack)-server`)
	notInName     = lazy(`\W`)
	// reserved are Starlark's keywords, and the builtins that a service might well be named after.
	reserved = strings.Fields(`and as assert async await break class continue def del elif else except finally for from global if
		import in is lambda load nonlocal not or pass raise return try while with yield None True False
		service interface http tcp ready scenario fault deny delay allow error drop response hold kill restart test events monitor
		trace match json now op sleep parallel partition duplicate list dict set str int type range print fail
		assert_true assert_eq happy_path test_write_fault while_writes_fail postgres_server redis_server reply`)
)

// entries returns the project's services, each after those that it depends on.
func (s *source) entries() []*entry {
	var all []*entry
	names := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(s.project.Services)) {
		e := &entry{ServiceConfig: s.project.Services[name], name: notInName().ReplaceAllString(name, "_")}
		// Events call the test itself "test".
		for names[strings.ToLower(e.name)] || e.name == "test" || e.name == "" {
			e.name += "_"
		}
		// A global that starts with _ cannot be loaded, and one that starts with test_ is a test.
		if e.variable = e.name; slices.Contains(reserved, e.name) || e.name[0] == '_' || e.name[0] <= '9' || strings.HasPrefix(e.name, "test_") {
			e.variable = "the_" + strings.TrimLeft(e.name, "_")
			for names[strings.ToLower(e.variable)] {
				e.variable += "_"
			}
		}
		names[strings.ToLower(e.name)], names[strings.ToLower(e.variable)] = true, true
		s.environment(e)
		e.dockerfile = readDockerfile(e.Build)
		e.classify()
		all = append(all, e)
	}
	assignPorts(all)

	var ordered []*entry
	seen := map[*entry]bool{}
	var visit func(*entry)
	visit = func(e *entry) {
		if seen[e] {
			return
		}
		seen[e] = true
		for _, other := range all {
			if _, depends := e.DependsOn[other.Name]; depends {
				visit(other)
			}
		}
		ordered = append(ordered, e)
	}
	// Servers go first, since any entry may name one without depending on it.
	for _, servers := range []bool{true, false} {
		for _, e := range all {
			if e.server == servers {
				visit(e)
			}
		}
	}
	return ordered
}

// assignPorts moves a process off a port that needs privilege, or that another has: containers each
// have their own ports, and processes share the machine's.
func assignPorts(all []*entry) {
	const firstUnprivileged, firstSpare = 1024, 18080
	taken := map[int]bool{}
	take := func(e *entry, port int) {
		if e.port == 0 && e.containerPort != 0 && !e.server && port >= firstUnprivileged && !taken[port] {
			e.port, taken[port] = port, true
		}
	}
	for _, e := range all {
		take(e, e.containerPort)
	}
	for _, e := range all {
		for _, mapping := range e.Ports {
			if published, err := strconv.Atoi(mapping.Published); err == nil && int(mapping.Target) == e.containerPort {
				take(e, published)
			}
		}
		for spare := range len(all) + 1 {
			take(e, firstSpare+spare)
		}
	}
}

// noteUnused lists the entry's keys that have no counterpart in a spec.
func (e *entry) noteUnused(used ...string) {
	used = append(used, "image", "command", "entrypoint", "environment", "env_file", "depends_on", "ports", "expose",
		"healthcheck", "container_name", "hostname", "links", "profiles")
	if _, implied := e.Networks["default"]; implied && len(e.Networks) == 1 {
		used = append(used, "networks")
	}
	// The library has decoded this very value, so it encodes.
	encoded, _ := json.Marshal(e.ServiceConfig)
	var keys map[string]json.RawMessage
	_ = json.Unmarshal(encoded, &keys)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains(used, key) {
			e.leaveOut("%s", key)
		}
	}
}
