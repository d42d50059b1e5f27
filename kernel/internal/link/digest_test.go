package link

import (
	"reflect"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/flow"
)

// A field that flows read and no digest covers would let the cache keep a stale outcome.
func TestEveryFieldThatOutlivesTheSurveyIsAccountedFor(t *testing.T) {
	for _, c := range []struct {
		of             any
		digested, rest string
	}{
		{function{}, "class kinds large huge result called hosts wrappers types", "Func unit declared isAbstract isEmpty returnsError callees decorated started covered ordered cell record journalled"},
		{class{}, "id methods fields parents children library foreign only", "Class key methodSieve fieldSieve facts unit program declared linked searched"},
		{field{}, "name declared learned columns", "owner cell member started best"},
		{symbol{}, "name value variable", "unit cell assigns started"},
		{instance{}, "class table library", "read handle fresh"},
		{closure{}, "fn env self bare", "frame owner ran handed"},
		{object{}, "t name module path base roles handle tier unseen builtin scope extension", "source opened lazy"},
		{wrapper{}, "Library kind site gives gains on", "self call"},
		{flow.Library{}, "Name Call Roles Traits Tier Unseen", "Fixes"},
		{flow.Handle{}, "Kind From Unseen", ""},
		{task{}, "closure entry called", ""},
	} {
		for f := range reflect.TypeOf(c.of).Fields() {
			if !strings.Contains(" "+c.digested+" "+c.rest+" ", " "+f.Name+" ") {
				t.Errorf("%T.%s is new: digest it in facts_digest.go or digest.go, unless freezing drops it or its file alone decides it; if the survey sets it, do so in learning.go, or write it in tape.go; then list it here", c.of, f.Name)
			}
		}
	}
}
