package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"maze/session/label"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// A scoreboard makes the tables of one view.
type scoreboard struct {
	view  *view.View
	marks marks
	lang  words.Language
}

func newScoreboard(a canvas.Area, v *view.View) scoreboard {
	return scoreboard{v, newMarks(v), a.Language()}
}

// live lists the teams and the players.
func (s scoreboard) live() table {
	v := s.view
	rows := append(goalRows(v), teamRows(v.Teams)...)
	if v.Phase == view.Waiting {
		rows = append(rows, heading(phrase.Players(s.lang, len(v.Players)), ""))
	} else {
		rows = append(rows, heading(phrase.Players(s.lang, len(v.Players)), s.lang.T("[heading, 7 columns] score")))
	}
	for _, p := range v.Players {
		rows = append(rows, s.row(p, len(v.Players), s.score(p.Score)))
	}
	return rows
}

// result lists a finished round as the podium has it, with those who have left.
func (s scoreboard) result() table {
	all := standings(s.view)
	rows := append(teamRows(s.view.Teams), heading(phrase.Players(s.lang, len(all)), s.lang.T("[heading, 7 columns] score")))
	for _, standing := range all {
		rows = append(rows, s.standingRow(standing, len(all), s.score(standing.Score)))
	}
	return rows
}

// totals lists the lesson so far: the places that each has climbed, their latest round and their total.
func (s scoreboard) totals() table {
	lesson := s.view.Lesson
	rows := append(teamRows(lesson.Teams), heading(s.lang.T("Totals"), s.lang.T("[two headings, 11 columns] round total")))
	for _, total := range lesson.Totals {
		var climb canvas.Span
		if total.Climb > 0 {
			climb = canvas.Self.Bold().Text(fmt.Sprintf(" ↑%d", total.Climb))
		}
		latest := "-"
		if n := len(total.Scores); n > 0 && total.Scores[n-1] != view.Absent {
			latest = fmt.Sprintf("+%d", total.Scores[n-1])
		}
		figures := canvas.Line{climb, faint.Text(fmt.Sprintf(" %3s", latest)), strong.Text(fmt.Sprintf(" %3d", total.Score))}
		rows = append(rows, s.standingRow(total.Standing, len(lesson.Totals), figures))
	}
	return rows
}

func (s scoreboard) score(points int) canvas.Line {
	if s.view.Phase == view.Waiting {
		return nil
	}
	return canvas.Line{plain.Text(" " + strconv.Itoa(points))}
}

func (s scoreboard) standingRow(standing view.Standing, of int, figures canvas.Line) tableRow {
	p := view.Player{Seat: standing.Seat, Name: standing.Name, Team: standing.Team, Score: standing.Score, Rank: standing.Rank, Bot: standing.Bot, Crashed: standing.Crashed}
	if i := slices.IndexFunc(s.view.Players, isSeat(p.Seat)); i >= 0 {
		p.Stale = s.view.Players[i].Stale
	} else {
		figures = append(canvas.Line{faint.Text(" " + s.lang.T("[has left] left"))}, figures...)
	}
	return s.row(p, of, figures)
}

// row returns the line of one of so many players, which ends in figures.
func (s scoreboard) row(p view.Player, of int, figures canvas.Line) tableRow {
	return tableRow{person: true, own: p.Seat == s.view.Self, draw: func(a canvas.Area) {
		mark, name := runnerStyle(s.view, p).Text(s.marks.of(p.Seat, p.Team)), plain
		switch {
		case p.Seat == s.view.Self:
			mark, name = you.Text("›"+label.TeamMark(p.Team)), canvas.Self.Bold()
		case p.Stale:
			name = canvas.Stale.Plain()
		}
		x := 0
		if len(figures) > 0 {
			digits := max(2, len(strconv.Itoa(of)))
			if x = digits + 1; p.Score > 0 {
				a.Write(0, 0, faint.Text(fmt.Sprintf("%*d", digits, p.Rank)))
			}
		}
		x = a.Write(x, 0, mark) + 1
		end := a.Right(0, append(s.notes(p), figures...)...)
		a.Write(x, 0, name.Text(canvas.Cut(p.Name, end-x)))
	}}
}

func (s scoreboard) notes(p view.Player) (notes canvas.Line) {
	if p.Crashed {
		return canvas.Line{warning.Text(" " + s.lang.T("[program] crashed"))}
	}
	if p.Bot {
		notes = canvas.Line{faint.Text(" " + s.lang.T("bot"))}
	}
	switch {
	case slices.ContainsFunc(s.view.Flashes, func(f view.Flash) bool { return f.By == p.Seat }):
		return append(notes, warning.Text(" +1"))
	case p.Stale && p.Seat != s.view.Self:
		return append(notes, canvas.Stale.Plain().Text(" "+s.lang.T("away")))
	case hasPigeon(p):
		return append(notes, plain.Text(" "), pigeon.Text("*"))
	}
	return notes
}

func isSeat(seat view.Seat) func(view.Player) bool {
	return func(p view.Player) bool { return p.Seat == seat }
}

func teamRows(teams []view.TeamScore) (rows table) {
	if len(teams) == 0 {
		return nil
	}
	for _, team := range teams {
		rows = append(rows, tableRow{draw: func(a canvas.Area) {
			hue := teamHue(team.Team)
			a.Write(0, 0, hue.Filled().Text(" "+label.TeamMark(team.Team)+" "), hue.Bold().Text(" "+phrase.Team(a.Language(), team.Team)))
			a.Right(0, hue.Bold().Text(strconv.Itoa(team.Score)))
		}})
	}
	return append(rows, tableRow{})
}

// goalRows shows how near the class is to its goal, if it has one.
func goalRows(v *view.View) table {
	goal := v.Goal
	if goal.Target <= 0 {
		return nil
	}
	return table{
		{draw: func(a canvas.Area) {
			a.Write(0, 0, warning.Text(a.T("Goal")))
			a.Right(0, warning.Text(a.T("%d of %d", goal.Caught, goal.Target)))
		}},
		{draw: func(a canvas.Area) {
			done := max(0, min(a.Width, a.Width*goal.Caught/goal.Target))
			a.Write(0, 0, canvas.Gold.Plain().Text(strings.Repeat("█", done)), faint.Text(strings.Repeat("░", a.Width-done)))
		}},
	}
}

// Totals draws the lesson so far over the whole of a.
func Totals(a canvas.Area, v *view.View) {
	inside := fullCard(a, a.T("The lesson so far"))
	room := inside.Part(0, 0, inside.Width, inside.Height-1)
	if len(v.Lesson.Rounds) == 0 {
		room.Centre(room.Height/2, faint.Text(a.T("No round has ended yet.")))
	} else {
		newScoreboard(a, v).totals().draw(room)
	}
	inside.Write(0, inside.Height-1, hints(a, inside.Width, Hint{"Esc", "close"})...)
}
