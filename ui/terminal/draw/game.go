package draw

import (
	"slices"

	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// A Game is a view of a game, with what only this screen knows.
type Game struct {
	View    view.View
	Message string       // an answer to a key, or a warning; it goes before any other status
	Link    bool         // show the link's figures
	Page    string       // the address for browsers, or ""
	SavedTo string       // the file that holds every finished round, or ""
	Waiting string       // what keeps this seat from its pupil, or ""
	Asked   *view.Prompt // the latest question that was open, or nil

	// Only the owner has these.
	Passcode string
	Missing  []string // real names, which are not drawn beside made-up ones
	Clashes  int
}

const (
	stageWidth     = 58 // the maze's share of 80x24
	stageHeight    = 21
	scoresWidth    = 20
	widestScores   = 34
	narrowestStage = 23 // what a QR code leaves of the projector's waiting room at 80x24
)

// Draw draws the player's screen, or the projector's for a seat with no runner.
func (g *Game) Draw(a canvas.Area, camera *Camera) {
	self := g.self()
	header(a.Part(1, 0, a.Width-2, 1), self, g.invitation())
	status, footer := g.status(a.Language(), a.Width-2), a.Part(1, a.Height-1, a.Width-2, 1)
	if isAsked(&g.View, self) { // the question has the status's row, and the status has the keys'
		rows := g.question(a.Part(1, 1, a.Width-2, a.Height-2), self, camera)
		g.body(a.Part(0, 1, a.Width, a.Height-2-rows), self, camera)
		g.footer(footer, status)
		return
	}
	g.body(a.Part(0, 1, a.Width, a.Height-3), self, camera)
	statusLine(a.Part(1, 0, a.Width-2, a.Height-1), status)
	g.footer(footer, canvas.Span{})
}

func (g *Game) body(body canvas.Area, self *view.Player, camera *Camera) {
	v := &g.View
	if v.Map == nil {
		body.Centre(body.Height/2, faint.Text(body.T("Fetching the map…")))
		return
	}
	scores := newScoreboard(body, v)
	if v.Phase == view.Podium {
		g.ending(body, scores)
		return
	}
	invitation, rows := g.invitation(), append(scores.live(), g.missingRows(body.Language())...)
	waiting, width := v.Phase == view.Waiting, body.Width
	if waiting && self == nil {
		body = invitation.around(warmUp(body, v))
	} else if waiting {
		body = invitation.beside(body, stageWidth)
	}
	stage, side, s := body, body.Part(0, 0, 0, 0), scalerFor(self)(v.Map, body.Width, body.Height)
	if width >= minWidth+scoresWidth {
		stage, side, s = arrange(body, v, self, rows)
	}
	b := newBoard(stage, v, self, s, camera)
	b.marks = scores.marks
	b.draw()
	if self == nil {
		side = bigClock(side, v, rows)
	}
	if height := rows.draw(side); self == nil && !waiting {
		invitation.below(side.Part(0, height+1, side.Width, side.Height))
	}

	switch v.Phase {
	case view.Waiting:
		if self != nil { // over the outer wall, since a player's maze does not shrink
			headline(stage, modeRule(stage, v), 0)
			headline(stage, energyRule(stage, v), stage.Height-len(energyRule(stage, v)))
		}
	case view.Countdown:
		countdown(awayFromPlayer(stage, b), v)
	case view.Paused:
		pause(awayFromPlayer(stage, b), v)
	default:
	}
}

func (g *Game) invitation() Invitation { return Invitation{&g.View, g.Page, g.Passcode} }

// missingRows lists those who have yet to come. Beside made-up names it only counts them,
// since a name that goes as an alias comes would give the alias away.
func (g *Game) missingRows(l words.Language) table {
	if g.View.Phase != view.Waiting || len(g.Missing) == 0 {
		return nil
	}
	rows := table{{}, heading(l.N(len(g.Missing), "%d missing", "%d missing", len(g.Missing)), "")}
	if g.View.Settings.MadeUpNames {
		return rows
	}
	for _, name := range g.Missing {
		rows = append(rows, tableRow{person: true, draw: heading("- "+name, "").draw})
	}
	return rows
}

func (g *Game) self() *view.Player { return selfIn(&g.View) }

func selfIn(v *view.View) *view.Player {
	if i := slices.IndexFunc(v.Players, isSeat(v.Self)); i >= 0 {
		return &v.Players[i]
	}
	return nil
}

func scalerFor(self *view.Player) scaler {
	if self == nil {
		return projectorScale
	}
	return playerScale
}

// arrange sets the maze and the scores side by side in the middle of body. A
// player's maze takes what it can use first, and the projector's makes way for names.
func arrange(body canvas.Area, v *view.View, self *view.Player, rows table) (stage, scores canvas.Area, s scale) {
	const margins, smallestMaze = 2, 18
	pick, height, least := scalerFor(self), body.Height, stageWidth
	switch {
	case self != nil:
		least = pick(v.Map, body.Width-scoresWidth-margins, body.Height).x.span(v.Map.Width())
	case v.Phase == view.Waiting:
		least = smallestMaze
	default:
		height -= clockHeight(body.Height)
	}
	columns := min(rows.columns(height), columnsIn(body.Width-margins-least))
	room := body.Width - widthOf(columns, scoresWidth) - margins
	s = pick(v.Map, room, body.Height)
	width := min(room, max(stageWidth, s.x.span(v.Map.Width())))
	spare := room - width
	gap := 1 + min(spare, 2)
	listWidth := min(widthOf(columns, widestScores), widthOf(columns, scoresWidth)+spare-gap+1)
	left := (body.Width - width - gap - listWidth) / 2
	listHeight := divideUp(len(rows), columns) + body.Height - height
	top := max(0, (body.Height-max(stageHeight, s.y.span(v.Map.Height()), listHeight))/2)
	return body.Part(left, 0, width, body.Height), body.Part(left+width+gap, top, listWidth, body.Height), s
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
