package dhcp

import (
	"encoding/json"
	"os"
	"sync"

	"github.com/google/renameio/v2"
)

type Table struct {
	mu     sync.Mutex
	path   string
	leases map[string]string
}

func Open(path string) (*Table, error) {
	t := &Table{path: path}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return t, json.Unmarshal(raw, &t.leases)
}

func (t *Table) Grant(mac, ip string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.leases[mac] = ip
	raw, err := json.Marshal(t.leases)
	if err != nil {
		return err
	}
	return renameio.WriteFile(t.path, raw, 0o644)
}
