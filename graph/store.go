package graph

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cayleygraph/cayley/graph/memstore"
	"github.com/cayleygraph/cayley/query/path"
	"github.com/cayleygraph/quad"
)

const scheme = "faultline://"

// store keeps the edges in Cayley and runs path queries on them.
type store struct {
	edges []Edge

	// Cayley's memory store does not promise that concurrent reads are safe.
	mu    sync.Mutex
	quads func() *memstore.QuadStore // filled by the first query
}

func newStore(edges []Edge) *store {
	return &store{edges: edges, quads: sync.OnceValue(func() *memstore.QuadStore {
		quads := memstore.New()
		for _, edge := range edges {
			quads.AddQuad(edge.quad())
		}
		return quads
	})}
}

// only returns a store of one relation's edges, which is far quicker to fill.
func (s *store) only(relation Relation) *store {
	var edges []Edge
	for _, edge := range s.edges {
		if edge.Relation == relation {
			edges = append(edges, edge)
		}
	}
	return newStore(edges)
}

func (e Edge) quad() quad.Quad {
	return quad.Quad{Subject: e.From.iri(), Predicate: e.Relation.iri(), Object: e.To.iri()}
}

func (r Ref) iri() quad.IRI { return quad.IRI(r.URI()) }

func (r Relation) iri() quad.IRI { return quad.IRI(scheme + "relations/" + string(r)) }

func refOf(iri quad.IRI) Ref {
	kind, id, _ := strings.Cut(strings.TrimPrefix(string(iri), scheme), "s/")
	return Ref{Kind(kind), id}
}

// adjacent follows one edge, forwards or backwards.
func (s *store) adjacent(from Ref, via Relation, incoming bool) []Ref {
	start := path.StartPath(s.quads(), from.iri())
	if incoming {
		return s.run(start.In(via.iri()))
	}
	return s.run(start.Out(via.iri()))
}

// reachable follows one or more edges of one kind.
func (s *store) reachable(from Ref, via Relation) []Ref {
	const noDepthLimit = -1
	return s.run(path.StartPath(s.quads(), from.iri()).FollowRecursive(via.iri(), noDepthLimit, nil))
}

// run returns a query's distinct results, sorted.
func (s *store) run(query *path.Path) []Ref {
	s.mu.Lock()
	defer s.mu.Unlock()
	values, err := query.Iterate(context.Background()).AllValues(s.quads())
	if err != nil {
		// A store in memory, read with no deadline, has no way to fail.
		panic(fmt.Errorf("graph query: %w", err))
	}
	refs := make([]Ref, 0, len(values))
	for _, value := range values {
		if iri, ok := value.(quad.IRI); ok {
			refs = append(refs, refOf(iri))
		}
	}
	slices.SortFunc(refs, compareRefs)
	return slices.Compact(refs)
}

func idsOf(refs []Ref) []string {
	ids := make([]string, len(refs))
	for i, ref := range refs {
		ids[i] = ref.ID
	}
	return ids
}
