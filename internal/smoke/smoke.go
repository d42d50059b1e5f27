// Package smoke tries an MCP server as a client would: it shakes hands, lists the tools, and has code
// with a known fault reviewed.
package smoke

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/faultline/faultline/kernel"
)

// Fault is the mode that every sample shows.
const Fault = "missing-timeout"

// Sample is a few lines that take a parser, a library model and a detector to judge.
type Sample struct{ Language, Code string }

const script = "import axios from 'axios';\n\nexport async function rates() {\n  return await axios.get('https://rates.example');\n}\n"

// Samples has one for each grammar.
var Samples = []Sample{
	{"python", "import requests\n\ndef rates():\n    return requests.get('https://rates.example')\n"},
	{"javascript", script},
	{"typescript", script + "export type Rate = number;\n"},
	{"tsx", "'use server';\n" + script + "export const mark = <b>{1 as number}</b>;\n"}, // or markup would make it a browser's code
	{"go", "package rates\n\nimport \"net/http\"\n\nfunc Rates() (*http.Response, error) {\n\treturn http.Get(\"https://rates.example\")\n}\n"},
}

// Found reports whether a review found the fault of a sample.
func Found(findings []kernel.Finding) bool {
	return slices.ContainsFunc(findings, func(f kernel.Finding) bool { return f.Mode == Fault })
}

// Server is what a server that works says of itself.
type Server struct {
	Version string
	Tools   []string
}

// The ids of the requests.
const (
	handshake = iota + 1
	listing
	review
)

func requests() []string {
	code, _ := json.Marshal(Samples[0].Code) // a string always encodes
	const request = `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`
	return []string{
		fmt.Sprintf(request, handshake, "initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"faultline-doctor","version":"`+kernel.Version+`"}}`),
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
		fmt.Sprintf(request, listing, "tools/list", "{}"),
		fmt.Sprintf(request, review, "tools/call", `{"name":"review_code","arguments":{"language":"python","code":`+string(code)+"}}"),
	}
}

// reply has the fields of all three results.
type reply struct {
	ID     int
	Error  *struct{ Message string }
	Result *struct {
		ServerInfo        struct{ Name, Version string }
		Tools             []struct{ Name string }
		StructuredContent kernel.CodeResult
	}
}

func judge(messages [][]byte) (Server, error) {
	replies := map[int]reply{}
	for _, message := range messages {
		var r reply
		if json.Unmarshal(message, &r) != nil {
			return Server{}, fmt.Errorf("it sent %.80q, which is not MCP", message)
		}
		replies[r.ID] = r
	}
	answered := func(id int, what string) error {
		switch r := replies[id]; {
		case r.Error != nil:
			return fmt.Errorf("it refused %s: %.200s", what, r.Error.Message)
		case r.Result == nil:
			return fmt.Errorf("it did not answer %s", what)
		}
		return nil
	}
	if err := answered(handshake, "the handshake"); err != nil {
		return Server{}, err
	}
	info := replies[handshake].Result.ServerInfo
	if info.Name != "faultline" {
		return Server{}, fmt.Errorf("it is %.60q, not Faultline", info.Name)
	}
	if err := answered(listing, "tools/list"); err != nil {
		return Server{}, err
	}
	server := Server{Version: info.Version}
	for _, tool := range replies[listing].Result.Tools {
		server.Tools = append(server.Tools, tool.Name)
	}
	switch {
	case len(server.Tools) == 0:
		return server, errors.New("it offers no tools")
	case !slices.Contains(server.Tools, "review_code"):
		return server, nil
	}
	if err := answered(review, "review_code"); err != nil {
		return server, err
	}
	switch result := replies[review].Result.StructuredContent; {
	case result.Error != nil:
		return server, fmt.Errorf("review_code failed: %.200s", result.Error.Message)
	case !Found(result.Findings):
		return server, errors.New("review_code missed a known fault")
	}
	return server, nil
}
