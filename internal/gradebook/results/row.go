package results

import (
	"crypto/sha256"
	"fmt"
	"time"

	"maze/internal/gradebook/spreadsheet"
	"maze/session/label"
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

// A row is one player's line for one round.
type row struct {
	cells [columns]spreadsheet.Cell
	// ids are all that the row has had. An id takes in the round's end, which can
	// change when a split network heals. Released mazes write the same ids.
	ids []string
}

func (r row) text(c column) string { return r.cells[c].String() }

// A round is a result as a Recorder holds it.
type round struct {
	view.Result
	ended time.Time       // on the wall clock
	ends  []time.Duration // each that Result.Ended has been
	saved bool
}

func rowsOf(rounds []round) (rows []row) {
	for _, r := range rounds {
		rows = append(rows, r.rows()...)
	}
	return rows
}

// tableOf returns rounds as a file of their own would hold them.
func tableOf(rounds []round) spreadsheet.Table { return (&sheet{}).tableFor(rowsOf(rounds)) }

func (r round) rows() []row {
	standings := r.Standings
	rows := make([]row, len(standings))
	for i, s := range standings {
		for _, end := range r.ends {
			rows[i].ids = append(rows[i].ids, rowID(r.ID, end, s.Seat))
		}
		rows[i].cells = [columns]spreadsheet.Cell{
			roundColumn:  spreadsheet.Int(r.Round),
			timeColumn:   spreadsheet.Verbatim(r.ended.Format(time.DateTime)),
			mapColumn:    spreadsheet.Text(r.Map),
			nameColumn:   spreadsheet.Text(s.Name),
			teamColumn:   spreadsheet.Text(label.Team(s.Team)),
			scoreColumn:  spreadsheet.Int(s.Score),
			rankColumn:   spreadsheet.Int(s.Rank),
			idColumn:     spreadsheet.Verbatim(rowID(r.ID, r.Ended, s.Seat)),
			playerColumn: spreadsheet.Verbatim(playerKey(s.Seat)),
			botColumn:    botMark(s),
		}
	}
	return rows
}

func botMark(s view.Standing) spreadsheet.Cell {
	if s.Bot {
		return spreadsheet.Text("yes")
	}
	return spreadsheet.Text("no")
}

// rowID returns the id that finds a row again after a spreadsheet has sorted the
// file and reworded its dates. It begins with a letter, so as to stay text.
func rowID(id view.RoundID, end time.Duration, seat view.Seat) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d", id, end, seat))
	return fmt.Sprintf("r%x", sum[:7])
}

// playerKey stays the same whatever a player is called, in this game and the next.
func playerKey(seat view.Seat) string { return fmt.Sprintf("p%016x", uint64(seat)) }
