package kernel

import (
	"cmp"
	"strings"
	"testing"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
)

// effectsOf describes the effects of one kind in the flow that starts at a function named handle.
func effectsOf(t *testing.T, name, text string, kind flow.Kind, describe func(*flow.Effect) string) string {
	t.Helper()
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	if _, failure := k.eachFlow(t.Context(), CodeRequest{Files: []File{{Path: name, Content: []byte(text)}}}, func(_ *project, f *flow.Flow) {
		for _, e := range f.Of(kind) {
			if f.Root.Function == "handle" {
				all = append(all, describe(e))
			}
		}
	}); failure != nil {
		t.Fatal(failure)
	}
	return strings.Join(all, " ")
}

func TestAReplyHelperThatIsCalledAgainSendsTheRightStatus(t *testing.T) {
	const program = `package a
import "net/http"
type reply struct { w http.ResponseWriter; status int }
func (b *reply) head() { b.w.WriteHeader(b.status) }
func (b *reply) send(status int) { b.w.WriteHeader(status) }
func (b *reply) refuse(bad bool) { if bad { b.w.WriteHeader(400) } }
func (b *reply) body() { b.w.Write(nil) }
func (b *reply) either(x bool) { if x { b.head(); return }; b.head() }
func handle(w http.ResponseWriter, x, y bool) { b := &reply{w: w}; CODE }`
	status := func(e *flow.Effect) string {
		text := e.Roles.Text(flow.RoleStatus)
		if given := e.Roles.Get(flow.RoleStatus).Find((*flow.Value).IsConstant); given != nil {
			text = given.Text
		}
		if e.Guard != nil && e.Guard.Node.Frame.Depth > 0 {
			text += "?" // on a condition of the helper's own
		}
		return text
	}
	for code, want := range map[string]string{
		"if x { b.send(500) } else { b.send(500); w.Write(nil) }":                                 "500 500 500",
		"if x { b.send(500) } else { b.send(201) }":                                               "500 201",
		"if x { b.status = 500; b.head() } else { b.status = 201; b.head() }":                     "500 201",
		"if x { b.send(500); b.body() } else { b.send(201); b.body() }":                           "500 500 201 201",
		"if x { b.send(500) } else { b.send(201); w.Write(nil) }":                                 "500 201 201",
		"(&reply{w, 500}).either(x); (&reply{w, 201}).either(x)":                                  "500? 500? 201",
		"if x { b.refuse(y) } else { b.refuse(y) }":                                               "400? 400?",
		"b.status = 500; if x { b.either(y) } else { b.either(y) } // the second is not unfolded": "500? 500? 500",
	} {
		if got := effectsOf(t, "a.go", strings.Replace(program, "CODE", code+"\n", 1), flow.Respond, status); got != want {
			t.Errorf("%s: the statuses are %q, want %q", code, got, want)
		}
	}
}

func TestAnOptionThatALiteralLeavesOutIsAbsent(t *testing.T) {
	const program = `interface Options { url: string; mirror?: string }
async function load(options: Options) {
  if (options.mirror) await fetch("/mirror");
  await fetch("/main");
}
export async function handle(more: Options) { await load(GIVEN); }`
	for given, want := range map[string]string{
		"{ url: 'a' }":                   "/main",
		"{ url: 'a', mirror: more.url }": "/mirror /main",
		"{ ...more }":                    "/mirror /main",
		"more":                           "/mirror /main",
	} {
		if got := effectsOf(t, "a.ts", strings.Replace(program, "GIVEN", given, 1), flow.HTTP, func(e *flow.Effect) string { return e.Label }); got != want {
			t.Errorf("given %s, it fetches %q, want %q", given, got, want)
		}
	}
}

func TestAHelperThatChoosesAClientAgainGivesTheRightTable(t *testing.T) {
	const program = `import { DataSource } from "typeorm";
class Order {}
class Refund {}
const source = new DataSource({});
function repository(entity: any, primary: boolean) {
  if (primary) return source.createQueryRunner().manager.getRepository(entity);
  return source.getRepository(entity);
}
export async function handle(primary: boolean) {
  await repository(Order, primary).count();
  await repository(Refund, primary).count();
  await repository(Order, primary).count();
}`
	label := func(e *flow.Effect) string { return cmp.Or(e.Label, e.Call) }
	if got, want := effectsOf(t, "a.ts", program, flow.DBRead, label), "Order Refund Order"; got != want {
		t.Errorf("it reads %q, want %q", got, want)
	}
	if got := effectsOf(t, "a.ts", program, flow.Acquire, label); got != "createQueryRunner" {
		t.Errorf("the helper is unfolded more than once: %q", got)
	}
}
