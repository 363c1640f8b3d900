package results

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"maze/session"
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
type row struct {
	cells [columns]string
	// ids are all that the row has had. An id takes in the round's end, which can
	// change when a split network heals. Released mazes write the same ids.
	ids []string
}

var header = [columns]string{"round", "time", "map", "name", "team", "score", "rank", "id"}

func rowsOf(rounds []round) (rows []row) {
	for _, r := range rounds {
		rows = append(rows, r.rows()...)
	}
	return rows
}

func (r round) rows() []row {
	rows := make([]row, len(r.Standings))
	for i, s := range r.Standings {
		for _, end := range r.ends {
			rows[i].ids = append(rows[i].ids, rowID(r.ID, end, s.Seat))
		}
		rows[i].cells = [columns]string{
			roundColumn: strconv.Itoa(r.Round),
			timeColumn:  r.ended.Format(time.DateTime),
			mapColumn:   asText(r.Map),
			nameColumn:  asText(s.Name),
			teamColumn:  label.Team(s.Team),
			scoreColumn: strconv.Itoa(s.Score),
			rankColumn:  strconv.Itoa(s.Rank),
			idColumn:    rowID(r.ID, r.Ended, s.Seat),
		}
	}
	return rows
}

// rowID returns the id that finds a row again after a spreadsheet has sorted the
// file and reworded its dates. It begins with a letter, so as to stay text.
func rowID(id session.RoundID, end time.Duration, seat session.Seat) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d", id, end, seat))
	return fmt.Sprintf("r%x", sum[:7])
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
