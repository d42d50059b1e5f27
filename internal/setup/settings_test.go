package setup

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const cursorFile, codexFile = "project/.cursor/mcp.json", "project/.codex/config.toml"

var clientOf = map[string]string{cursorFile: "cursor", codexFile: "codex"}

var documents = []struct{ path, text string }{
	{cursorFile, "// café\n{\n\t\"mcpServers\": {\n\t\t\"db\": {\"command\": \"db\"} // the database\n\t\t// more to come\n\t},\n\t\"big\": 12345678901234567890\n}\n"},
	{cursorFile, "{\n    \"theme\": \"café\", /* dark */\n}\n"},
	{cursorFile, `{"mcpServers":{"db":{"command":"café"}}} // no line end`},
	{cursorFile, "{\n  \"mcpServers\": { /* café */\n  }\n}"},
	{codexFile, "# café\nmodel = \"m\" # the model\n\n[mcp_servers.db]\ncommand = \"db\"\n# the end\n"},
	{codexFile, "note = \"\"\"\n[mcp_servers.faultline]\ncafé\"\"\"\nlimit = nan"},
}

func TestUndoRestoresEveryByteInEveryEncoding(t *testing.T) {
	forms := map[string]func(string) string{
		"plain":   func(s string) string { return s },
		"BOM":     func(s string) string { return "\uFEFF" + s },
		"CRLF":    func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"Latin-1": func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
		"UTF-16": func(s string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return wide
		},
	}
	for _, document := range documents {
		for name, form := range forms {
			w, text := newWorld(t), form(document.text)
			w.write(document.path, text)
			w.apply(Request{}, clientOf[document.path])
			if got := w.entry(); got.Command != w.machine().Executable {
				t.Errorf("%s: the entry is %+v", name, got)
			}
			if w.apply(Request{Undo: true}, clientOf[document.path]); w.files()[document.path] != text {
				t.Errorf("%s: %q became %q", name, text, w.files()[document.path])
			}
		}
	}
}

func TestMergedText(t *testing.T) {
	for _, c := range []struct {
		path, before, after string
		undo                bool
	}{
		{cursorFile, "{\n\t\"mcpServers\": {\n\t\t\"db\": {} // mine\n\t}\n}\n",
			"{\n\t\"mcpServers\": {\n\t\t\"db\": {}, // mine\n\t\t\"faultline\": {\n\t\t\t\"type\": \"stdio\",\n\t\t\t\"command\": \"new\",\n" +
				"\t\t\t\"args\": [\n\t\t\t\t\"mcp\",\n\t\t\t\t\"--tools\",\n\t\t\t\t\"review\"\n\t\t\t]\n\t\t}\n\t}\n}\n", false},
		{cursorFile, `{"mcpServers": {"faultline": {"type": "stdio", "command": "old" /* why */, "args": ["mcp", "--tools", "review"], "env": {"A": "b"}}}}`,
			`{"mcpServers": {"faultline": {"type": "stdio", "command": "new" /* why */, "args": ["mcp", "--tools", "review"], "env": {"A": "b"}}}}`, false},
		{cursorFile, "{\"mcpServers\": {\n  // first\n  \"faultline\": {\"args\": [\"mcp\"]}, \"db\": {}\n}}", "{\"mcpServers\": {\n  // first\n   \"db\": {}\n}}", true},
		{codexFile, "[mcp_servers.faultline] # ours\ncommand = \"old\" # why\nargs = [\n  \"mcp\", \"--tools\", \"review\",\n]\nstartup_timeout_sec = 20\n",
			"[mcp_servers.faultline] # ours\ncommand = 'new' # why\nargs = [\n  \"mcp\", \"--tools\", \"review\",\n]\nstartup_timeout_sec = 20\n", false},
		{codexFile, "a = 1\n\n[mcp_servers.\"faultline\"]\nargs = [\n  \"mcp\",\n]\n\n[mcp_servers.faultline.env]\nA = \"b\"\n\n# about db\n[mcp_servers.db]\ncommand = \"db\"\n",
			"a = 1\n\n# about db\n[mcp_servers.db]\ncommand = \"db\"\n", true},
	} {
		w := newWorld(t)
		w.write(c.path, c.before)
		if w.apply(Request{Command: "new", Undo: c.undo}, clientOf[c.path]); w.files()[c.path] != c.after {
			t.Errorf("%s\nbecame\n%s", c.before, w.files()[c.path])
		}
	}
}

// FuzzSettings holds that whatever can be edited is still readable afterwards, with the edit in it.
func FuzzSettings(f *testing.F) {
	for _, document := range documents {
		f.Add(document.path == codexFile, []byte(document.text))
	}
	f.Fuzz(func(t *testing.T, isTOML bool, text []byte) {
		path := map[bool]string{true: codexFile, false: cursorFile}[isTOML]
		reread := func(text []byte) (serverList, *Server, error) {
			list, err := parseServerList(path, bytes.Clone(text))
			if err != nil {
				return nil, nil, err
			}
			server, err := list.server()
			return list, server, err
		}
		wanted := Server{Command: `C:\it's "here"`, Args: []string{"mcp"}}
		list, _, err := reread(text)
		if err != nil || list.setServer(wanted) != nil {
			return
		}
		list, got, err := reread(list.text())
		if err != nil || got == nil || got.Command != wanted.Command || !slices.Equal(got.Args, wanted.Args) {
			t.Fatalf("after an edit the entry is %+v (%v)", got, err)
		}
		if list.removeServer() != nil {
			return
		}
		if _, got, err = reread(list.text()); err != nil || got != nil {
			t.Fatalf("after removal the entry is %+v (%v)", got, err)
		}
	})
}
