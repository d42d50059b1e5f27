package eventlog

import (
	"cmp"
	"fmt"
	"strings"
)

// Summary says in one line what happened, without the service's name.
func (e *Event) Summary() string {
	f := e.Fields
	request := cmp.Or(join(f["method"], f["path"]), f["query"], join(f["command"], f["key"]))
	outcome := cmp.Or(f["error"], join(f["status"], f["body"]), "ok")
	switch e.Type {
	case ServiceStarted:
		return "started"
	case ServiceReady:
		return "healthy"
	case ServiceKilled:
		return "killed"
	case ServiceExited:
		return "ended: " + f["status"]
	case BodyStart:
		return "the test begins"
	case BodyEnd:
		return "the test returns"
	case StepSend:
		return join("test sends", request, f["body"])
	case StepRecv:
		return join("test gets", outcome)
	case FaultApplied:
		return "fault on: " + f["rule"]
	case FaultRemoved:
		return "fault off: " + f["rule"]
	case Mock:
		return join("mock handles", cmp.Or(request, f["body"]), f["status"])
	case Syscall:
		return join(f["syscall"], f["path"], f["decision"])
	case Stdout, Stderr:
		return e.Type + ": " + f["body"]
	}
	switch f["phase"] {
	case "request":
		return join(f["source"], "sends", request, f["body"])
	case "response":
		return join("answers", f["source"]+":", outcome)
	case "fault":
		return join(f["action"], "hits", cmp.Or(request, "a connection"), "from", f["source"])
	case "unreachable":
		return fmt.Sprintf("is down, so %s is cut off", f["source"])
	}
	return join(f["phase"], f["error"])
}

func join(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
