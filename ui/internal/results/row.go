package results

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"maze/ui/internal/label"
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
	columns
)

// A row is one player's line for one round.
type row [columns]string

var header = row{"round", "time", "map", "name", "team", "score", "rank", "id"}

func rowsOf(rounds []round) (rows []row) {
	for _, r := range rounds {
		rows = append(rows, r.rows()...)
	}
	return rows
}

func (r round) rows() []row {
	rows := make([]row, len(r.Standings))
	for i, s := range r.Standings {
		// The id finds the row again after a spreadsheet has sorted the file and
		// reworded its dates. It begins with a letter, so as to stay text.
		sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d", r.ID, r.Ended, s.Seat))
		rows[i] = row{
			roundColumn: strconv.Itoa(r.Round),
			timeColumn:  r.ended.Format(time.DateTime),
			mapColumn:   asText(r.Map),
			nameColumn:  asText(s.Name),
			teamColumn:  label.Team(s.Team),
			scoreColumn: strconv.Itoa(s.Score),
			rankColumn:  strconv.Itoa(s.Rank),
			idColumn:    fmt.Sprintf("r%x", sum[:7]),
		}
	}
	return rows
}

var (
	// Where the decimal mark is a comma, Excel also begins a cell at a semicolon.
	formula = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)
	number  = regexp.MustCompile(`^\.?\d[-+\d .,:/%eE]*$`)
)

// asText puts an apostrophe before whatever a spreadsheet would run as a
// formula, or turn into a number or a date.
func asText(s string) string {
	if number.MatchString(s) {
		return "'" + s
	}
	return formula.ReplaceAllString(s, "$1'$2")
}
