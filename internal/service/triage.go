package service

import (
	"slices"

	"github.com/faultline/faultline/internal/baseline"
	"github.com/faultline/faultline/kernel"
)

// dropKnown takes the known findings out of a result, and returns how many of them it would have shown.
func dropKnown(result *kernel.CodeResult, known []kernel.Anchor) (dropped int) {
	shown := map[string]bool{}
	for i, isKnown := range baseline.Match(known, result.Records) {
		switch r := &result.Records[i]; {
		case isKnown && r.Fate == kernel.Shown:
			shown[r.Fingerprint], r.Fate = true, kernel.Known
		case isKnown && r.Fate == kernel.Hidden:
			r.Fate = kernel.Known
			result.Hidden--
		}
	}
	result.Findings = slices.DeleteFunc(result.Findings, func(f kernel.Finding) bool { return shown[f.Fingerprint] })
	return len(shown)
}
