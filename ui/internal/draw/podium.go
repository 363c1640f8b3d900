package draw

import (
	"fmt"
	"slices"
	"strconv"

	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/label"
)

// podium shows who won, on three steps where there is room.
func (g *Game) podium(stage canvas.Area) {
	v := &g.View
	all := standings(v)
	best := slices.DeleteFunc(slices.Clone(all[:min(3, len(all))]), func(s session.Standing) bool { return s.Score == 0 })
	width := cardWidth(stage, max(48, stage.Width/2))
	rise := max(1, stage.Height/14) // from one step to the next
	steps := 3*rise + 4
	notes := g.podiumNotes(all, width)
	if len(best) == 0 || steps+len(notes)+6 > stage.Height {
		steps = 0
	}
	a := card(stage, fmt.Sprintf("Round %d", v.Round), width, steps+len(notes)+4)
	a.Centre(1, warning.Text(canvas.Cut(verdict(all, v.Teams), width)))
	if steps > 0 {
		column := width / 3
		for i, s := range best {
			step(a.Part([...]int{1, 0, 2}[i]*column, 3, column, steps-1), s, rise)
		}
	}
	for i, note := range notes {
		a.Centre(3+steps+i, note...)
	}
}

// standings returns the result of the round, which keeps those who have since left.
func standings(v *session.View) []session.Standing {
	if n := len(v.Results); n > 0 && v.Results[n-1].Round == v.Round {
		return v.Results[n-1].Standings
	}
	all := make([]session.Standing, len(v.Players))
	for i, p := range v.Players {
		all[i] = session.Standing{Seat: p.Seat, Name: p.Name, Team: p.Team, Score: p.Score, Rank: p.Rank}
	}
	return all
}

func verdict(all []session.Standing, teams []session.TeamScore) string {
	switch {
	case len(all) == 0 || all[0].Score == 0:
		return "The pigeons win: nobody caught one."
	case len(teams) > 1 && teams[0].Score == teams[1].Score, len(teams) == 0 && len(all) > 1 && all[0].Score == all[1].Score:
		return "It's a draw!"
	case len(teams) > 0:
		return "The " + label.Team(teams[0].Team) + " win!"
	}
	return canvas.Cut(all[0].Name, 24) + " wins!"
}

// step stands one player on a block whose height goes with their rank.
func step(a canvas.Area, s session.Standing, rise int) {
	place := max(1, min(s.Rank, 3))
	hue := [...]canvas.Hue{canvas.Gold, canvas.Faint, canvas.Accent}[place-1]
	top := 2 + (place-1)*rise
	var team canvas.Span
	if s.Team != 0 {
		team = teamHue(s.Team).Bold().Text(" (" + label.TeamMark(s.Team) + ")")
	}
	a.Centre(top-2, strong.Text(canvas.Cut(s.Name, a.Width-2-len(team.Text))), team)
	a.Centre(top-1, plain.Text(count(s.Score, "pigeon")))
	block := a.Part(1, top, a.Width-2, a.Height)
	block.Fill(" ", hue.Filled())
	block.Centre((block.Height-1)/2, hue.Filled().Text(ordinal(s.Rank)))
}

func (g *Game) podiumNotes(all []session.Standing, width int) []canvas.Line {
	var notes []canvas.Line
	for teams := range slices.Chunk(g.View.Teams, 4) {
		var line canvas.Line
		for _, team := range teams {
			line = append(line, teamHue(team.Team).Bold().Text(fmt.Sprintf(" %s %d ", label.Team(team.Team), team.Score)))
		}
		notes = append(notes, line)
	}
	if i := slices.IndexFunc(all, func(s session.Standing) bool { return s.Seat == g.View.Self }); i >= 0 && all[0].Score > 0 {
		mine := fmt.Sprintf("You came %s of %d, with %s.", ordinal(all[i].Rank), len(all), count(all[i].Score, "pigeon"))
		if all[i].Score == 0 {
			mine = "None for you this time. Try cutting one off!"
		}
		notes = append(notes, paragraph(mine, width, canvas.Self.Bold())...)
	}
	if g.SavedTo != "" {
		notes = append(notes, canvas.Line{faint.Text("Saved to " + canvas.Tail(g.SavedTo, width-9))})
	}
	return notes
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; n%100/10 != 1 && last >= 1 && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
