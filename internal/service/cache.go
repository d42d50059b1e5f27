package service

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/faultline/faultline/internal/cache"
	"github.com/faultline/faultline/kernel"
)

// leastFilesCached is the size of project below which a cache saves nothing that could be noticed.
const leastFilesCached = 20

// openCache returns the cache for a review, or nil, and what to call when the review has ended.
func (r review) openCache(ctx context.Context) (kernel.Cache, func()) {
	store := cache.From(ctx)
	if store == nil || r.req.NoCache || len(r.selection.Files) < leastFilesCached {
		return nil, func() {}
	}
	// A review of one language must not push out the entries of the others.
	languages := map[string]bool{}
	for _, file := range r.selection.Files {
		languages[file.Language] = true
	}
	session := store.Open(fmt.Sprint(r.selection.Root, slices.Sorted(maps.Keys(languages))))
	return session, session.Close
}
