package results

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
	"maze/session/label"
	"maze/session/marks"
	"maze/session/view"
)

// A column is one of the cells that maze writes in each row.
type column int

const (
	roundColumn column = iota
	timeColumn
	mapColumn
	nameColumn
	teamColumn
	scoreColumn
	rankColumn
	idColumn
	playerColumn // from here on, the first release has none
	botColumn
	columns
)

var header = [columns]string{"round", "time", "map", "name", "team", "score", "rank", "id", "player", "bot"}

// corrected are the columns that can change after a row is written.
var corrected = []column{nameColumn, teamColumn, scoreColumn, rankColumn, playerColumn, botColumn}

type cells [columns]spreadsheet.Cell

// A row is one player's line for one round.
type row struct {
	cells
	round view.RoundID
	// ids are all that the row may have in a file, where a release wrote it.
	ids []string
	// written is what the file was last given, or nil. A cell there that differs is the teacher's.
	written *cells
}

func (r row) text(c column) string { return r.cells[c].String() }

// void is the score and rank of a row whose round is struck out, or whose points are now in another.
var void = spreadsheet.Verbatim("-")

func (r row) isVoid() bool { return r.cells[scoreColumn] == void }

func (r row) isBehind() bool {
	if r.written == nil {
		return !r.isVoid()
	}
	return slices.ContainsFunc(corrected, func(c column) bool { return r.cells[c] != r.written[c] })
}

// rowsOf returns the rows of the rounds that count.
func rowsOf(lesson gradebook.Lesson) (rows []row) {
	for _, round := range lesson.Rounds {
		alone := lesson
		alone.Rounds = []gradebook.Round{round}
		scores := scoresOf(alone)
		for _, line := range inOrder(alone, alone.Marks()) {
			if line.Rank != 0 {
				rows = append(rows, rowOf(round, line, scores[holderOf(line.Pupil, line.Seat)]))
			}
		}
	}
	return rows
}

// rowOf gives a pupil who had several seats in a round one row.
func rowOf(round gradebook.Round, line gradebook.Line, scores []gradebook.Score) row {
	r := row{round: round.ID}
	r.ids = []string{rowID(round.ID, 0, scores[0].Seat)}
	for _, s := range scores {
		if round.Clock != 0 {
			r.ids = append(r.ids, rowID(round.ID, int64(round.Clock), s.Seat))
		}
	}
	r.cells = cells{
		roundColumn:  spreadsheet.Int(round.Number),
		timeColumn:   spreadsheet.Time(round.Ended),
		mapColumn:    spreadsheet.Text(round.Map),
		nameColumn:   spreadsheet.Text(line.Name),
		teamColumn:   spreadsheet.Text(label.Team(scores[0].Team)),
		scoreColumn:  spreadsheet.Int(line.Total),
		rankColumn:   spreadsheet.Int(line.Rank),
		idColumn:     spreadsheet.Verbatim(r.ids[0]),
		playerColumn: spreadsheet.Verbatim(holderOf(line.Pupil, line.Seat).key()),
		botColumn:    botMark(line),
	}
	return r
}

// A holder is whom points are for: a pupil, or else a seat.
type holder struct {
	pupil marks.Pupil
	seat  view.Seat
}

func holderOf(pupil marks.Pupil, seat view.Seat) holder {
	if pupil != marks.Nobody {
		return holder{pupil: pupil}
	}
	return holder{seat: seat}
}

// key stays the same whatever a player is called, in this game and the next.
func (h holder) key() string { return fmt.Sprintf("p%016x", uint64(h.seat)|uint64(h.pupil)) }

// scoresOf returns each holder's scores, oldest first.
func scoresOf(lesson gradebook.Lesson) map[holder][]gradebook.Score {
	scores, whose := map[holder][]gradebook.Score{}, lesson.Register.Whose()
	for _, round := range lesson.Rounds {
		bySeat := func(a, b gradebook.Score) int { return cmp.Compare(a.Seat, b.Seat) }
		for _, s := range slices.SortedFunc(slices.Values(round.Scores), bySeat) {
			h := holderOf(whose(round.ID, s.Seat), s.Seat)
			scores[h] = append(scores[h], s)
		}
	}
	return scores
}

// inOrder returns the class in its list's order, the absent too, and then everyone else, best first.
func inOrder(lesson gradebook.Lesson, sheet gradebook.Sheet) []gradebook.Line {
	if lesson.Class.ID == gradebook.NoClass {
		return sheet.Lines
	}
	others := slices.DeleteFunc(slices.Clone(sheet.Lines), func(line gradebook.Line) bool { return line.Pupil != marks.Nobody })
	return append(lesson.Roll(sheet), others...)
}

func botMark(line gradebook.Line) spreadsheet.Cell {
	if line.Bot {
		return spreadsheet.Text("yes")
	}
	return spreadsheet.Text("no")
}

// rowID returns the id that finds a row again after a spreadsheet has sorted the file and
// reworded its dates. It begins with a letter, so as to stay text. Releases gave the
// round's end on the game's clock, which can move; now it is 0.
func rowID(round view.RoundID, end int64, seat view.Seat) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d", round, end, seat))
	return fmt.Sprintf("r%x", sum[:7])
}
