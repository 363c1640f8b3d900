// Package results adds each round's scores to a CSV file that a teacher also
// opens, edits and saves in a spreadsheet.
package results

import (
	"slices"
	"sync"
	"time"

	"maze/session"
)

const (
	// retryGap spaces the attempts on a file that could not be written.
	retryGap = 2 * time.Second
	// maxRounds bounds the rounds that wait for a file. Past it the oldest goes.
	maxRounds = 1000
)

// A Recorder keeps a file in step with a game's results. It writes on a goroutine
// of its own, so only SaveTo and Close wait for a disk. Its methods are safe to
// call from any goroutine.
type Recorder struct {
	update func(path string, rows []row) error // tests put a disk that hangs here

	mu     sync.Mutex
	rounds []round // those still in view or not yet saved, oldest first
	writer *writer // nil until there is a file
	closed bool
	ends   map[session.RoundID][]time.Duration // each that a round was seen with, even one that has left the view
}

type round struct {
	session.Result
	ended time.Time       // on the wall clock
	ends  []time.Duration // each that Result.Ended has been
	saved bool
}

// A writer is the goroutine that saves to one file. Each file has its own, so
// that a disk that hangs does not hold up the next.
type writer struct {
	path       string
	changed    chan struct{}
	stop, done chan struct{}

	// These are under the Recorder's lock.
	began time.Time // of the attempt under way, or zero
	err   error     // of the last attempt
}

// New returns a Recorder for the file at path. With "", it holds the rounds
// until SaveTo names a file. The caller must Close it.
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
	Unsaved int    // the rounds that are not yet in it
	Err     error  // why they are not; nil while a first attempt is under way
}

// Status returns how far the saving has got.
func (r *Recorder) Status() Status {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := Status{Unsaved: len(r.unsaved())}
	if w := r.writer; w != nil {
		s.Path, s.Err = w.path, w.err
		if !w.began.IsZero() && time.Since(w.began) >= patience {
			s.Err = &Error{w.path, ErrHung}
		}
	}
	return s
}

// Record has whatever is new in view.Results saved. Call it with every view.
// After a failure the rounds are held, and tried again every 2 s.
func (r *Recorder) Record(view session.View) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.note(view) && r.writer != nil {
		r.writer.wake()
	}
}

// SaveTo writes every round held to path, and makes that the file for later
// ones. If it fails, as it does after 2 s, the file stays the same.
func (r *Recorder) SaveTo(path string) error { return r.saveTo(path, patience) }

func (r *Recorder) saveTo(path string, limit time.Duration) error {
	r.mu.Lock()
	all := slices.Clone(r.rounds)
	r.mu.Unlock()
	err := within(limit, func() error {
		if err := check(path); err != nil {
			return err
		}
		return r.update(path, rowsOf(all))
	})
	if err != nil {
		return &Error{path, err}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.rounds {
		r.rounds[i].saved = false // the old file may have taken a newer round meanwhile
	}
	r.markSaved(all)
	if !r.closed {
		r.writeTo(path)
	}
	return nil
}

// Close saves what is left, and returns the error if the file does not take it
// within 2 s. It then tries the places that Suggest does, and elsewhere is the
// one that took it, if any.
func (r *Recorder) Close() (elsewhere string, err error) {
	r.mu.Lock()
	w := r.writer
	r.closed = true
	r.mu.Unlock()
	if w == nil {
		return "", nil
	}
	close(w.stop)
	select {
	case <-w.done:
	case <-time.After(patience):
	}
	status := r.Status()
	if status.Unsaved == 0 {
		return "", nil
	}
	if status.Err == nil {
		status.Err = &Error{w.path, ErrHung}
	}
	return firstPlace(w.path, func(path string) error { return r.saveTo(path, placeWait) }), status.Err
}

// writeTo replaces the writer. The old one ends as soon as its disk lets it.
func (r *Recorder) writeTo(path string) {
	if r.writer != nil {
		close(r.writer.stop)
	}
	r.writer = &writer{path: path, changed: make(chan struct{}, 1), stop: make(chan struct{}), done: make(chan struct{})}
	go r.write(r.writer)
}

func (w *writer) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (r *Recorder) write(w *writer) {
	defer close(w.done)
	for {
		var retry <-chan time.Time
		if !r.flush(w) {
			retry = time.After(retryGap)
		}
		select {
		case <-w.changed:
		case <-retry:
		case <-w.stop:
			r.flush(w)
			return
		}
	}
}

// flush reports whether w has saved the rounds that were waiting for it.
func (r *Recorder) flush(w *writer) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	waiting := r.unsaved()
	if r.writer != w || len(waiting) == 0 {
		return true
	}
	w.began = time.Now()
	r.mu.Unlock()
	err := r.update(w.path, rowsOf(waiting))
	r.mu.Lock()
	w.began, w.err = time.Time{}, nil
	if err != nil {
		w.err = &Error{w.path, err}
	} else if r.writer == w {
		r.markSaved(waiting)
	}
	return err == nil
}

// note takes in view's rounds, and reports whether any is new or has changed.
func (r *Recorder) note(view session.View) (changed bool) {
	for _, result := range view.Results {
		ends := r.endsOf(result)
		if i := r.index(result.ID); i < 0 {
			r.rounds = append(r.rounds, round{Result: result, ended: time.Now().Add(result.Ended - view.Time), ends: ends})
			changed = true
		} else if held := &r.rounds[i]; !slices.Equal(held.Standings, result.Standings) || held.Ended != result.Ended {
			held.Result, held.ends, held.saved = result, ends, false
			changed = true
		}
	}
	r.rounds = slices.DeleteFunc(r.rounds, func(held round) bool {
		return held.saved && !slices.ContainsFunc(view.Results, func(shown session.Result) bool { return shown.ID == held.ID })
	})
	r.rounds = slices.Delete(r.rounds, 0, max(0, len(r.rounds)-maxRounds))
	return changed
}

// endsOf notes result's end, and returns all that its round has had.
func (r *Recorder) endsOf(result session.Result) []time.Duration {
	if r.ends == nil || len(r.ends) > maxRounds {
		r.ends = map[session.RoundID][]time.Duration{}
	}
	if !slices.Contains(r.ends[result.ID], result.Ended) {
		r.ends[result.ID] = append(r.ends[result.ID], result.Ended)
	}
	return r.ends[result.ID]
}

func (r *Recorder) index(id session.RoundID) int {
	return slices.IndexFunc(r.rounds, func(held round) bool { return held.ID == id })
}

func (r *Recorder) unsaved() (waiting []round) {
	for _, held := range r.rounds {
		if !held.saved {
			waiting = append(waiting, held)
		}
	}
	return waiting
}

// markSaved passes over a round that changed while it was being written.
func (r *Recorder) markSaved(written []round) {
	for _, w := range written {
		if i := r.index(w.ID); i >= 0 {
			r.rounds[i].saved = slices.Equal(r.rounds[i].Standings, w.Standings) && r.rounds[i].Ended == w.Ended
		}
	}
}
