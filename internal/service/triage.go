package service

import (
	"github.com/faultline/faultline/internal/baseline"
	"github.com/faultline/faultline/kernel"
)

// dropKnown takes the known findings out of a result, and counts them under a fate.
func dropKnown(result *kernel.CodeResult, known []kernel.Anchor, fate kernel.Fate) {
	for i, isKnown := range baseline.Match(known, result.Records) {
		switch r := &result.Records[i]; {
		case isKnown && r.Fate == kernel.Open:
			r.Fate = fate
		case isKnown && r.Fate == kernel.Hidden:
			r.Fate = kernel.Stale
		case r.Unwired && r.Fate == kernel.Hidden:
			r.Fate = kernel.Open
		}
	}
	result.Settle()
}
