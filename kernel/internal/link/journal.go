package link

import (
	"encoding/binary"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// journal lets a review skip the survey of the functions that an edit has not touched.
//
// What the survey learns of a function depends on all that it has learned so far, so the journal keeps a digest of
// each part of that, a cell, up to date as the survey goes. A function's record lists the facts and cells that were
// used by its survey and by all that this set off, with their digests when it began. If they are the same
// again, the same things will happen, and the function's tape is played in place of its code.
//
// A nil journal notes nothing.
type journal struct {
	digests  [factCount]wire.Hash
	digester digester
	store    wire.Store // nil until functions can be recorded
	common   wire.Hash

	// Values and handles that cells hold. A tape could only copy them, and a copy would miss later changes.
	values  map[*flow.Value]bool
	handles map[*flow.Handle]bool

	tape      *tape // of the function whose own code is running, if it is being recorded
	recording bool  // some function is, though what runs may be work that it set off
	start     int32 // of the innermost such function's uses
	uses      []use
	lastUse   [factCount]int32 // from 1
	deepest   int              // of the depths at which the present record's work was nested
	spoilt    int              // counts what no record can vouch for
	spare     []*tape
}

// use is the first use of a fact or cell within a record.
type use struct {
	fact    fact
	earlier int32 // the use before it, from 1
	digest  wire.Hash
}

// everyCell stands for the rare changes that any function could see.
var everyCell = factOf(everythingKey, 0, "")

func newJournal(p *program) *journal {
	j := &journal{values: map[*flow.Value]bool{}, handles: map[*flow.Handle]bool{}}
	j.digester = digester{p: p, journal: j}
	return j
}

func (j *journal) isRecording() bool { return j != nil && j.recording }

// use must come before the survey reads a cell.
func (j *journal) use(f fact) {
	if j.isRecording() && j.lastUse[f] <= j.start {
		j.uses = append(j.uses, use{f, j.lastUse[f], j.digests[f]})
		j.lastUse[f] = int32(len(j.uses))
	}
}

func (j *journal) useKey(kind int, owner wire.Hash, name string) {
	if j.isRecording() {
		j.use(factOf(kind, owner, name))
	}
}

// change must come with each change to a cell. It is given a digest of what changed.
func (j *journal) change(cell fact, what wire.Hash) {
	if j != nil {
		j.use(cell)
		j.digests[cell] = j.digests[cell].And(what)
	}
}

// digest digests a value that a cell is given.
func (j *journal) digest(h wire.Hash, v *flow.Value) wire.Hash {
	if j == nil {
		return 0
	}
	return j.digester.of(h, v)
}

// note starts an entry on the tape, if there is one.
func (j *journal) note(e entry) *tape {
	if j == nil || j.tape == nil || j.tape.refused {
		return nil
	}
	j.tape.Bytes = append(j.tape.Bytes, byte(e))
	return j.tape
}

// setOff marks a cell as begun, and keeps the work that fills it off the tape, which needs only to set it off again.
// Its result is for resume.
func (j *journal) setOff(cell fact) (outer *tape) {
	if j != nil {
		j.change(cell, 1)
		outer, j.tape = j.tape, nil
	}
	return outer
}

func (j *journal) resume(outer *tape) {
	if j != nil {
		j.tape = outer
	}
}

// refuse must come with a change that no entry stands for. The present function will always be run.
func (j *journal) refuse() {
	if j != nil && j.tape != nil {
		j.tape.refused = true
	}
}

// spoil must come with a read that no cell stands for. The functions under way get no record.
func (j *journal) spoil() {
	if j != nil {
		j.spoilt++
	}
}

func (j *journal) reach(depth int) {
	if j != nil {
		j.deepest = max(j.deepest, depth)
	}
}

// record surveys a function and returns its record, or nothing.
func (j *journal) record(p *program, fn *function) string {
	recording, start, deepest, spoilt, outer := j.recording, j.start, j.deepest, j.spoilt, j.tape
	t := j.blankTape(p)
	j.recording, j.start, j.deepest, j.tape = true, int32(len(j.uses)), p.depth, t
	j.use(everyCell)
	p.readCode(fn)
	p.readClass(fn.class)
	p.beginSurvey(fn)
	p.runSurvey(fn)
	var record string
	if j.spoilt == spoilt && j.deepest < deepestSurvey {
		record = j.encode(fn, t, j.deepest-p.depth)
	}
	j.recording, j.start, j.deepest, j.tape, j.spare = recording, start, max(deepest, j.deepest), outer, append(j.spare, t)
	if !recording {
		for _, u := range j.uses {
			j.lastUse[u.fact] = 0
		}
		j.uses = j.uses[:0]
	}
	return record
}

func (j *journal) blankTape(p *program) *tape {
	n := len(j.spare)
	if n == 0 {
		return &tape{p: p}
	}
	t := j.spare[n-1]
	j.spare, t.Bytes, t.refused = j.spare[:n-1], t.Bytes[:0], false
	return t
}

const factSize = 3 // bytes

// encode returns the tape's entries, with what must hold for them to be played.
func (j *journal) encode(fn *function, t *tape, depth int) string {
	if t.refused {
		t.Bytes = t.Bytes[:0]
	}
	entries := len(t.Bytes)
	t.Int(depth)
	digest := fn.id()
	start := t.BeginPart()
	for _, u := range j.uses[j.start:] {
		if u.earlier <= j.start {
			t.Bytes, digest = append(t.Bytes, byte(u.fact), byte(u.fact>>8), byte(u.fact>>16)), digest.And(u.digest)
		}
	}
	t.EndPart(start)
	t.Hash(digest)
	return t.Turned(entries)
}

// check returns the entries of a function's record, and whether all that they depend on is as it was.
func (j *journal) check(fn *function, depth int) (entries string, holds bool) {
	r := wire.NewReader(fn.record)
	depth += r.Int()
	used, then := r.Part(), r.Hash()
	factAt := func(i int) fact { return (fact(used[i]) | fact(used[i+1])<<8 | fact(used[i+2])<<16) % factCount }
	now := fn.id()
	for i := 0; i+factSize <= len(used); i += factSize {
		now = now.And(j.digests[factAt(i)])
	}
	if used == "" || now != then || depth >= deepestSurvey {
		return "", false
	}
	for i := 0; j.recording && i+factSize <= len(used); i += factSize {
		j.use(factAt(i))
	}
	j.reach(depth)
	return r.Rest(), true
}

// survey plays a function's tape if it can, and else runs the function.
func (j *journal) survey(p *program, fn *function) {
	entries, holds := j.check(fn, p.depth)
	fn.journalled = true
	if !holds {
		if record := j.record(p, fn); record != fn.record {
			fn.record, fn.unit.recordsChanged = record, true
		}
		return
	}
	outer := j.tape
	j.tape = nil
	if p.beginSurvey(fn); entries == "" {
		p.runSurvey(fn)
	} else {
		p.play(fn, entries)
	}
	j.tape = outer
}

// open lets functions be recorded and played from here on. The declared facts must be final.
func (j *journal) open(p *program, declared *facts, store wire.Store) {
	j.store, j.common = store, declared.common
	for _, u := range p.units {
		j.common = j.common.And(u.id).Text(u.file.Package) // which decide what each import means
	}
	j.common = j.common.And(p.manifestsDigest)
	for i, digest := range &declared.digests {
		j.digests[i] += digest
	}
	for _, c := range p.classes {
		j.digester.object(0, c.library)
	}
	for _, s := range p.services {
		j.digests[everyCell] += s.digestSettings()
		for key := range s.Schema {
			j.digests[factOf(tableKey, s.id, key)] += s.id.Text(key)
		}
	}
	for _, u := range p.units {
		kept, _ := store.Get(j.keyOf(u))
		r := wire.NewReader(kept)
		u.body.record = r.Text()
		for _, fn := range u.functions {
			fn.record = r.Text()
		}
		u.recordsChanged = !r.Whole()
	}
}

func (j *journal) keyOf(u *unit) (key [16]byte) {
	binary.LittleEndian.PutUint64(key[:], uint64(u.id.Text("survey")))
	binary.LittleEndian.PutUint64(key[8:], uint64(j.common))
	return key
}

// save stores the records of each file in which one has changed.
func (j *journal) save(p *program) {
	var w wire.Writer
	for _, u := range p.units {
		if u.recordsChanged {
			w.Bytes = w.Bytes[:0]
			u.body.saveRecord(&w)
			for _, fn := range u.functions {
				fn.saveRecord(&w)
			}
			j.store.Put(j.keyOf(u), string(w.Bytes))
		}
	}
}

func (fn *function) saveRecord(w *wire.Writer) {
	if !fn.journalled {
		fn.record = "" // it is another function's, which had this place before an edit
	}
	w.Text(fn.record)
	fn.record = ""
}
