package syntax

import "strings"

// InLiteral reports whether a byte of the source is quoted text: part of a string, a template, a regular
// expression or the text of JSX. Comments are not in the tree, so this is how to tell one from its likeness.
func (t *Tree) InLiteral(offset int) bool {
	innermost := ""
	for i := uint32(0); int(i) < len(t.records); {
		if r := &t.records[i]; int(r.start) <= offset && offset < int(r.end) {
			innermost = Node{t, i, r.after}.symbol()
			i++
		} else {
			i = r.after
		}
	}
	switch innermost {
	case "concatenated_string": // a comment may stand between its parts
		return false
	case "jsx_text", "jsx_element", "template_literal_type": // the grammar takes // between tags for a comment
		return true
	}
	return strings.Contains(innermost, "string") || strings.HasPrefix(innermost, "regex")
}
