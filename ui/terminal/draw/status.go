package draw

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

// header names the game and the map on the left, and the round on the right.
func header(a canvas.Area, self *view.Player, n Invitation) {
	v, l := n.View, a.Language()
	state := canvas.Line{faint.Text("  " + phrase.Round(l, v.Round, v.Settings.Rounds) + "  ")}
	switch v.Phase {
	case view.Waiting:
		state = canvas.Line{strong.Text("  " + l.T("Waiting room"))}
	case view.Countdown:
		state = append(state, strong.Text(l.T("get ready")))
	case view.Podium:
		state = append(state, strong.Text(l.T("[round] over")))
	default:
		state = append(state, clockHue(v).Bold().Text(clock(v)))
	}
	narrow := a.Width < minWidth+scoresWidth-2 // so there is no scoreboard
	join := canvas.Line{faint.Text("  " + l.T("[before an address] join") + " "), keyCap.Text(cmp.Or(n.Page, v.Address.String())), plain.Text(" ")}
	if n.Passcode != "" {
		passcode := canvas.Line{faint.Text(" " + l.T("passcode") + " "), keyCap.Text(n.Passcode), plain.Text(" ")}
		if slices.Concat(join, passcode, state).Width() > a.Width*2/3 {
			join = canvas.Line{keyCap.Text("  " + n.typed())}
		}
		join = append(join, passcode...)
	}
	switch waiting := v.Phase == view.Waiting; {
	case narrow && self != nil && !waiting:
		state = append(canvas.Line{canvas.Self.Bold().Text("  " + ownScore(l, v, self))}, state...)
	case !v.Address.IsValid():
	case narrow && waiting:
		state = join
	case !narrow && (self == nil || waiting):
		state = append(join, state...)
	}
	end := a.Right(0, state...)
	x := a.Write(0, 0, strong.Text(canvas.Cut(v.Title, end)))
	if mode := NextMode(v); mode != view.Classic && end-x > 8 {
		x = a.Write(x, 0, faint.Text(" · "), canvas.Accent.Plain().Text(canvas.Cut(l.T(view.Modes[mode].Text), end-x-3)))
	}
	if v.MapName != "" && end-x > 8 {
		a.Write(x, 0, faint.Text(canvas.Cut(" · "+v.MapName, end-x)))
	}
}

// NextMode returns the mode of this round, which in the waiting room can still change.
func NextMode(v *view.View) view.Mode {
	if v.Phase == view.Waiting {
		return v.Settings.Mode
	}
	return v.Mode
}

// ownScore stands in for the scoreboard.
func ownScore(l words.Language, v *view.View, self *view.Player) string {
	switch {
	case v.Goal.Target > 0:
		return l.T("%d of %d", v.Goal.Caught, v.Goal.Target)
	case v.Mode == view.Classic:
		return phrase.Pigeons(l, self.Score)
	}
	return phrase.Points(l, self.Score)
}

// clock returns the round's time. Time left is rounded up, so that 0:00 is the end.
func clock(v *view.View) string {
	seconds := int(v.Clock / time.Second)
	if !v.Endless {
		seconds = secondsLeft(v.Clock)
	}
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func secondsLeft(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

func clockHue(v *view.View) canvas.Hue {
	if !v.Endless && v.Clock <= 10*time.Second {
		return canvas.Gold
	}
	return canvas.Ink
}

// status returns what matters most now. Only a warning may cover a maze that is in play.
func (g *Game) status(l words.Language, width int) canvas.Span {
	v := &g.View
	line, coach := plain.Text(advice(l, v, g.self())), coaching(l, v, g.self())
	switch {
	case g.Message != "":
		return warning.Text(g.Message)
	case v.News.Kind == view.OrderRefused, v.News.Kind == view.SettingsOverruled, v.News.Kind == view.RoundOverruled:
		return warning.Text(l.Error(v.News.Wording()))
	case coach.Text != "" && !v.Frozen:
		line = coach
	case g.Waiting != "":
		line = warning.Text(g.Waiting)
	case g.Link:
		line = canvas.Accent.Plain().Text(linkFigures(l, v))
	case v.News.Kind != view.NoNotice:
		line = strong.Text(l.Error(v.News.Wording()))
	case g.Clashes > 0:
		line = warning.Text(l.T("Two devices ask for one name. Press o to settle it."))
	case InCharge(v) && !v.Frozen && alert(l, v) != "":
		line = warning.Text(alert(l, v))
	}
	if v.Phase == view.Play || v.Phase == view.Countdown {
		line.Text = canvas.Cut(line.Text, width)
	}
	return line
}

// alert returns what waits for the referee, or "". It quotes no pupil's words,
// since it may be on the projector.
func alert(l words.Language, v *view.View) string {
	switch {
	case v.Unreachable:
		return l.T("%s Press n to see what to do.", phrase.Unreachable)
	case slices.ContainsFunc(v.Seats, HeldBack):
		return l.T("A name is held back, in case it is rude. Press / to look.")
	case len(v.Offers) > 0:
		return l.N(len(v.Offers), "%d maze on offer. Press o to look.", "%d mazes on offer. Press o to look.", len(v.Offers))
	case len(v.Requests) > 0:
		return l.T("A browser asks for the controls. Press o to answer.")
	case v.Phase == view.Waiting, v.Phase == view.Podium && !v.Lesson.Final:
		return phrase.TooSmall(l, v)
	}
	return ""
}

func linkFigures(l words.Language, v *view.View) string {
	if v.Host == "" {
		return l.T("No host for the moment")
	}
	return l.T("Round trip %.1f ms · loss %.0f%% · host %s at %v",
		v.RoundTrip.Seconds()*1000, v.Loss*100, canvas.Cut(v.Host, 16), v.Address)
}

// advice says what to do now, or what happens next.
func advice(l words.Language, v *view.View, self *view.Player) string {
	switch {
	case v.Frozen && v.Refereeing:
		return l.T("No other machine answers. Wait for the network, or press p for a new round.")
	case v.Frozen:
		return l.T("No other machine answers. The round is held until one does.")
	case v.Unlisted:
		return l.T("Press r to pick your name from the class list.")
	case v.Phase != view.Waiting && v.Phase != view.Podium:
		return task(l, v, self)
	case v.StandingIn:
		return l.T("You stand in while the referee is away. Press p to start the round.")
	case v.Refereeing && v.Lesson.Final:
		return l.T("That was the last round. Press f to save the results, or p to play on.")
	case v.Lesson.Final:
		return l.T("That was the last round. Press t to see everyone's total.")
	case OffersBots(v):
		return l.T("Nobody else is here yet. Press b to add bots, then p to start.")
	case v.Refereeing && v.Phase == view.Podium:
		return l.T("Press p for the next round.")
	case v.Refereeing:
		return l.T("You are the referee. Press p to start when everyone is in.")
	case v.Referee == "":
		return l.T("The first person to join will be the referee.")
	}
	return l.T("Waiting for %s to start the round.", canvas.Cut(v.Referee, 24))
}

// task says what a player's part is in a round. Latecomers have missed the countdown.
func task(l words.Language, v *view.View, self *view.Player) string {
	switch {
	case self != nil && self.Carrying:
		return l.T("You have a pigeon! Take it to your loft, %s", loftGlyph)
	case self != nil && self.Fleeing:
		return l.T("You are a pigeon! Stay free to score.")
	case v.Quiz.Asked > 0 && v.Quiz.Asked <= coachedAnswers:
		return l.T("Answer several in a row to fill up, then run.")
	case self != nil && self.Score == 0:
	case v.Quiz.Asked > 0, v.Mode == view.Classic:
		return ""
	}
	return l.T(view.Modes[v.Mode].About)
}

// footer shows a status in place of the keys, unless that is empty.
func (g *Game) footer(a canvas.Area, status canvas.Span) {
	x := 0
	if g.View.Lag || g.View.Stalled {
		x = a.Write(0, 0, canvas.Style{Hue: canvas.Stale, Filled: true, Bold: true}.Text(" "+a.T("LAG")+" ")) + 2
	}
	if status.Text != "" {
		a.Write(x, 0, status.Style.Text(canvas.Cut(status.Text, a.Width-x)))
		return
	}
	a.Write(x, 0, hints(a, a.Width-x, g.keys(a)...)...)
}

// keys returns the keys that are of use now, the most useful first.
func (g *Game) keys(a canvas.Area) []Hint {
	v := &g.View
	var all []Hint
	if isAsked(v, g.self()) {
		all = append(all, Hint{"1-4", "[verb] answer"})
	}
	if g.self() != nil && v.Phase != view.Podium {
		all = append(all, Hint{"wasd", "run"})
		if v.Phase == view.Play {
			all = append(all, Hint{a.T("[key] space"), "stop"})
		}
	}
	if v.Refereeing {
		if order := NextOrder(v); order != "" {
			all = append(all, Hint{"p", verbs[order]})
		}
		if OffersBots(v) {
			all = append(all, Hint{"b", "bots"})
		}
		all = append(all, Hint{"m", "menu"})
		if InCharge(v) && g.self() == nil {
			all = append(all, Hint{"/", "find"})
		}
		if v.Phase == view.Waiting && g.Page != "" {
			all = append(all, Hint{"j", "QR code"})
		}
	}
	if v.Phase == view.Podium {
		all = append(all, Hint{"f", "save results"}, Hint{"t", "totals"})
	}
	return append(all, Hint{"?", "help"}, Hint{"r", "rename"}, Hint{"i", "[network] link"}, Hint{"x", "leave"})
}
