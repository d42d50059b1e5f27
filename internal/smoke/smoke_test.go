package smoke

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	hello  = `{"id":1,"result":{"serverInfo":{"name":"faultline","version":"9"}}}` + "\n"
	listed = hello + `{"id":2,"result":{"tools":[{"name":"review_code"}]}}` + "\n"
	sound  = listed + `{"id":3,"result":{"structuredContent":{"findings":[{"mode":"missing-timeout"}]}}}`
)

func TestOnlyAServerThatFindsTheFaultPasses(t *testing.T) {
	for replies, want := range map[string]string{
		sound:                "<nil>",
		"":                   "did not answer the handshake",
		"Welcome!\n" + sound: "not MCP",
		strings.Replace(sound, "faultline", "other", 1): "not Faultline",
		hello + `{"id":2,"error":{"message":"no"}}`:     "refused tools/list",
		hello + `{"id":2,"result":{}}`:                  "no tools",
		listed:                                          "did not answer review_code",
		listed + `{"id":3,"result":{"structuredContent":{"error":{"message":"broken"}}}}`: "broken",
		listed + `{"id":3,"result":{"structuredContent":{"passed":true}}}`:                "missed a known fault",
	} {
		if _, err := judge(slices.Collect(bytes.Lines([]byte(replies)))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %s", replies, err, want)
		}
	}
}
