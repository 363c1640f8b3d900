package results

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/label"
	"maze/session/view"
)

var totalsHeader = []string{"name", "team", "total", "rank"}

// totalsOf returns one row for each pupil: those on the class list in its order, the
// absent with nothing but a name, and then everyone else, best first. A last column
// marks the bots, if any played.
func totalsOf(lesson view.Lesson, class []string) spreadsheet.Table {
	head := spreadsheet.Texts(totalsHeader...)
	for _, number := range lesson.Rounds {
		head = append(head, spreadsheet.Text(fmt.Sprint("round ", number)))
	}
	hasBots := slices.ContainsFunc(lesson.Totals, func(t view.Total) bool { return t.Bot })
	if hasBots {
		head = append(head, spreadsheet.Text(header[botColumn]))
	}
	table, places := spreadsheet.Table{head}, map[string]int{}
	newRow := func(name string) int {
		table = append(table, make([]spreadsheet.Cell, len(head)))
		table[len(table)-1][0] = spreadsheet.Text(name)
		return len(table) - 1
	}
	for _, name := range class {
		places[name] = newRow(name)
	}
	for _, t := range lesson.Totals {
		place, listed := places[t.Name]
		if delete(places, t.Name); !listed {
			place = newRow(t.Name)
		}
		row := table[place]
		copy(row[1:], []spreadsheet.Cell{spreadsheet.Text(label.Team(t.Team)), spreadsheet.Int(t.Score), spreadsheet.Int(t.Rank)})
		for i, score := range t.Scores {
			if score != view.Absent {
				row[len(totalsHeader)+i] = spreadsheet.Int(score)
			}
		}
		if hasBots {
			row[len(row)-1] = botMark(t.Standing)
		}
	}
	return table
}

// totals is what a Recorder knows of its totals file.
type totals struct {
	writer *writer // nil without one

	lesson view.Lesson
	latest view.RoundID // tells this game from the next one on the same screen
	table  spreadsheet.Table
	behind bool              // table has yet to be saved
	saved  spreadsheet.Table // the last of this game's that was
	game   int               // counts the games
}

// KeepTotals has the lesson's totals written to path after each round. Call it at
// most once. With "" it does nothing.
func (r *Recorder) KeepTotals(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if path != "" {
		r.totals.writer = startWriter(path, r.flushTotals)
	}
}

// note takes in view's lesson. The points of a round under way are no marks yet, so
// during one it does so only if an earlier round has changed.
func (t *totals) note(v view.View, resultsChanged bool) {
	underWay := v.Phase != view.Waiting && v.Phase != view.Podium
	if t.writer == nil || len(v.Results) == 0 || len(v.Lesson.Rounds) == 0 || underWay && !resultsChanged {
		return
	}
	if !slices.ContainsFunc(v.Results, func(r view.Result) bool { return r.ID == t.latest }) {
		t.saved, t.game = nil, t.game+1
	}
	t.latest = v.Results[len(v.Results)-1].ID
	if reflect.DeepEqual(t.lesson, v.Lesson) {
		return
	}
	t.lesson = v.Lesson
	t.table, t.behind = totalsOf(t.lesson, nil), true
	t.writer.wake()
}

func (r *Recorder) flushTotals(w *writer) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	t, err := r.totals, error(nil)
	if t.table == nil {
		return true
	}
	r.onDisk(w, func() {
		if t.behind || !hasLatestRound(w.path, t.lesson) {
			err = saveTotals(w.path, t.table, t.saved)
		}
	})
	if err == nil && r.totals.game == t.game {
		r.totals.saved = t.table
	}
	r.totals.behind = err != nil || !reflect.DeepEqual(r.totals.table, t.table)
	w.err = newError(w.path, err)
	return err == nil
}

func (r *Recorder) closeTotals() []Failure {
	w := r.totals.writer
	if w == nil {
		return nil
	}
	w.finish()
	r.mu.Lock()
	t, err := r.totals, cmp.Or(w.problem(), newError(w.path, ErrHung))
	r.mu.Unlock()
	if !t.behind {
		return nil
	}
	elsewhere := firstPlace(totalsName, w.path, func(path string) error {
		return within(placeWait, func() error { return saveTotals(path, t.table, nil) })
	})
	return []Failure{{err, elsewhere, t.table}}
}
