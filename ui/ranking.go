package ui

import (
	"cmp"
	"encoding/json"
	"io"

	"maze/internal/contest/program"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/internal/text"
)

// A ranking is what match and tournament print with --json. Its fields may be
// added to, never changed.
type ranking struct {
	Seed    uint64   `json:"seed"`
	Exact   bool     `json:"exact"`
	Players []ranked `json:"players"`

	Map         string      `json:"map,omitempty"`
	Teams       []teamScore `json:"teams,omitempty"`
	Matches     int         `json:"matches,omitempty"`
	Interrupted bool        `json:"interrupted,omitempty"`
	Skipped     []skipped   `json:"skipped,omitempty"`
	Identical   [][]string  `json:"identical,omitempty"`
}

type ranked struct {
	Name   string         `json:"name"`
	Score  int            `json:"score"`
	Rank   int            `json:"rank"`
	Status program.Status `json:"status"`
	Team   string         `json:"team,omitempty"`
	*rated
	File string `json:"file,omitempty"`
}

// rated is what only a tournament's players have.
type rated struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Rating int `json:"rating"`
	Low    int `json:"low"`
	High   int `json:"high"`
}

type teamScore struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
}

type skipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// headings are a sheet's, as a terminal shows them.
var headings = map[string]message.Text{
	"rank": "RANK", "name": "NAME", "team": "TEAM", "score": "SCORE", "status": "STATUS",
	"rating": "RATING", "low": "LOW", "high": "HIGH", "games": "GAMES", "wins": "WINS",
}

// publish prints a ranking and saves it. A failure of one does not lose the other.
func (a *app) publish(flags *matchFlags, r ranking, caption string, sheet spreadsheet.Table) error {
	return cmp.Or(saveResults(flags.results, sheet), a.printRanking(flags.json, r, caption, sheet))
}

func (a *app) printRanking(asJSON bool, r ranking, caption string, sheet spreadsheet.Table) error {
	if asJSON {
		return a.printJSON(r)
	}
	rows := make([][]string, len(sheet))
	for i, cells := range sheet {
		for _, cell := range cells {
			rows[i] = append(rows[i], cell.String())
		}
	}
	l := a.lang.stdout
	for i, heading := range rows[0] {
		rows[0][i] = l.T(headings[heading])
	}
	for i, p := range r.Players {
		rows[1+i][len(rows[0])-1] = l.T(statuses[p.Status])
	}
	caption += "\n"
	if !r.Exact {
		caption += l.T("Not exact: the same seed may give another result.") + "\n"
	}
	if err := printTable(a.stdout, rows); err != nil {
		return err
	}
	_, err := io.WriteString(a.stdout, "\n"+caption)
	return err
}

func (a *app) printJSON(result any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// say prints one line of news that is no part of the result.
func (a *app) say(news message.Text, args ...any) {
	_, _ = io.WriteString(a.stderr, text.Clean(a.lang.stderr.T(news, args...), maxMessage)+"\n")
}
