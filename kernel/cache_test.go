package kernel_test

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"github.com/faultline/faultline/detectors"
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

// memory is a cache that notes which of its entries a review asked for, and how many it replaced or added.
type memory struct {
	mu      sync.Mutex
	entries map[[16]byte]string
	asked   map[[16]byte]bool
	puts    int
}

func newMemory(from *memory) *memory {
	m := &memory{entries: map[[16]byte]string{}, asked: map[[16]byte]bool{}}
	if from != nil {
		m.entries = maps.Clone(from.entries)
	}
	return m
}

func (m *memory) Get(key [16]byte) (string, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.asked[key] = true
	value, found := m.entries[key]
	return value, found
}

func (m *memory) Put(key [16]byte, value string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.entries[key] = value
	m.puts++
}

var cacheKernel = sync.OnceValue(func() *kernel.Kernel { return must(kernel.New(must(graph.Builtin()), detectors.All())) })

func entangled() (files []kernel.File) {
	for _, f := range must(txtar.ParseFile("testdata/entangled.txtar")).Files {
		files = append(files, file(f.Name, string(f.Data)))
	}
	return files
}

func reviewThrough(cache kernel.Cache, files []kernel.File) string {
	return asJSON(cacheKernel().ReviewCode(context.Background(), kernel.CodeRequest{Files: files, Cache: cache, MinConfidence: new(0.0)}))
}

var identifier = regexp.MustCompile(`\w+`)

// editOne changes one file as a person might, or carelessly.
func editOne(t *rapid.T, files []kernel.File) []kernel.File {
	files = slices.Clone(files)
	pick := func(n int) int { return int(rapid.Uint32().Draw(t, "choice") * 2654435761 >> 8 % uint32(n)) }
	at := pick(len(files))
	lines := strings.SplitAfter(string(files[at].Content), "\n")
	i := pick(len(lines))
	switch pick(8) {
	case 0:
		return slices.Delete(files, at, at+1)
	case 1:
		files[at].Generated, files[at].Context = true, true
	case 2:
		lines[i] = "\n" + lines[i]
	case 3:
		lines[i] += lines[pick(len(lines))]
	case 4, 5:
		lines[i] = ""
	default:
		words := append(identifier.FindAllString(string(files[at].Content), -1), "other")
		lines[i] = strings.Replace(lines[i], identifier.FindString(lines[i][pick(len(lines[i])+1):]), words[pick(len(words))], 1)
	}
	files[at].Content = []byte(strings.Join(lines, ""))
	return files
}

func checkEdits(t *rapid.T, files []kernel.File, warm *memory) {
	for i := 0; i < 3 && len(files) > 0; i++ {
		files, warm = editOne(t, files), newMemory(warm)
		checkReview(t, files, warm)
	}
}

// checkReview compares not only the results but every entry, since most stale flows would have no finding to show for it.
func checkReview(t rapid.TB, files []kernel.File, warm *memory) {
	cold := newMemory(nil)
	got, want := reviewThrough(warm, files), reviewThrough(nil, files)
	if first := reviewThrough(cold, files); got != want || first != want {
		t.Fatalf("warm: %s\ncold: %s\nnone: %s", got, first, want)
	}
	for key := range warm.asked {
		if cold.asked[key] && warm.entries[key] != cold.entries[key] {
			t.Fatalf("a stale entry was used:\n%q\nin place of\n%q", warm.entries[key], cold.entries[key])
		}
	}
}

func TestTheCacheNeverChangesAResult(t *testing.T) {
	files, warm := entangled(), newMemory(nil)
	if result := reviewThrough(warm, files); strings.Count(result, `"fingerprint"`) < 8 || !strings.Contains(result, `"status":"ok"`) {
		t.Fatalf("the project has too little to go wrong: %s", result)
	}
	rapid.Check(t, func(t *rapid.T) { checkEdits(t, files, warm) })
}

// fixtures returns some of the detectors' cases as one project.
func fixtures(t *testing.T, wanted func(int) bool) (files []kernel.File) {
	for i, twin := range twins(t) {
		for _, f := range twin.files {
			if wanted(i) {
				f.Path, f.Name = fmt.Sprint("case", i, "/", f.Path), ""
				files = append(files, f)
			}
		}
	}
	return files
}

func TestTheCacheNeverChangesTheResultOfAFixture(t *testing.T) {
	all := twins(t)
	rapid.Check(t, func(t *rapid.T) {
		files, warm := all[rapid.Uint32().Draw(t, "case")*2654435761>>8%uint32(len(all))].files, newMemory(nil)
		reviewThrough(warm, files)
		checkEdits(t, files, warm)
	})
}

// Random edits seldom reach these ways in which one function's body changes what the survey learns of another.
func TestTheCacheSeesAChangeAtADistance(t *testing.T) {
	const user = "from a import *\ndef current():\n    return %s\ndef fetch(url):\n    return current().get(url)\n"
	for name, c := range map[string]struct{ source, gives, before, after string }{
		"a shared client is configured": {"client = httpx.Client(timeout=None)\ndef configure():\n    client.timeout = %s\n", "client", "None", "5"},
		"a closure's variable changes":  {"def make():\n    kept = %s\n    return lambda: kept\ngive = make()\n", "give()", "None", "httpx.Client(timeout=None)"},
		"a global is assigned":          {"client = None\ndef main():\n    global client\n    client = %s\n", "client", "None", "httpx.Client(timeout=None)"},
		"a field is added":              {"class Box: pass\nbox = Box()\ndef main():\n    box.%s = httpx.Client(timeout=None)\n", "box.client", "other", "client"},
	} {
		t.Run(name, func(t *testing.T) {
			project := func(part string) []kernel.File {
				return []kernel.File{file("a.py", "import httpx\n"+fmt.Sprintf(c.source, part)), file("b.py", fmt.Sprintf(user, c.gives))}
			}
			warm := newMemory(nil)
			if reviewThrough(warm, project(c.before)) == reviewThrough(nil, project(c.after)) {
				t.Fatal("the edit changes no result")
			}
			checkReview(t, project(c.after), newMemory(warm))
		})
	}
}

// The second review plays the survey's tapes. Whatever they left out would change a fact, and so run a flow again.
func TestAReviewWithNoEditMakesNothingAgain(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or else flows that are not wanted may run ahead
	files, cold := append(entangled(), fixtures(t, func(int) bool { return true })...), newMemory(nil)
	want, warm := reviewThrough(cold, files), newMemory(cold)
	if got := reviewThrough(warm, files); got != want || got != reviewThrough(nil, files) || warm.puts != 0 {
		t.Errorf("%d entries were made again, and the result is the same: %t", warm.puts, got == want)
	}
}

func TestAnEditRunsOnlyTheFlowsThatReadIt(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or else flows that are not wanted may run ahead
	files, cold := entangled(), newMemory(nil)
	reviewThrough(cold, files)
	commented, grown := slices.Clone(files), newMemory(cold)
	store := slices.IndexFunc(files, func(f kernel.File) bool {
		return strings.HasSuffix(f.Path, ".go") && strings.Contains(string(f.Content), "database/sql")
	})
	commented[store].Content = append(slices.Clip(files[store].Content), "// below every function\n"...)
	if reviewThrough(grown, commented); grown.puts > 2 {
		t.Errorf("an edit to no function made %d entries again, not only the file's IR and its survey", grown.puts)
	}
	i := slices.IndexFunc(files, func(f kernel.File) bool { return f.Path == "go/api/record.go" })
	files[i].Content = append([]byte("// moved\n"), files[i].Content...)
	moved := newMemory(cold)
	if reviewThrough(moved, files); moved.puts > 2 {
		t.Errorf("moving a function made %d entries again, not only the file's IR and its survey", moved.puts)
	}
	files[i].Content = []byte(strings.Replace(string(files[i].Content), "http.Get(target)", `http.Get(target + "/")`, 1))
	edited := newMemory(cold)
	if reviewThrough(edited, files); edited.puts < 3 || edited.puts > 6 {
		t.Errorf("one edit made %d of %d entries again", edited.puts, cold.puts)
	}
}

// A trace keeps every flow, so it runs them one at a time and uses no memory twice.
func TestResultsAreTheSameHoweverFlowsAreRun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	files := append(entangled(), fixtures(t, func(i int) bool { return i%4 == 0 })...)
	traced := cacheKernel().ReviewCode(t.Context(), kernel.CodeRequest{Files: files, Trace: true, MinConfidence: new(0.0)})
	traced.Trace = nil
	for _, cores := range []int{1, 2, 8} {
		if runtime.GOMAXPROCS(cores); reviewThrough(nil, files) != asJSON(traced) {
			t.Errorf("the result differs on %d cores", cores)
		}
	}
}
