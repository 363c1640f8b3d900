package draw

import (
	"slices"

	"maze/session"
	"maze/ui/internal/canvas"
)

// A Game is a view of a game, with what only this screen knows.
type Game struct {
	View    session.View
	Message string // an answer to a key, or a warning; it goes before any other status
	Link    bool   // show the link's figures
	SavedTo string // the file that holds every finished round, or ""
}

const (
	stageWidth  = 58 // the maze's share of 80x24
	stageHeight = 21
	scoresWidth = 20
)

// Draw draws the player's screen, or the projector's for a seat with no runner.
func (g *Game) Draw(a canvas.Area, camera *Camera) {
	v, self := &g.View, g.self()
	header(a.Part(1, 0, a.Width-2, 1), v, self)
	g.body(a.Part(0, 1, a.Width, a.Height-3), self, camera)
	statusLine(a.Part(1, 0, a.Width-2, a.Height-1), g.status(a.Width-2))
	g.footer(a.Part(1, a.Height-1, a.Width-2, 1))
}

func (g *Game) body(body canvas.Area, self *session.Player, camera *Camera) {
	v := &g.View
	if v.Map == nil {
		body.Centre(body.Height/2, faint.Text("Fetching the map…"))
		return
	}
	pick := playerScale
	if self == nil {
		pick = projectorScale
		body = invitation(body, v)
	}
	stage, scores, s := arrange(body, v, pick)
	b := newBoard(stage, v, self, s, camera)
	b.draw()
	if self == nil {
		scores = bigClock(scores, v)
	}
	scoreboard(scores, v)

	switch v.Phase {
	case session.Countdown:
		countdown(awayFromPlayer(stage, b), v)
	case session.Paused:
		pause(awayFromPlayer(stage, b), v)
	case session.Podium:
		g.podium(stage)
	default:
	}
}

func (g *Game) self() *session.Player {
	if i := slices.IndexFunc(g.View.Players, isSeat(g.View.Self)); i >= 0 {
		return &g.View.Players[i]
	}
	return nil
}

// arrange sets the maze and the scores side by side in the middle of body. The
// maze takes what it can use first. A narrow window has no scores.
func arrange(body canvas.Area, v *session.View, pick scaler) (stage, scores canvas.Area, s scale) {
	const margins, widestScores = 2, 34
	room := body.Width - scoresWidth - margins
	if room < minWidth-margins {
		return body, body.Part(0, 0, 0, 0), pick(v.Map, body.Width, body.Height)
	}
	s = pick(v.Map, room, body.Height)
	width := min(room, max(stageWidth, s.x.span(v.Map.Width())))
	spare := room - width
	gap := 1 + min(spare, 2)
	scoresWidth := min(widestScores, scoresWidth+spare-gap+1)
	left := (body.Width - width - gap - scoresWidth) / 2
	top := max(0, (body.Height-max(stageHeight, s.y.span(v.Map.Height())))/2)
	return body.Part(left, 0, width, body.Height), body.Part(left+width+gap, top, scoresWidth, body.Height), s
}

// awayFromPlayer returns the half of the stage where a card will not hide the player.
func awayFromPlayer(stage canvas.Area, b board) canvas.Area {
	if b.self == nil {
		return stage
	}
	half := stage.Height/2 - 1
	if _, y := b.place(b.self.At); y < b.Height/2 {
		return stage.Part(0, stage.Height-half, stage.Width, half)
	}
	return stage.Part(0, 0, stage.Width, half)
}
