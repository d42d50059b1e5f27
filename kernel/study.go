package kernel

import (
	"cmp"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/link"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// study is all that a review wants of one flow. It is the same whichever files the findings are wanted in.
type study struct {
	root       flow.Site
	isHandler  bool
	effects    []flow.Site
	failures   []string // of detectors
	candidates []*candidate
}

// bookkeeping effects are left out of the count of what a review recognised.
var bookkeeping = flow.KindsOf(flow.Log, flow.Inspect, flow.MemoryRead, flow.Respond)

// study runs the detectors on a flow. It changes nothing, and is called from several goroutines.
func (fs *findings) study(p *project, f *flow.Flow) string {
	s := study{root: f.Root.Site, isHandler: f.Entry != nil}
	for _, e := range f.Effects {
		if !e.Implied && flow.KindsOf(e.Kind)&bookkeeping == 0 {
			s.effects = append(s.effects, e.Site)
		}
	}
	s.candidates, s.failures = fs.check(p, f)
	return s.encode(p)
}

// take adds what study returned to the review.
func (fs *findings) take(p *project, encoded string, use link.Use) {
	s := fs.decodeStudy(p, encoded)
	p.count(s)
	if use == link.Unused {
		return
	}
	for _, failure := range s.failures {
		p.skip(p.files[s.root.Path], "internal_error", failure)
	}
	for _, c := range s.candidates {
		if c.unwired = use == link.Unwired; c.superseded && c.tier != flow.Doubtful && !c.unwired {
			fs.merged[c.place()] = true
		}
		fs.add(c)
	}
}

// siteWriter leaves out a path that is the same as the last. It counts lines from their files' landmarks,
// so that a study stays true of code that has only moved.
type siteWriter struct {
	wire.Writer
	project   *project
	path      string
	landmarks ir.Landmarks
}

func (w *siteWriter) site(site flow.Site) {
	if w.Flags(site.Path != w.path); site.Path != w.path {
		w.Text(site.Path)
		w.path, w.landmarks = site.Path, w.project.landmarksOf(site.Path)
	}
	w.landmarks.Write(&w.Writer, site.Line, site.EndLine)
}

type siteReader struct {
	*wire.Reader
	project   *project
	path      string
	landmarks ir.Landmarks
}

func (r *siteReader) site() flow.Site {
	var moved bool
	if r.Flags(&moved); moved {
		r.path = r.Text()
		r.landmarks = r.project.landmarksOf(r.path)
	}
	first, last := r.landmarks.Read(r.Reader)
	return flow.Site{Path: r.path, Line: first, EndLine: last}
}

func (s *study) encode(p *project) string {
	w := siteWriter{project: p}
	w.Bytes = make([]byte, 0, 64+8*len(s.effects))
	w.site(s.root)
	w.Flags(s.isHandler)
	w.Int(len(s.effects))
	for _, site := range s.effects {
		w.site(site)
	}
	w.texts(s.failures)
	w.Int(len(s.candidates))
	for _, c := range s.candidates {
		w.texts([]string{c.mode.ID, c.function, c.effect, c.message, c.fix})
		w.site(c.site)
		w.Int(int(c.stake))
		w.Int(int(c.tier))
		w.Int(c.callers)
		w.Flags(c.superseded, c.repeat)
		w.site(c.within)
		w.texts(c.also)
		w.Int(len(c.notes))
		for _, note := range c.notes {
			w.site(note.Site)
			w.Text(note.Text)
		}
	}
	return string(w.Bytes)
}

func (fs *findings) decodeStudy(p *project, encoded string) *study {
	r := siteReader{Reader: wire.NewReader(encoded), project: p}
	s := &study{root: r.site()}
	r.Flags(&s.isHandler)
	s.effects = make([]flow.Site, r.Count())
	for i := range s.effects {
		s.effects[i] = r.site()
	}
	s.failures = r.texts()
	for range r.Count() {
		texts := r.texts()
		c := &candidate{function: texts[1], effect: texts[2], message: texts[3], site: r.site(), stake: flow.Stake(r.Int()), tier: flow.Tier(r.Int()), callers: r.Int()}
		c.mode, _ = fs.kernel.graph.Mode(texts[0])
		c.fix = cmp.Or(texts[4], c.mode.Fix)
		r.Flags(&c.superseded, &c.repeat)
		c.within, c.also = r.site(), r.texts()
		for range r.Count() {
			c.notes = append(c.notes, flow.Note{Site: r.site(), Text: r.Text()})
		}
		s.candidates = append(s.candidates, c)
	}
	return s
}

func (w *siteWriter) texts(texts []string) {
	w.Int(len(texts))
	for _, text := range texts {
		w.Text(text)
	}
}

func (r *siteReader) texts() []string {
	texts := make([]string, r.Count())
	for i := range texts {
		texts[i] = r.Text()
	}
	return texts
}

func (p *project) landmarksOf(name string) ir.Landmarks {
	if file := p.files[name]; file != nil && file.ir != nil {
		return file.ir.Landmarks
	}
	return nil
}
