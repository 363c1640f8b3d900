package results

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
	"maze/session/label"
	"maze/session/view"
)

const roundHeading = "round "

var totalsHeader = []string{"name", "team", "total", "rank"}

// Totals returns one row for each pupil: those on the class list in its order, the
// absent with nothing but a name, and then everyone else, best first. A last column
// marks the bots, if any played.
func Totals(lesson gradebook.Lesson) spreadsheet.Table {
	sheet, scores, head := lesson.Marks(), scoresOf(lesson), spreadsheet.Texts(totalsHeader...)
	for _, number := range sheet.Rounds {
		head = append(head, spreadsheet.Text(roundHeading+strconv.Itoa(number)))
	}
	hasBots := slices.ContainsFunc(sheet.Lines, func(line gradebook.Line) bool { return line.Bot })
	if hasBots {
		head = append(head, spreadsheet.Text(header[botColumn]))
	}
	table := spreadsheet.Table{head}
	for _, line := range inOrder(lesson, sheet) {
		row := make([]spreadsheet.Cell, len(head))
		row[0], table = spreadsheet.Text(line.Name), append(table, row)
		if line.Rank == 0 {
			continue
		}
		played := scores[holderOf(line.Pupil, line.Seat)]
		copy(row[1:], []spreadsheet.Cell{spreadsheet.Text(label.Team(played[len(played)-1].Team)), spreadsheet.Int(line.Total), spreadsheet.Int(line.Rank)})
		for i, points := range line.Points {
			if points != view.Absent {
				row[len(totalsHeader)+i] = spreadsheet.Int(points)
			}
		}
		if hasBots {
			row[len(row)-1] = botMark(line)
		}
	}
	return table
}

// totals is what a Recorder knows of its totals file.
type totals struct {
	writer *writer // nil without one

	game   uint64
	table  spreadsheet.Table // nil before the first finished round
	behind bool              // table has yet to be saved
	saved  spreadsheet.Table // the last of this game's that was
}

// KeepTotals has the lesson's totals written to path after each round. With "",
// or once there is such a file, it does nothing.
func (r *Recorder) KeepTotals(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if path != "" && r.totals.writer == nil && !r.closed {
		r.totals.writer = startWriter(path, r.flushTotals)
		r.totals.writer.wake()
	}
}

// note takes in a lesson. A file that has what was first seen of a game is from an earlier run of it.
func (t *totals) note(lesson gradebook.Lesson) {
	if len(lesson.Rounds) == 0 {
		return
	}
	table := Totals(lesson)
	if lesson.Game != t.game || t.table == nil {
		t.game, t.saved = lesson.Game, table
	} else if reflect.DeepEqual(table, t.table) {
		return
	}
	t.table, t.behind = table, true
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
		if t.behind || !hasEveryRound(w.path, t.table) {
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
