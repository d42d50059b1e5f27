package link

import (
	"encoding/binary"

	"github.com/faultline/faultline/kernel/internal/wire"
)

func (s *schedule) keyOf(j *job) (key [16]byte) {
	binary.LittleEndian.PutUint64(key[:], uint64(j.digest))
	binary.LittleEndian.PutUint64(key[8:], uint64(s.facts.common))
	return key
}

// store keeps an outcome with the facts that its flow read.
func (s *schedule) store(j *job, out outcome, from *readings) {
	read, w := from.all, wire.Writer{Bytes: from.room[:0]}
	w.Int(len(read))
	for _, f := range read {
		w.Int(int(f))
	}
	w.Hash(s.facts.digestOf(read))
	w.Flags(out.hasEntry)
	w.Text(out.report)
	write := func(fn *function) {
		w.Hash(fn.unit.id)
		w.Int(int(fn.Index))
	}
	w.Int(len(out.covered))
	for _, fn := range out.covered {
		write(fn)
	}
	w.Int(len(out.jobs))
	for _, next := range out.jobs {
		write(next.fn)
		w.Hash(next.digest)
		w.Flags(next.isEntry)
		w.Text(next.site.Path)
		s.p.unitAt(next.site.Path).file.Landmarks.Write(&w, next.site.Line, next.site.EndLine)
	}
	s.reader.Store.Put(s.keyOf(j), string(w.Bytes))
	from.room = w.Bytes
}

// recall returns a job's outcome if it is kept and nothing that its flow read has changed.
func (s *schedule) recall(j *job) (out outcome, ok bool) {
	kept, found := s.reader.Store.Get(s.keyOf(j))
	r := wire.NewReader(kept)
	var now wire.Hash
	for range r.Count() {
		now = now.And(s.facts.digests[fact(r.Int())%factCount])
	}
	if !found || now != r.Hash() {
		return out, false
	}
	r.Flags(&out.hasEntry)
	out.report = r.Text()
	read := func() *function {
		switch u, i := s.units[r.Hash()], r.Int(); {
		case u != nil && i == -1:
			return u.body
		case u != nil && i >= 0 && i < len(u.functions):
			return u.functions[i]
		}
		r.Refuse()
		return nil
	}
	out.covered = make([]*function, r.Count())
	for i := range out.covered {
		out.covered[i] = read()
	}
	for i := range r.Count() {
		next := &job{fn: read(), digest: r.Hash(), maker: j, place: i}
		r.Flags(&next.isEntry)
		next.site.Path = r.Text()
		next.site.Line, next.site.EndLine = s.p.unitAt(next.site.Path).file.Landmarks.Read(r)
		out.jobs = append(out.jobs, next)
	}
	return out, r.Whole()
}

// taskOf returns a job's task. One that was recalled has only its digest, so the flow that made it is run again.
func (s *schedule) taskOf(worker *program, j *job) task {
	maker := j.maker
	if maker == nil {
		return j.task
	}
	maker.remake.Do(func() {
		r := worker.runFlow(s.taskOf(worker, maker))
		maker.remade = r.jobs
		worker.giveBack(r)
	})
	return maker.remade[j.place].task
}
