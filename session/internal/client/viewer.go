package client

import (
	"cmp"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/internal/run"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// lagAfter is the silence at which a link shows as lagging.
	lagAfter = time.Second
	// wishFor is how long a referee sees their own settings ahead of the host's.
	wishFor = time.Second
)

// A Viewer builds one participant's view. It holds what it takes to show the game
// smoothly, of which nothing is sent, and nothing reaches the rules or the Player.
type Viewer struct {
	game   *state.State
	player *Player

	stage   uint16
	rivals  map[view.Seat]*run.Rival
	heardAt time.Duration // game time of the newest runners
	unseen  bool          // the rivals have yet to be given those

	rivalTouches touches
	catches      []catch
	notices      notices
	results      results
	tables       tables
	papers       map[view.Seat]paper
	classwork    classwork

	wish      view.Settings
	wishUntil time.Duration
}

// A catch is a point that the host has just awarded.
type catch struct {
	state.PigeonCaught
	at time.Duration
}

// NewViewer returns a viewer of a game and a player.
func NewViewer(game *state.State, player *Player) *Viewer { return &Viewer{game: game, player: player} }

// Heard notes that the game has the newest word on the runners.
func (w *Viewer) Heard(now time.Duration) { w.heardAt, w.unseen = now, true }

// Observe takes note of the events of one tick or update.
func (w *Viewer) Observe(at state.Moment, events []state.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case state.PigeonCaught:
			w.catches = slices.DeleteFunc(w.catches, func(old catch) bool { return old.Pigeon == e.Pigeon || at.Now-old.at > view.FlashTime })
			if len(w.catches) < 2*view.MaxPigeons {
				w.catches = append(w.catches, catch{e, at.Now})
			}
		case state.OrderRefused:
			if e.Seat == at.Self {
				w.wishUntil = 0
				w.notices.insist(at.Now, view.Notice{Kind: view.OrderRefused, Name: w.game.Seat(e.About).Name, Denial: e.Denial})
			}
		case state.Loaded:
			w.unseen, w.wishUntil = true, 0
		}
	}
}

// Wish shows settings that have been sent to the host at once, so that a second
// key press builds on the first.
func (w *Viewer) Wish(now time.Duration, settings view.Settings) {
	w.wish, w.wishUntil = settings, now+wishFor
}

// Settings returns the game's, or those just wished for.
func (w *Viewer) Settings(now time.Duration) view.Settings {
	if now < w.wishUntil {
		return w.wish
	}
	return w.game.Settings()
}

// View returns what the participant sees at a moment.
func (w *Viewer) View(at state.Moment) view.View {
	g, now := w.game, at.Now
	round, referee, frozen := g.Round(), rules.Referee(g, at), rules.Frozen(g, at)
	own := PositionOf(g, at, at.Self)
	v := view.View{
		Time: now, Title: g.Title(), Host: g.Seat(at.Host).Name, Referee: referee.Name,
		Self: at.Self, Name: g.Seat(at.Self).Name, Refereeing: own.Refereeing, StandingIn: own.StandingIn,
		Unlisted: own.Unlisted, NameChosen: own.NameChosen,
		Founder: g.Seat(at.Self).Founder || len(g.Ownership().Key) == 0 && g.Ownership().Keeper == at.Self,
		Owning:  g.Seat(at.Self).Owner, OwnerHere: at.Host != 0 && g.Keeper() != 0, HasClass: g.Roll().HasClass,
		Settings: w.Settings(now), Round: round.Number, Phase: round.Phase(now), Clock: round.Clock(now),
		Endless: round.Length == 0, Map: g.Map(), MapName: round.MapName,
		Mode: round.Mode, Held: round.Held, Frozen: rules.Stranded(g, at),
		// A client whose host is on this machine hears it well, and takes its word.
		Lag:  at.Lagging || frozen && (at.Silence >= lagAfter || !at.Hosting() && at.Host != 0),
		News: w.notices.update(g, at, referee),
	}
	if frozen && v.Lag && v.Phase == view.Play {
		v.Clock = round.Clock(max(now-at.Silence+lagAfter, round.Start))
	}
	if round.Goal > 0 {
		v.Goal = view.Goal{Target: round.Goal, Caught: g.Scores().Pigeons()}
	}
	w.showTables(&v)
	w.showSeats(&v)
	w.showPigeons(&v)
	w.showClasswork(&v)
	v.Quiz = w.QuizOf(at.Self, now)
	return v
}

func (w *Viewer) showSeats(v *view.View) {
	g := w.game
	if w.rivals == nil || w.stage != g.Round().Stage || len(w.rivals) > state.MaxPlaces {
		w.rivals, w.stage, w.rivalTouches = map[view.Seat]*run.Rival{}, g.Round().Stage, nil
	}
	v.Players = make([]view.Player, 0, len(g.Runners()))
	for _, m := range g.Roster() {
		seat, runner := g.Seat(m.Seat), g.Runner(m.Seat)
		if !runner.Placed {
			if delete(w.rivals, m.Seat); seat.Active() && seat.Place == 0 && m.Presence == state.Here {
				v.Spectators = append(v.Spectators, view.Spectator{Seat: seat.ID, Name: seat.Name})
			}
			continue
		}
		p := view.Player{
			Seat: seat.ID, Name: seat.Name, At: runner.At, Team: seat.Team, Bot: seat.Role == view.Botting, Crashed: seat.Report.Crashed,
			Pace: rules.PaceOf(g, seat.ID, v.Time),
		}
		w.tables.score(&p, g)
		w.showEnergy(&p, runner, m.Seat == v.Self)
		if hold, holding := g.Hold(seat.ID); holding {
			p.Carrying, p.Fleeing, p.Safe = hold.Pigeon != 0, hold.Pigeon == 0, rules.Safe(g, hold, g.Round().PlayTime(v.Time))
		}
		if m.Seat != v.Self {
			p.At, p.Stale = w.rivalAt(v.Time, m.Seat, runner), v.Lag || m.Presence != state.Here
		} else if cell, ok := w.player.Prediction.At(); ok && w.player.stage == w.stage {
			p.At = cell
		}
		v.Players = append(v.Players, p)
	}
	w.unseen = false
	slices.SortStableFunc(v.Players, func(a, b view.Player) int { return cmp.Compare(b.Score, a.Score) })
}

// rivalAt returns where to draw another's runner.
func (w *Viewer) rivalAt(now time.Duration, seat view.Seat, runner state.Runner) maps.Point {
	rival, round := w.rivals[seat], w.game.Round()
	if rival == nil {
		rival = &run.Rival{}
		rival.Place(now, runner.At)
		w.rivals[seat] = rival
	}
	if !round.AllowsStep(now, 0) {
		rival.Hear(now, runner.At, maps.None)
	} else if w.unseen {
		rival.Hear(w.heardAt, runner.At, runner.Heading)
	}
	return rival.At(now, w.game.Map(), round.Pace())
}

// showPigeons hides a pigeon behind a flash from when any runner is drawn on it,
// unless where that is drawn is a guess.
func (w *Viewer) showPigeons(v *view.View) {
	if v.Phase == view.Play && v.Time-w.heardAt <= touchFor/2 {
		for _, pigeon := range w.game.Pigeons() {
			cell := pigeon.Plan.At(w.game.Round().PlayTime(v.Time))
			onIt := func(p view.Player) bool { return p.At == cell && !p.Stale && !p.Carrying && p.Seat != v.Self }
			if !w.player.touches.hide(pigeon.ID.Number(), v.Time) && slices.ContainsFunc(v.Players, onIt) {
				w.rivalTouches.add(touch{pigeon: pigeon.ID.Number(), cell: cell, at: v.Time})
			}
		}
	}
	all := slices.Concat(w.player.touches, w.rivalTouches)
	v.Pigeons = all.appendVisible(nil, w.game, &flock{}, v.Time)

	var flashed []uint32
	flash := func(pigeon uint32, f view.Flash) {
		if f.Age >= 0 && f.Age < view.FlashTime && !slices.Contains(flashed, pigeon) {
			v.Flashes, flashed = append(v.Flashes, f), append(flashed, pigeon)
		}
	}
	for _, c := range w.catches {
		flash(c.Pigeon, view.Flash{At: c.Cell, By: c.Seat, Age: v.Time - c.at})
	}
	for _, t := range all {
		flash(t.pigeon, view.Flash{At: t.cell, Age: v.Time - t.at})
	}
}
