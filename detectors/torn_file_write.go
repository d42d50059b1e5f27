package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var tornFileWrite = flow.NewDetector("torn-file-write", each(only(flow.FileWrite), func(f *flow.Flow, w *flow.Effect) *flow.Report {
	if !w.Does(flow.Update, flow.Save, flow.Upsert) || w.Row == nil || mentions(f, w.Row, "temporary") {
		return nil
	}
	if f.Entry == nil && f.Root.TopLevel && !means(f, w.Label, "kept-state") || f.Project.Words.StartsWith(w.Call, "copies") {
		return nil // a build script, or a copy whose source is still there
	}
	// A bare parameter called "path" says nothing about which file it is.
	distinct := (w.Row.Shared || w.Row.Op == flow.String || w.Row.Op == flow.Field || w.Table != w.Label || means(f, w.Label+" "+w.Frame.Function, "state-file")) &&
		!f.Project.Words.StartsWith(shortName(w.Frame), "makes-anew")
	renamed := slices.ContainsFunc(f.Of(flow.FileWrite), func(e *flow.Effect) bool { return e.Verb == flow.Rename })
	readBack := f.Project.Read[w.Table] || w.Row.Op == flow.Field && w.Row.Shared && f.Project.Read[w.Label]
	isState := distinct && readBack && !isOneOfMany(f, w) && !isFirstWrite(f, w)
	if renamed || !isState && !isReplacedByRequest(f, w) {
		return nil
	}
	found := report(w, fmt.Sprintf("a crash while %s is being written leaves it empty or cut short, and the next read of it fails", fileName(w)),
		note(w, "empties the file before the new content is there"))
	resent := w.Frame.Depth == 0 && (len(w.Set) == 0 || isFromRequest(f, w.Set[0].Value)) // whoever sent the content still has it
	return doubted(f, found,
		!means(f, w.Label+" "+w.Frame.Function, "irreplaceable") && (!servesRequest(f) || !means(f, w.Label, "kept-state") || resent),
		means(f, shortName(f.Root)+" "+w.Site.Path, "start-up"),
		w.Guard != nil && w.Guard.Class == flow.Absent, // it makes a file that was not there
	)
}))

// isOneOfMany reports whether a file is named after what the call was given, as uploads and exports are.
func isOneOfMany(f *flow.Flow, w *flow.Effect) bool {
	inGivenFolder := w.Row.Op == flow.Concat && strings.LastIndex(w.Label, flow.Hole) == 0 && (w.Row.Args[0].Op == flow.Input || w.Row.Args[0].Op == flow.Field) && means(f, w.Row.Args[0].Text, "data-folder")
	if w.Row.Shared || inGivenFolder || means(f, w.Label+" "+shortName(w.Frame), "kept-state") {
		return false
	}
	return w.Row.Find(func(v *flow.Value) bool {
		return v.Op == flow.Input && !v.Shared && v.Meaning == nil || v.Op == flow.Field && v.Args[0].Op == flow.Input && !v.Shared || v.Op == flow.Random || v.Op == flow.Result || v.Op == flow.Clock
	}) != nil
}

// isFirstWrite reports whether a file is written only when reading it gave nothing.
func isFirstWrite(f *flow.Flow, w *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.FileRead), func(read *flow.Effect) bool {
		g := w.DecidedBy(read)
		return read.Table == w.Table && g != nil && !g.Holds && g.Cond.Op == flow.Either
	})
}

// isReplacedByRequest reports whether the request names the file, so that a second one writes over what is being served.
func isReplacedByRequest(f *flow.Flow, w *flow.Effect) bool {
	return f.Entry != nil && f.Entry.Kind == flow.Request && !w.Row.Has(flow.Random, flow.Result, flow.Clock) &&
		w.Row.Op == flow.Concat && w.Row.Args[0].Shared && strings.Contains(strings.ToUpper(f.Entry.Roles.Text(flow.RoleMethod)+f.Entry.Roles.Text(flow.RoleURL)), "PUT")
}

func fileName(w *flow.Effect) string {
	if name := strings.Trim(w.Label, flow.Hole+"/"); name != "" {
		return name
	}
	return "the file"
}
