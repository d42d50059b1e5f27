package irrigation

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"gopkg.in/yaml.v3"
)

type Plan struct {
	Zones       map[string]int `yaml:"zones"`
	LastWatered time.Time      `yaml:"last_watered"`
}

type PlanFile struct {
	dir string
}

func (p PlanFile) path() string { return filepath.Join(p.dir, "plan.yaml") }

// Restore runs when the controller boots.
func (p PlanFile) Restore() (Plan, error) {
	var plan Plan
	raw, err := os.ReadFile(p.path())
	if errors.Is(err, fs.ErrNotExist) {
		return plan, nil
	}
	if err != nil {
		return plan, err
	}
	err = yaml.Unmarshal(raw, &plan)
	return plan, err
}

func (p PlanFile) Store(plan Plan) error {
	raw, err := yaml.Marshal(plan)
	if err != nil {
		return err
	}
	f, err := os.CreateTemp(p.dir, "plan-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(raw)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), p.path())
}
