// Package results adds each round's scores to a CSV file that a teacher also
// opens, edits and saves in a spreadsheet.
package results

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"maze/session"
)

const (
	// retryGap spaces the attempts on a file that could not be written.
	retryGap = 2 * time.Second
	// maxRounds bounds the rounds that wait for a file. Past it the oldest goes.
	maxRounds = 1000
)

// A Recorder keeps a file in step with a game's results. It is for one
// goroutine at a time.
type Recorder struct {
	path   string
	rounds []*round // those still in view or not yet saved, oldest first
	err    error    // of the last attempt
	tried  time.Time
}

type round struct {
	session.Result
	ended time.Time // on the wall clock
	saved bool
}

// New returns a Recorder for the file at path. With "", it holds the rounds
// until SaveTo names a file.
func New(path string) *Recorder { return &Recorder{path: path} }

// Path returns the file that rounds go to, or "".
func (r *Recorder) Path() string { return r.path }

// Unsaved returns the number of rounds that are not yet in the file.
func (r *Recorder) Unsaved() int {
	n := 0
	for _, held := range r.rounds {
		if !held.saved {
			n++
		}
	}
	return n
}

// Record saves whatever is new in view.Results. Call it with every view: it
// touches the file only when there is news. After a failure it holds the rounds,
// tries again every 2 s, and returns the failure until they are saved.
func (r *Recorder) Record(view session.View) error {
	r.note(view)
	if r.err != nil && time.Since(r.tried) < retryGap {
		return r.err
	}
	return r.Flush()
}

// Flush tries at once to save the rounds that wait.
func (r *Recorder) Flush() error {
	if r.path == "" || r.Unsaved() == 0 {
		return nil
	}
	r.err, r.tried = r.save(r.path, false), time.Now()
	return r.err
}

// SaveTo writes every round held to path, and makes that the file for later
// ones. If it fails, nothing changes.
func (r *Recorder) SaveTo(path string) error {
	if err := Check(path); err != nil {
		return err
	}
	if err := r.save(path, true); err != nil {
		return err
	}
	r.path, r.err = path, nil
	return nil
}

func (r *Recorder) note(view session.View) {
	for _, result := range view.Results {
		i := slices.IndexFunc(r.rounds, func(held *round) bool { return held.ID == result.ID })
		if i < 0 {
			r.rounds = append(r.rounds, &round{Result: result, ended: time.Now().Add(result.Ended - view.Time)})
		} else if held := r.rounds[i]; !slices.Equal(held.Standings, result.Standings) {
			held.Standings, held.saved = result.Standings, false
		}
	}
	r.rounds = slices.DeleteFunc(r.rounds, func(held *round) bool {
		return held.saved && !slices.ContainsFunc(view.Results, func(shown session.Result) bool { return shown.ID == held.ID })
	})
	r.rounds = slices.Delete(r.rounds, 0, max(0, len(r.rounds)-maxRounds))
}

func (r *Recorder) save(path string, all bool) error {
	var rows []row
	for _, held := range r.rounds {
		if all || !held.saved {
			rows = append(rows, held.rows()...)
		}
	}
	if err := update(path, rows); err != nil {
		return &Error{path, err}
	}
	for _, held := range r.rounds {
		held.saved = true
	}
	return nil
}

// Suggest returns a place that can be written now, other than avoid: in the
// working folder, the home folder or the temporary one. It returns "" for none.
func Suggest(avoid string) string {
	working, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	avoid, _ = filepath.Abs(avoid)
	dated := fmt.Sprintf("maze-results-%s.csv", time.Now().Format("2006-01-02-150405"))
	for _, dir := range []string{working, home, os.TempDir()} {
		for _, name := range []string{"maze-results.csv", dated} {
			if path := filepath.Join(dir, name); dir != "" && path != avoid && Check(path) == nil {
				return path
			}
		}
	}
	return ""
}
