package session

import (
	"math"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/judge"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

// unattendedPodium is how long the podium shows in a game with no referee,
// before the next round starts by itself.
const unattendedPodium = 10 * time.Second

// runRound is the host's work on the round in one tick.
func (a *authority) runRound() {
	now, r := a.status.Now, a.round
	if r.Solo && a.status.Link != peer.CutOff {
		a.round.Solo = false
		a.touchRound()
	}
	switch {
	case a.startAsked:
		a.startAsked = false
		a.startRound()
	case a.frozen(a.status):
		a.judged = r.playTime(now) // what is touched meanwhile counts for nothing
	case r.Status == protocol.Over:
		if now-r.Stopped >= unattendedPodium && a.players() > 0 && a.referee(a.status) == nil {
			a.startRound()
		}
	case r.underWay() && now >= r.Start:
		a.judgeCatches()
		if r.Length > 0 && a.judged >= r.Length || a.scores().Points() >= tally.MaxCatches {
			a.endRound()
		} else if r.Status == protocol.Running {
			a.flyPigeons()
		}
	}
}

// pickMap returns the map that the settings ask for.
func (a *authority) pickMap() (m *maps.Map, name string) {
	s := a.settings
	if s.Custom != nil {
		return s.Custom, s.Map
	}
	if named, ok := maps.Named(s.Map); ok {
		return named, s.Map
	}
	players := max(a.players(), s.Bots) // the bots may be still on their way
	if s.Map == RandomMap {
		return maps.Random(players, a.rng.Uint64()), RandomMap
	}
	return maps.ForPlayers(players, a.rng.Uint64())
}

// setStage begins a round, or the waiting room, on a newly picked map.
func (a *authority) setStage(next protocol.Round) {
	next.Stage = a.round.Stage + 1 + uint16(a.rng.IntN(math.MaxUint16-1))
	next.Speed, next.Length = uint8(a.settings.Speed), a.settings.Round
	a.board, next.MapName = a.pickMap()
	a.round, a.runners, a.flock, a.planner = round{next}, nil, nil, nil
	a.judged, a.judgeFrom, a.nextFlap = 0, 0, 0
	a.news.Map, a.news.Awards, a.news.Pigeons, a.news.Tails = a.encodeBoard(), nil, nil, nil
	a.touchRound()
	for _, s := range a.seats.all {
		if s.Place != 0 {
			a.drop(s)
		}
	}
}

func (a *authority) startRound() {
	if a.round.underWay() {
		a.endRound()
	}
	number := 1
	if rounds := a.tally.Rounds(); len(rounds) > 0 {
		number = rounds[len(rounds)-1].Number + 1
	}
	a.setStage(protocol.Round{
		ID: a.rng.Uint64(), Number: min(number, tally.MaxNumber), Status: protocol.Running,
		Start: a.status.Now + countdown, Solo: a.status.Link == peer.CutOff,
	})
	a.noteRound(0)
	a.tally.Prune(tally.RoundID(a.round.ID))
}

// noteRound enters the round in the tally, as lasting until a game time at least.
func (a *authority) noteRound(until time.Duration) *tally.Round {
	r := a.round
	scores := a.tally.Open(tally.Heading{
		ID: tally.RoundID(r.ID), Number: r.Number, Map: r.MapName, Solo: r.Solo,
		Over: r.Status == protocol.Over, Ended: until.Truncate(time.Millisecond),
	})
	a.newPoints.Open(scores.Heading)
	a.dirty = true
	return scores
}

func (a *authority) endRound() {
	if a.round.Status == protocol.Running {
		a.round.Stopped = a.status.Now
	}
	a.round.Status, a.flock = protocol.Over, nil
	a.news.Pigeons, a.news.Tails = nil, nil
	a.noteRound(a.status.Now)
	a.touchRound()
}

func (a *authority) pause() {
	a.round.Status, a.round.Stopped = protocol.Paused, a.status.Now
	a.touchRound()
}

func (a *authority) resume() {
	a.round.Status = protocol.Running
	a.round.Start += max(a.status.Now-a.round.Stopped, 0)
	a.touchRound()
}

// judgedUntil returns the play time up to which every step should be in by now.
func (a *authority) judgedUntil() time.Duration {
	return a.round.playTime(a.status.Now - judge.RewindLimit)
}
