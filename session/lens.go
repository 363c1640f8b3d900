package session

import (
	"cmp"
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/run"
	"maze/session/internal/tally"
)

const (
	// touchFor is how long a touched pigeon stays hidden if no point follows.
	touchFor = 500 * time.Millisecond
	// wishFor is how long a referee sees their own settings ahead of the host's.
	wishFor    = time.Second
	maxFlashes = 2 * MaxPigeons
)

// A lens is what it takes to show the world smoothly: this peer's own business,
// of which nothing is sent.
type lens struct {
	stirred   bool // something has changed since stirredAt
	stirredAt time.Duration
	unheard   bool // the world has news of runners that rivals have not had

	stage   uint16
	rivals  map[*seat]*run.Rival
	flashes []flash
	notices notices
	results resultCache

	wish      Settings
	wishUntil time.Duration
}

type flash struct {
	Flash
	pigeon uint32
	began  time.Duration
}

func (g *game) showTouch(b *bird, cell maps.Point) {
	if now := g.status.Now; now >= b.touchedUntil && g.round.Status == protocol.Running {
		b.touchedUntil = now + touchFor
		g.addFlash(flash{Flash: Flash{At: cell}, pigeon: b.number(), began: now})
	}
}

func (g *game) showAwards(awards []protocol.Award) {
	for _, a := range awards {
		cell, ok := protocol.CellAt(g.board, a.Cell)
		if i := slices.IndexFunc(g.seats.all, func(s *seat) bool { return s.Place == a.Place }); ok && i >= 0 {
			g.addFlash(flash{Flash: Flash{At: cell, By: Seat(g.seats.all[i].ID)}, pigeon: a.Pigeon, began: g.status.Now})
		}
	}
}

// addFlash replaces any earlier flash of the same pigeon.
func (g *game) addFlash(f flash) {
	l := &g.lens
	l.flashes = slices.DeleteFunc(l.flashes, func(old flash) bool { return old.pigeon == f.pigeon || f.began-old.began > FlashTime })
	if len(l.flashes) < maxFlashes {
		l.flashes = append(l.flashes, f)
	}
}

// view returns what this participant sees at the moment of status.
func (g *game) view(status peer.Status) View {
	g.status = status
	now, frozen := status.Now, g.frozen(status)
	v := View{
		Time: now, Title: g.title, Address: status.Address, Self: Seat(status.Self),
		Host: nameOf(g.seats.find(status.Host)), Name: nameOf(g.self()),
		Settings: g.settings, Round: g.round.Number, Phase: g.round.phase(now), Clock: g.round.clock(now),
		Endless: g.round.Length == 0, Map: g.board, MapName: g.round.MapName,
		RoundTrip: status.RoundTrip, Loss: status.Loss,
	}
	// A client whose host is on this machine hears it well, and takes its word.
	v.Lag = status.Link == peer.Lagging || frozen && (status.Silence >= peer.LagAfter || !status.Hosting() && status.Host != 0)
	if v.Frozen = g.stranded(status); frozen && v.Lag && v.Phase == Play {
		v.Clock = g.round.clock(max(now-status.Silence+peer.LagAfter, g.round.Start))
	}
	referee := g.referee(status)
	v.Referee, v.Refereeing = nameOf(referee), referee != nil && referee == g.self()
	if now < g.lens.wishUntil {
		v.Settings = g.lens.wish
	}
	g.viewSeats(&v)
	g.showRivalsTouches(&v)
	v.Pigeons, v.Teams, v.Results = g.pigeons(nil), g.teamScores(), g.results()
	for _, f := range g.lens.flashes {
		if f.Age = now - f.began; f.Age >= 0 && f.Age < FlashTime {
			v.Flashes = append(v.Flashes, f.Flash)
		}
	}
	v.Notice = g.lens.notices.update(status, referee, g.self(), v.Host)
	return v
}

func nameOf(s *seat) string {
	if s == nil {
		return ""
	}
	return s.Name
}

func (g *game) viewSeats(v *View) {
	l, scores := &g.lens, g.scores()
	if l.rivals == nil || l.stage != g.round.Stage || len(l.rivals) > protocol.MaxPlaces {
		l.rivals, l.stage = map[*seat]*run.Rival{}, g.round.Stage
	}
	v.Players = make([]Player, 0, len(g.runners))
	for _, m := range g.status.Members {
		s := g.seats.find(m.Seat)
		r := g.runner(s)
		if r == nil {
			if delete(l.rivals, s); s != nil && !s.runs() && !s.removed() && m.Presence == peer.Here {
				v.Spectators = append(v.Spectators, Spectator{Seat: Seat(s.ID), Name: s.Name})
			}
			continue
		}
		p := Player{
			Seat: Seat(s.ID), Name: s.Name, At: r.At, Team: Team(s.Team), Bot: s.role() == Botting,
			Score: scores.Entry(tally.Seat(s.ID)).Score(),
		}
		if m.Seat != g.status.Self {
			p.Stale = v.Lag || m.Presence != peer.Here
			p.At = g.rivalAt(s, r)
		} else if at, ok := g.pilot.runner.At(); ok && g.pilot.stage == g.round.Stage {
			p.At = at
		}
		v.Players = append(v.Players, p)
	}
	l.unheard = false
	slices.SortStableFunc(v.Players, func(a, b Player) int { return cmp.Compare(b.Score, a.Score) })
	var ranks ranker
	for i := range v.Players {
		v.Players[i].Rank = ranks.next(v.Players[i].Score)
	}
}

// rivalAt returns where to draw another's runner.
func (g *game) rivalAt(s *seat, r *protocol.Runner) maps.Point {
	now, rival := g.status.Now, g.lens.rivals[s]
	if rival == nil {
		rival = &run.Rival{}
		rival.Place(now, r.At)
		g.lens.rivals[s] = rival
	}
	if !g.round.allowsStep(now, 0) {
		rival.Hear(now, r.At, maps.None)
	} else if g.lens.unheard {
		rival.Hear(g.heardAt, r.At, r.Heading)
	}
	return rival.At(now, g.board, g.round.pace())
}

// showRivalsTouches shows a touch wherever a rival is drawn on a pigeon, unless
// where it is drawn is a guess.
func (g *game) showRivalsTouches(v *View) {
	if v.Phase != Play || v.Time-g.heardAt > touchFor/2 {
		return
	}
	for _, b := range g.flock {
		cell := b.at(g.round.playTime(v.Time))
		if slices.ContainsFunc(v.Players, func(p Player) bool { return p.At == cell && !p.Stale && p.Seat != v.Self }) {
			g.showTouch(b, cell)
		}
	}
}

func (g *game) teamScores() []TeamScore {
	teams := make([]TeamScore, g.settings.Teams)
	for i := range teams {
		teams[i].Team = Team(i + 1)
	}
	if scores := g.scores(); scores != nil {
		for _, e := range scores.Entries() {
			if e.Team != 0 && int(e.Team) <= len(teams) {
				teams[e.Team-1].Score += e.Score()
			}
		}
	}
	slices.SortStableFunc(teams, func(a, b TeamScore) int { return cmp.Compare(b.Score, a.Score) })
	return teams
}
