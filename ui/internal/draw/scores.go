package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/label"
)

// scoreboard lists the teams and as many players as fit, always with this one.
func scoreboard(a canvas.Area, v *session.View) {
	if len(v.Teams) > 0 {
		teams := v.Teams[:min(len(v.Teams), max(0, a.Height-4))]
		for y, team := range teams {
			teamRow(a, y, team)
		}
		a = a.Part(0, len(teams)+1, a.Width, a.Height)
	}
	a.Write(0, 0, faint.Text(count(len(v.Players), "player")))
	if v.Phase != session.Waiting {
		a.Right(0, faint.Text("score"))
	}
	shown := v.Players
	if room := a.Height - 1; len(shown) > room {
		shown = slices.Clone(shown[:max(0, room-1)])
		if i := slices.IndexFunc(v.Players, isSeat(v.Self)); i >= len(shown) && len(shown) > 0 {
			shown[len(shown)-1] = v.Players[i]
		}
		a.Right(room, faint.Text(fmt.Sprintf("and %d more", len(v.Players)-len(shown))))
	}
	for i, p := range shown {
		playerRow(a.Part(0, 1+i, a.Width, 1), v, p)
	}
}

func isSeat(seat session.Seat) func(session.Player) bool {
	return func(p session.Player) bool { return p.Seat == seat }
}

func teamRow(a canvas.Area, y int, team session.TeamScore) {
	hue := teamHue(team.Team)
	a.Write(0, y, hue.Filled().Text(" "+label.TeamMark(team.Team)+" "), hue.Bold().Text(" "+label.Team(team.Team)))
	a.Right(y, hue.Bold().Text(strconv.Itoa(team.Score)))
}

func playerRow(a canvas.Area, v *session.View, p session.Player) {
	glyph, name := runnerStyle(v, p).Text(cmp.Or(label.TeamMark(p.Team), "•")), plain
	var note canvas.Span
	switch {
	case p.Seat == v.Self:
		glyph, name = you.Text(cmp.Or(label.TeamMark(p.Team), "›")), canvas.Self.Bold()
	case p.Stale:
		name, note = canvas.Stale.Plain(), canvas.Stale.Plain().Text(" away")
	}
	if slices.ContainsFunc(v.Flashes, func(f session.Flash) bool { return f.By == p.Seat }) {
		note = warning.Text(" +1")
	}
	x, score := 0, name.Text("")
	if v.Phase != session.Waiting {
		digits := max(2, len(strconv.Itoa(len(v.Players))))
		if x = digits + 1; p.Score > 0 {
			a.Write(0, 0, faint.Text(fmt.Sprintf("%*d", digits, p.Rank)))
		}
		score.Text = " " + strconv.Itoa(p.Score)
	}
	x = a.Write(x, 0, glyph) + 1
	end := a.Right(0, note, score)
	a.Write(x, 0, name.Text(canvas.Cut(p.Name, end-x)))
}
