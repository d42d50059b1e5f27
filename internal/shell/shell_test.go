package shell

import "testing"

func TestWord(t *testing.T) {
	for text, want := range map[string]string{
		"C:/bin/a-b_c.py": "C:/bin/a-b_c.py", "": "''", "a b": "'a b'", "$(a)": "'$(a)'", "a*": "'a*'", "~": "'~'", "a\n": "'a\n'", "it's": `'it'\''s'`,
	} {
		if got := Word(text); got != want {
			t.Errorf("Word(%q) = %s, want %s", text, got, want)
		}
	}
}
