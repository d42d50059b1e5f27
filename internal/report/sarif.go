package report

import (
	"io"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Invocations []sarifInvocation `json:"invocations"`
		// Results are absent if the review failed. An empty list would close every open alert.
		Results []sarifResult `json:"results,omitzero"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"semanticVersion"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID       string    `json:"id"`
		Short    sarifText `json:"shortDescription"`
		Full     sarifText `json:"fullDescription"`
		Help     sarifText `json:"help"`
		Defaults struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
		Properties struct {
			Tags []string `json:"tags"`
		} `json:"properties"`
	}
	sarifText struct {
		Text     string `json:"text"`
		Markdown string `json:"markdown,omitempty"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotification struct {
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
	}
	sarifResult struct {
		RuleID       string            `json:"ruleId"`
		RuleIndex    int               `json:"ruleIndex"`
		Level        string            `json:"level"`
		Message      sarifText         `json:"message"`
		Locations    []sarifLocation   `json:"locations"`
		CodeFlows    []sarifCodeFlow   `json:"codeFlows,omitempty"`
		Fingerprints map[string]string `json:"partialFingerprints"`
		Properties   sarifProperties   `json:"properties"`
	}
	sarifProperties struct {
		Severity   string  `json:"severity"`
		Confidence float64 `json:"confidence"`
	}
	sarifCodeFlow struct {
		Threads []sarifThread `json:"threadFlows"`
	}
	sarifThread struct {
		Steps []sarifStep `json:"locations"`
	}
	sarifStep struct {
		Location sarifLocation `json:"location"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
		Logical []sarifLogical `json:"logicalLocations,omitempty"`
		Message sarifText      `json:"message,omitzero"`
	}
	sarifRegion struct {
		Start int `json:"startLine"`
		End   int `json:"endLine,omitempty"`
	}
	sarifLogical struct {
		Name string `json:"fullyQualifiedName"`
		Kind string `json:"kind"`
	}
)

// SARIF writes a review as SARIF 2.1.0. Folder is the working directory from the top of the checkout.
func SARIF(w io.Writer, result kernel.CodeResult, g *graph.Graph, folder string) error {
	var run sarifRun
	invocation := sarifInvocation{Successful: result.Error == nil}
	if result.Error != nil {
		invocation.Notifications = []sarifNotification{{Level: "error", Message: sarifMessage(result.Error.Message)}}
	} else {
		run.Results = []sarifResult{}
	}
	for _, problem := range problems(result) {
		notification := sarifNotification{Level: "warning", Message: sarifMessage(problem.Message)}
		if problem.Path != "" {
			notification.Locations = []sarifLocation{sarifPlace(folder, problem.Path, problem.Line, 0)}
		}
		invocation.Successful = invocation.Successful && problem.Code != "internal_error"
		invocation.Notifications = append(invocation.Notifications, notification)
	}
	rules := []sarifRule{}
	for _, f := range result.Findings {
		index := slices.IndexFunc(rules, func(r sarifRule) bool { return r.ID == f.Mode })
		if index < 0 {
			index, rules = len(rules), append(rules, sarifRuleOf(g, f.Mode))
		}
		run.Results = append(run.Results, sarifResultOf(f, index, folder))
	}
	run.Tool.Driver, run.Invocations = sarifDriver{"Faultline", kernel.Version, rules}, []sarifInvocation{invocation}
	return JSON(w, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}})
}

func sarifRuleOf(g *graph.Graph, id string) sarifRule {
	mode, _ := g.Mode(id)
	help := sarifText{Text: mode.Summary + " Fix: " + mode.Fix + ".", Markdown: strings.TrimSpace(mode.Body)}
	rule := sarifRule{ID: id, Short: sarifText{Text: mode.Title}, Full: sarifText{Text: mode.Summary}, Help: help}
	rule.Defaults.Level = levelOf(kernel.Finding{Severity: mode.Severity})
	rule.Properties.Tags = slices.Compact([]string{"reliability", mode.Dimension})
	return rule
}

func sarifResultOf(f kernel.Finding, rule int, folder string) sarifResult {
	text := f.Message + ". Fix: " + f.Fix + "."
	for _, guide := range f.Guides {
		text += " See " + guideText(guide)
	}
	place := sarifPlace(folder, f.Path, f.Line, f.EndLine)
	if f.Function != "" {
		place.Logical = []sarifLogical{{f.Function, "function"}}
	}
	result := sarifResult{
		RuleID: f.Mode, RuleIndex: rule, Level: levelOf(f), Message: sarifMessage(text), Locations: []sarifLocation{place},
		Fingerprints: map[string]string{"faultline/v1": f.Fingerprint}, Properties: sarifProperties{f.Severity, f.Confidence},
	}
	var steps []sarifStep
	for _, e := range f.Evidence {
		step := sarifPlace(folder, e.Path, e.Line, 0)
		step.Message = sarifMessage(e.Note)
		steps = append(steps, sarifStep{step})
	}
	if len(steps) > 0 {
		result.CodeFlows = []sarifCodeFlow{{[]sarifThread{{steps}}}}
	}
	return result
}

func sarifPlace(folder, file string, line, endLine int) (place sarifLocation) {
	// String writes ./ before a first segment with a colon, which would else be read as a scheme.
	place.Physical.Artifact.URI = (&url.URL{Path: path.Join(folder, file)}).String()
	place.Physical.Region = sarifRegion{line, endLine}
	return place
}

// In a message, SARIF reads {0} as a placeholder and [text](target) as a link.
var sarifMarkup = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func sarifMessage(text string) sarifText { return sarifText{Text: sarifMarkup.Replace(harmless(text))} }
