package wire

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

type store map[[16]byte]string

func (s store) Get(key [16]byte) (string, bool) { value, found := s[key]; return value, found }
func (s store) Put(key [16]byte, value string)  { s[key] = value }

type leaf struct {
	On    bool
	Small int8
	Large uint64
	Words []string
}

type branch struct {
	Leaves map[string]*leaf
	Rows   [][]leaf
}

func TestAParsedValueComesBackWithoutParsing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, kept, parses := rapid.Make[branch]().Draw(t, "value"), store{}, 0
		for range 2 {
			got, err := Parsed(kept, []byte("text"), func(into *branch) error { *into = want; parses++; return nil })
			if err != nil || parses != 1 || !reflect.DeepEqual(got, want) {
				t.Fatalf("after %d parses got %+v, %v", parses, got, err)
			}
		}
	})
}

func TestAValueThatCannotBeWrittenIsNotKept(t *testing.T) {
	type odd struct {
		Any    any
		hidden int
	}
	for _, want := range []odd{{Any: 1}, {hidden: 1}} {
		kept := store{}
		if got, _ := Parsed(kept, nil, func(into *odd) error { *into = want; return nil }); got != want || len(kept) > 0 {
			t.Errorf("%+v gave %+v and %d entries", want, got, len(kept))
		}
	}
}

func FuzzTree(f *testing.F) {
	var w Writer
	w.tree(reflect.ValueOf(branch{map[string]*leaf{"a": {true, -1, 2, []string{"b"}}}, [][]leaf{{{}}}}))
	f.Add(string(w.Bytes))
	f.Fuzz(func(t *testing.T, data string) {
		var read branch
		NewReader(data).tree(reflect.ValueOf(&read).Elem())
		if !new(Writer).tree(reflect.ValueOf(read)) {
			t.Errorf("%+v was read and cannot be written", read)
		}
	})
}
