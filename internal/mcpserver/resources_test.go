package mcpserver

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestResourcesFollowTheProjectsOwnPages(t *testing.T) {
	const uri = "faultline://patterns/slow-partner"
	root := folder(t, "faultline.toml", `version = 1
[[graph.pattern]]
id = "slow-partner"
summary = "Page the partner desk."
mitigates = ["missing-timeout"]
`)
	c := connect(t, serverCommand(t, root), "")
	read := func(uri string) string {
		page, err := c.ReadResource(t.Context(), &sdk.ReadResourceParams{URI: uri})
		if err != nil {
			return err.Error()
		}
		return page.Contents[0].Text
	}
	listed := func() bool {
		list, err := c.ListResources(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		return slices.ContainsFunc(list.Resources, func(r *sdk.Resource) bool { return r.URI == uri })
	}
	configure := func(text string) {
		if err := os.WriteFile(filepath.Join(root, "faultline.toml"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}

	wantText(t, read(uri), "Page the partner desk.")
	wantText(t, read("faultline://modes/missing-timeout"), "slow-partner")
	if !listed() {
		t.Error("the project's page is not listed")
	}
	configure("version = 1\n")
	if listed() || !strings.Contains(read(uri), "not found") {
		t.Error("a page that was removed is still offered")
	}
	configure("version = 1\nfailon = 1\n")
	wantText(t, read("faultline://modes/lost-update"), `unknown key "failon"`)
}
