package kernel

import (
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/calibration"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// codeKnowledge is the content that only a review of code needs.
type codeKnowledge struct {
	words      flow.Lexicon
	catalogs   map[ir.Language]*model.Catalog
	confidence calibration.Table
}

type lazyKnowledge struct {
	once  sync.Once
	known *codeKnowledge
	err   error
}

func (l *lazyKnowledge) get(k *Kernel, cache Cache) (*codeKnowledge, error) {
	l.once.Do(func() { l.known, l.err = loadKnowledge(k.graph.FS(), cache) })
	return l.known, l.err
}

func loadKnowledge(content fs.FS, cache Cache) (*codeKnowledge, error) {
	concepts := map[string][]string{}
	for _, name := range []string{"lexicon/code.yaml", "lexicon/detectors.yaml"} {
		text, err := fs.ReadFile(content, name)
		var own map[string][]string
		if err == nil {
			own, err = wire.Parsed(cache, text, func(into *map[string][]string) error { return yaml.Unmarshal(text, into) })
		}
		maps.Copy(concepts, own)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	known := &codeKnowledge{words: flow.NewLexicon(concepts), catalogs: map[ir.Language]*model.Catalog{}}
	for _, language := range []ir.Language{ir.Python, ir.TypeScript, ir.Go} {
		known.catalogs[language] = model.NewCatalog(content, string(language))
	}
	counts, err := fs.ReadFile(content, "confidence.tsv")
	if err == nil {
		known.confidence, err = calibration.Parse(string(counts))
	}
	return known, err
}
