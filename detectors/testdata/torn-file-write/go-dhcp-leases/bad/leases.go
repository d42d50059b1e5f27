package dhcp

import (
	"encoding/json"
	"errors"
	"os"
	"sync"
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
	f, err := os.OpenFile(t.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644) // want torn-file-write
	if err != nil {
		return err
	}
	_, err = f.Write(raw)
	return errors.Join(err, f.Close())
}
