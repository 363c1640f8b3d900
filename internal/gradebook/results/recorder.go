// Package results keeps a lesson's marks in two files that a teacher also opens,
// edits and saves in a spreadsheet: the results, to which each round's scores are
// added, and the totals, with one row a pupil. Each is CSV, or .xlsx by its name.
package results

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"maze/internal/gradebook"
	"maze/session/view"
)

// maxRows bounds the rows that are held. Past it those of earlier games go.
const maxRows = 1 << 16

// A Recorder keeps files in step with a game's results. It writes on goroutines of
// its own, so only SaveTo and Close wait for a disk. Its methods are safe to call
// from any goroutine.
type Recorder struct {
	update func(path string, rows []row) error // tests put a disk that hangs here

	mu      sync.Mutex
	game    uint64  // of the last lesson given
	from    int     // where its rows begin
	rows    []row   // oldest first; the written too, since a spreadsheet may save over them
	known   bool    // the file has been seen to have the rows that count as written
	waiting int     // the rounds among the unsaved rows
	writer  *writer // nil until there is a file
	totals  totals
	closed  bool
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
	s := Status{Unsaved: r.waiting, Err: cmp.Or(r.writer.problem(), r.totals.writer.problem())}
	if r.writer != nil {
		s.Path = r.writer.path
	}
	if r.totals.writer != nil {
		s.Totals = r.totals.writer.path
	}
	return s
}

// Holds reports whether a round has been given to Keep, and so counts in the Status.
func (r *Recorder) Holds(round view.RoundID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.rows[r.from:], func(held row) bool { return held.round == round })
}

// Keep has whatever is new in a lesson saved. After a failure it is held, and tried
// again every 2 s.
//
// The rounds that a game has when it is first given may have been written by an earlier
// run. So what the teacher has since changed or deleted of them stays that way.
func (r *Recorder) Keep(lesson gradebook.Lesson) {
	lesson.Tallies = nil // these files hold points
	rows := rowsOf(lesson)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.note(lesson.Game, rows)
	r.waiting = countRounds(r.unsaved())
	if r.waiting > 0 {
		r.writer.wake()
	}
	r.totals.note(lesson)
}

// Continue makes path the results file, unless there is one. It is for a file that an
// earlier run of the game wrote. With "" it does nothing.
func (r *Recorder) Continue(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if path != "" && r.writer == nil && !r.closed {
		r.writeTo(path)
	}
}

// SaveTo writes every round held to path, and makes that the file for later
// ones. If it fails, as it does after 2 s, the file stays the same.
func (r *Recorder) SaveTo(path string) error { return r.saveTo(path, patience) }

func (r *Recorder) saveTo(path string, limit time.Duration) error {
	totals := r.Status().Totals
	r.mu.Lock()
	all := slices.Clone(r.rows)
	r.mu.Unlock()
	for i := range all {
		all[i].written = nil
	}
	err := within(limit, func() error {
		if isSameFile(path, totals) {
			return ErrSameFile
		}
		if err := check(path); err != nil {
			return err
		}
		return r.update(path, all)
	})
	if err != nil {
		return newError(path, err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.rows {
		r.rows[i].written = nil // the old file may have taken a newer round meanwhile
	}
	r.markWritten(all)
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
	unsaved, err := r.unsaved(), cmp.Or(w.problem(), newError(w.path, ErrHung))
	r.mu.Unlock()
	if len(unsaved) == 0 {
		return nil
	}
	elsewhere := firstPlace(resultsName, w.path, func(path string) error { return r.saveTo(path, placeWait) })
	return []Failure{{err, elsewhere, new(sheet).tableFor(unsaved)}}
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
	rows, behind := slices.Clone(r.rows), len(r.unsaved()) > 0
	var err error
	if r.writer == w && len(rows) > 0 {
		r.onDisk(w, func() {
			if behind || hasLost(w.path, rows) {
				err = r.update(w.path, rows)
			}
		})
	}
	if r.writer != w {
		return true
	}
	if err == nil {
		r.markWritten(rows)
	} else if !behind {
		r.known = false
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

// note takes in all of a game's rows. One that it has no more becomes void.
func (r *Recorder) note(game uint64, rows []row) {
	if game != r.game {
		r.game, r.from, r.known = game, len(r.rows), r.known && len(rows) == 0
		for _, earlier := range rows {
			earlier.written = new(earlier.cells)
			r.rows = append(r.rows, earlier)
		}
		return
	}
	places := map[string]int{}
	for i := r.from; i < len(r.rows); i++ {
		places[r.rows[i].text(idColumn)] = i
		r.rows[i].cells[scoreColumn], r.rows[i].cells[rankColumn] = void, void
	}
	for _, now := range rows {
		if i, held := places[now.text(idColumn)]; held {
			now.written = r.rows[i].written
			r.rows[i] = now
		} else {
			r.rows = append(r.rows, now)
		}
	}
	extra := min(max(len(r.rows)-maxRows, 0), r.from)
	r.rows, r.from = r.rows[extra:], r.from-extra
}

// unsaved returns the rows that the file may lack, or may have with other values.
func (r *Recorder) unsaved() []row {
	return slices.DeleteFunc(slices.Clone(r.rows), func(held row) bool { return r.known && !held.isBehind() })
}

func countRounds(rows []row) int {
	rounds := map[view.RoundID]bool{}
	for _, r := range rows {
		rounds[r.round] = true
	}
	return len(rounds)
}

// markWritten notes that the file has some rows, which may have changed since.
func (r *Recorder) markWritten(rows []row) {
	written := map[string]*cells{}
	for _, then := range rows {
		if then.written != nil || !then.isVoid() {
			written[then.text(idColumn)] = new(then.cells)
		}
	}
	for i, held := range r.rows {
		r.rows[i].written = cmp.Or(written[held.text(idColumn)], held.written)
	}
	r.known = len(rows) >= len(r.rows) || r.known
	r.waiting = countRounds(r.unsaved())
}
