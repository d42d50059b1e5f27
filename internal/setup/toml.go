package setup

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/faultline/faultline/internal/spelling"
)

const serversTable = "mcp_servers"

// tomlSettings is Codex's configuration. No TOML library writes comments back, so its lines are spliced.
type tomlSettings struct {
	source []byte
}

func (d *tomlSettings) text() []byte {
	if len(d.source) == 0 {
		return nil
	}
	return d.source
}

func (d *tomlSettings) server() (*Server, error) {
	var settings struct {
		Servers struct {
			Faultline *struct {
				Server
				Enabled *bool `toml:"enabled"`
			} `toml:"faultline"`
		} `toml:"mcp_servers"`
	}
	if _, err := otherSettings(d.source); err != nil {
		return nil, err
	}
	if err := toml.Unmarshal(d.source, &settings); err != nil {
		return nil, located(err)
	}
	entry := settings.Servers.Faultline
	if entry == nil {
		return nil, nil
	}
	entry.Disabled = entry.Enabled != nil && !*entry.Enabled
	return &entry.Server, nil
}

func (d *tomlSettings) setServer(server Server) error {
	present, err := d.server()
	if err != nil {
		return err
	}
	command, commandErr := assignment("command", server.Command)
	args, argsErr := assignment("args", server.Args)
	if err := errors.Join(commandErr, argsErr); err != nil {
		return err
	}
	if present == nil {
		table := fmt.Sprintf("[%s.%s]\n%s\n%s\n", serversTable, serverName, command, args)
		switch {
		case bytes.HasSuffix(d.source, lf):
			table = "\n" + table
		case len(d.source) > 0:
			table = "\n\n" + strings.TrimSuffix(table, "\n")
		}
		return d.accept(slices.Concat(d.source, []byte(table)), &server)
	}
	edited := slices.Clone(d.source)
	for _, line := range slices.Backward(d.ownLines()) {
		switch {
		case line.key == "command" && present.Command != server.Command:
			edited = slices.Replace(edited, line.start, line.end, command...)
		case line.key == "args" && !slices.Equal(present.Args, server.Args):
			edited = slices.Replace(edited, line.start, line.end, args...)
		}
	}
	return d.accept(edited, &server)
}

func (d *tomlSettings) removeServer() error {
	edited := slices.Clone(d.source)
	for _, line := range slices.Backward(d.ownLines()) {
		start, end := bytes.LastIndexByte(edited[:line.start], '\n')+1, len(edited)
		if n := bytes.IndexByte(edited[line.end:], '\n'); n >= 0 {
			end = line.end + n + 1
		}
		if line.header && bytes.HasSuffix(edited[:start], []byte("\n\n")) {
			start--
		}
		edited = slices.Delete(edited, start, end)
	}
	if !bytes.HasSuffix(d.source, lf) {
		edited = bytes.TrimSuffix(edited, lf)
	}
	return d.accept(edited, nil)
}

// accept takes an edit only if it changed the entry as wanted, and nothing else.
func (d *tomlSettings) accept(edited []byte, wanted *Server) error {
	before, beforeErr := otherSettings(d.source)
	after, afterErr := otherSettings(edited)
	got, err := (&tomlSettings{edited}).server()
	if errors.Join(beforeErr, afterErr, err) != nil || !reflect.DeepEqual(before, after) || (got == nil) != (wanted == nil) ||
		(got != nil && (got.Command != wanted.Command || !slices.Equal(got.Args, wanted.Args))) {
		return fmt.Errorf("its servers are written as inline tables; give each a header, as in [%s.NAME]", serversTable)
	}
	d.source = edited
	return nil
}

// otherSettings is all that a document says, but for Faultline's entry. Each value is kept as text,
// since nan does not equal itself.
func otherSettings(source []byte) (map[string]string, error) {
	var settings map[string]any
	if err := toml.Unmarshal(source, &settings); err != nil {
		return nil, located(err)
	}
	if servers, ok := settings[serversTable].(map[string]any); ok {
		if delete(servers, serverName); len(servers) == 0 {
			delete(settings, serversTable)
		}
	}
	texts := map[string]string{}
	for key, value := range settings {
		texts[key] = fmt.Sprint(value)
	}
	return texts, nil
}

func located(err error) error {
	cause := spelling.TOMLCause(err)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return fmt.Errorf("line %d, column %d: %s", line, column, cause)
	}
	return errors.New(cause)
}

func assignment(key string, value any) ([]byte, error) {
	line, err := toml.Marshal(map[string]any{key: value})
	return bytes.TrimSpace(line), err
}

// tomlLine is a header or an assignment of Faultline's entry.
type tomlLine struct {
	start, end int
	header     bool
	// key is set for an assignment that stands right under the entry's own header.
	key string
}

func (d *tomlSettings) ownLines() (lines []tomlLine) {
	own := []string{serversTable, serverName}
	var parser unstable.Parser
	var table []string
	for parser.Reset(d.source); parser.NextExpression(); {
		node := parser.Expression()
		var keys []string
		line := tomlLine{header: node.Kind != unstable.KeyValue}
		for key := node.Key(); key.Next(); {
			keys, line.start = append(keys, string(key.Node().Data)), int(key.Node().Raw.Offset)
		}
		if line.header {
			table, keys, line.end = keys, nil, line.start
		} else {
			line.start, line.end = int(node.Raw.Offset), int(node.Raw.Offset+node.Raw.Length)
		}
		if slices.Equal(table, own) && len(keys) == 1 {
			line.key = keys[0]
		}
		if path := slices.Concat(table, keys); len(path) >= len(own) && slices.Equal(path[:len(own)], own) {
			lines = append(lines, line)
		}
	}
	return lines
}
