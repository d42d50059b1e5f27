package flow

import "slices"

// Role is the part that a value plays in a call. docs/library-models.md defines each.
type Role string

// The roles.
const (
	RoleSQL         Role = "sql"
	RoleArgs        Role = "args"
	RoleTable       Role = "table"
	RoleVerb        Role = "verb"
	RoleWhere       Role = "where"
	RoleData        Role = "data"
	RoleFields      Role = "fields"
	RoleInto        Role = "into"
	RoleLock        Role = "lock"
	RoleConflict    Role = "conflict"
	RoleIsolation   Role = "isolation"
	RoleVersion     Role = "version"
	RoleLimit       Role = "limit"
	RoleOffset      Role = "offset"
	RoleExpiry      Role = "expiry"
	RoleCapacity    Role = "capacity"
	RoleRelative    Role = "relative"
	RoleTransaction Role = "transaction"
	RoleAutocommit  Role = "autocommit"
	RoleURL         Role = "url"
	RoleMethod      Role = "method"
	RoleHeaders     Role = "headers"
	RoleBody        Role = "body"
	RoleStatus      Role = "status"
	RoleTimeout     Role = "timeout"
	RoleContext     Role = "context"
	RoleKey         Role = "key"
	RoleAttempts    Role = "attempts"
	RoleDeadline    Role = "deadline"
	RoleDelay       Role = "delay"
	RoleJitter      Role = "jitter"
	RoleFilter      Role = "filter"
	RoleMethods     Role = "methods"
	RoleReraise     Role = "reraise"
	RoleAutoack     Role = "autoack"
	RoleRequeue     Role = "requeue"
	RoleDurable     Role = "durable"
	RoleRaises      Role = "raises"
	RoleUnique      Role = "unique"
)

// AllRoles lists every role.
var AllRoles = []Role{
	RoleSQL, RoleArgs, RoleTable, RoleVerb, RoleWhere, RoleData, RoleFields, RoleInto,
	RoleLock, RoleConflict, RoleIsolation, RoleVersion, RoleLimit, RoleOffset, RoleExpiry, RoleCapacity,
	RoleRelative, RoleTransaction, RoleAutocommit, RoleURL, RoleMethod, RoleHeaders, RoleBody, RoleStatus,
	RoleTimeout, RoleContext, RoleKey, RoleAttempts, RoleDeadline, RoleDelay, RoleJitter, RoleFilter,
	RoleMethods, RoleReraise, RoleAutoack, RoleRequeue, RoleDurable, RoleRaises, RoleUnique,
}

// Binding gives a role its value.
type Binding struct {
	Role  Role
	Value *Value
	Site  Site   // zero for a library's default
	Guard *Guard // under which it was set, on a value that was changed in place
}

// Roles is a call's bindings, oldest first. It is never changed in place.
type Roles []Binding

// Binding returns the newest binding of a role.
func (r Roles) Binding(role Role) (Binding, bool) {
	for i := len(r) - 1; i >= 0; i-- {
		if r[i].Role == role {
			return r[i], true
		}
	}
	return Binding{}, false
}

// Get returns a role's value, or nil.
func (r Roles) Get(role Role) *Value {
	bound, _ := r.Binding(role)
	return bound.Value
}

// On reports whether a role is set and not switched off.
func (r Roles) On(role Role) bool { return !r.Get(role).IsOff() }

// Text returns a role's spelling, or nothing if it is not set.
func (r Roles) Text(role Role) string { return r.Get(role).Spelling() }

// All returns every binding of a role that adds up, such as where.
func (r Roles) All(role Role) []Binding {
	var all []Binding
	for _, bound := range r {
		if bound.Role == role {
			all = append(all, bound)
		}
	}
	return all
}

// With returns r with more bindings.
func (r Roles) With(more ...Binding) Roles {
	if len(more) == 0 {
		return r
	}
	all := append(slices.Clip(r), more...)
	if len(all) <= MostBindings {
		return all
	}
	// A value that is merged into itself again and again keeps only what can still be asked for.
	var kept Roles
	for _, bound := range slices.Backward(all) {
		addsUp := bound.Role == RoleWhere || bound.Role == RoleData || bound.Role == RoleHeaders
		if _, newer := kept.Binding(bound.Role); !newer || addsUp && len(kept) < MostBindings/2 {
			kept = append(kept, bound)
		}
	}
	slices.Reverse(kept)
	return kept
}

// MostBindings is how many bindings With keeps without choosing among them.
const MostBindings = 48

// Traits is a set of facts about a call. docs/library-models.md defines each.
type Traits uint32

// The traits.
const (
	Async Traits = 1 << iota
	Blocking
	NoDefaultTimeout
	ZeroIsUnlimited
	SilentStatus
	TakesContext
	MustRelease
	PartialFailure
	Idempotent
	Buffered
	Infallible
	Tracked
	Cache
	Distributed
	AckOnReturn
	DropsResult
	Waits
	Abandons
	Container
	Concurrent
	RequestBody
)

// TraitNames holds the traits' names, in the order of their bits.
var TraitNames = []string{
	"async", "blocking", "no-default-timeout", "zero-is-unlimited", "silent-status", "takes-context", "must-release",
	"partial-failure", "idempotent", "buffered", "infallible", "tracked", "cache", "distributed",
	"ack-on-return", "drops-result", "waits", "abandons", "container", "concurrent", "request-body",
}

// Has reports whether any of the given traits is in the set.
func (t Traits) Has(traits Traits) bool { return t&traits != 0 }
