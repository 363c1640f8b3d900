// Package results keeps a lesson's marks in two files that a teacher also opens,
// edits and saves in a spreadsheet: the results, to which each round's scores are
// added, and the totals, with one row a pupil. Each is CSV, or .xlsx by its name.
package results

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"maze/session/view"
)

// maxRounds bounds the rounds that are held. Past it the oldest goes.
const maxRounds = 1000

// A Recorder keeps files in step with a game's results. It writes on goroutines of
// its own, so only SaveTo and Close wait for a disk. Its methods are safe to call
// from any goroutine.
type Recorder struct {
	update func(path string, rows []row) error // tests put a disk that hangs here

	mu     sync.Mutex
	rounds []round // oldest first; the saved too, since a spreadsheet may save over them
	writer *writer // nil until there is a file
	totals totals
	closed bool
}

// New returns a Recorder for the results file at path. With "", it holds the rounds
// until SaveTo names a file. Once it has a file, the caller must Close it.
func New(path string) *Recorder {
	r := &Recorder{update: update}
	if path != "" {
		r.writeTo(path)
	}
	return r
}

// A Status says how far the saving has got.
type Status struct {
	Path    string // the file that rounds go to, or ""
	Totals  string // the file that totals go to, or ""
	Unsaved int    // the rounds that are not yet in Path
	Err     error  // why either file is behind; nil while a first attempt is under way
}

// Status returns how far the saving has got.
func (r *Recorder) Status() Status {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := Status{Unsaved: len(r.roundsWhere(false)), Err: cmp.Or(r.writer.problem(), r.totals.writer.problem())}
	if r.writer != nil {
		s.Path = r.writer.path
	}
	if r.totals.writer != nil {
		s.Totals = r.totals.writer.path
	}
	return s
}

// Record has whatever is new in view saved. Call it with every view. After a
// failure the rounds are held, and tried again every 2 s.
func (r *Recorder) Record(v view.View) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed := r.note(v)
	if changed {
		r.writer.wake()
	}
	r.totals.note(v, changed)
}

// SaveTo writes every round held to path, and makes that the file for later
// ones. If it fails, as it does after 2 s, the file stays the same.
func (r *Recorder) SaveTo(path string) error { return r.saveTo(path, patience) }

func (r *Recorder) saveTo(path string, limit time.Duration) error {
	totals := r.Status().Totals
	r.mu.Lock()
	all := slices.Clone(r.rounds)
	r.mu.Unlock()
	err := within(limit, func() error {
		if isSameFile(path, totals) {
			return ErrSameFile
		}
		if err := check(path); err != nil {
			return err
		}
		return r.update(path, rowsOf(all))
	})
	if err != nil {
		return newError(path, err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.mark(r.rounds, false) // the old file may have taken a newer round meanwhile
	r.mark(all, true)
	if !r.closed {
		r.writeTo(path)
	}
	return nil
}

// Close saves what is left. For a file that does not take it within 2 s, it tries
// the places that Suggest does, and returns a Failure.
func (r *Recorder) Close() (failures []Failure) {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	ofTotals := make(chan []Failure, 1)
	go func() { ofTotals <- r.closeTotals() }()
	return append(r.closeRounds(), <-ofTotals...)
}

func (r *Recorder) closeRounds() []Failure {
	w := r.writer // which nothing replaces once closed is set
	if w == nil {
		return nil
	}
	w.finish()
	r.mu.Lock()
	unsaved, err := r.roundsWhere(false), cmp.Or(w.problem(), newError(w.path, ErrHung))
	r.mu.Unlock()
	if len(unsaved) == 0 {
		return nil
	}
	elsewhere := firstPlace(resultsName, w.path, func(path string) error { return r.saveTo(path, placeWait) })
	return []Failure{{err, elsewhere, tableOf(unsaved)}}
}

// writeTo replaces the writer. The old one ends as soon as its disk lets it.
func (r *Recorder) writeTo(path string) {
	if r.writer != nil {
		close(r.writer.stop)
	}
	r.writer = startWriter(path, r.flush)
	r.writer.wake()
}

// flush reports whether w's file has every round now.
func (r *Recorder) flush(w *writer) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	saved, lost := r.roundsWhere(true), []round(nil)
	if r.writer == w && len(saved) > 0 {
		r.onDisk(w, func() { lost = overwritten(w.path, saved) })
	}
	if r.writer != w {
		return true
	}
	r.mark(lost, false)
	var err error
	if waiting := r.roundsWhere(false); len(waiting) > 0 {
		if r.onDisk(w, func() { err = r.update(w.path, rowsOf(waiting)) }); err == nil && r.writer == w {
			r.mark(waiting, true)
		}
	}
	w.err = newError(w.path, err)
	return err == nil
}

// onDisk lets go of the lock for work, which may hang.
func (r *Recorder) onDisk(w *writer, work func()) {
	w.began = time.Now()
	r.mu.Unlock()
	work()
	r.mu.Lock()
	w.began = time.Time{}
}

// note takes in view's rounds, and reports whether any is new or has changed.
func (r *Recorder) note(v view.View) (changed bool) {
	for _, result := range v.Results {
		if len(result.Standings) == 0 {
			continue
		}
		held := r.find(result.ID)
		if held == nil {
			r.rounds = append(r.rounds, round{ended: time.Now().Add(result.Ended - v.Time)})
			held = &r.rounds[len(r.rounds)-1]
		} else if held.isSame(result) {
			continue
		}
		held.Result, held.saved, changed = result, false, true
		if !slices.Contains(held.ends, result.Ended) {
			held.ends = append(held.ends, result.Ended)
		}
	}
	r.rounds = slices.Delete(r.rounds, 0, max(0, len(r.rounds)-maxRounds))
	return changed
}

func (r round) isSame(other view.Result) bool {
	return r.Ended == other.Ended && slices.Equal(r.Standings, other.Standings)
}

func (r *Recorder) find(id view.RoundID) *round {
	for i := len(r.rounds) - 1; i >= 0; i-- { // those in view are the latest
		if r.rounds[i].ID == id {
			return &r.rounds[i]
		}
	}
	return nil
}

func (r *Recorder) roundsWhere(saved bool) (rounds []round) {
	for _, held := range r.rounds {
		if held.saved == saved {
			rounds = append(rounds, held)
		}
	}
	return rounds
}

// mark notes whether the file has some rounds. One that has changed meanwhile is not saved.
func (r *Recorder) mark(rounds []round, saved bool) {
	for _, then := range rounds {
		if held := r.find(then.ID); held != nil {
			held.saved = saved && held.isSame(then.Result)
		}
	}
}
