package setup_test

import (
	"slices"
	"testing"

	"github.com/faultline/faultline/internal/mcpserver"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/setup"
)

func TestTheGroupsAreTheServers(t *testing.T) {
	server, err := mcpserver.New(service.New(), mcpserver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, tool := range server.Tools() {
		if !slices.Contains(setup.GroupNames(), tool.Group) {
			t.Errorf("%s is in the group %s, which cannot be set up", tool.Listing.Name, tool.Group)
		}
	}
}
