package session

import (
	"slices"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/flood"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/run"
	"maze/session/internal/tally"
)

const (
	// stepSlack lets a step stand that was taken before its runner could have
	// heard of a pause or the end of the round. It catches nothing.
	stepSlack = 400 * time.Millisecond
	// silenceLimit is how far back a new host judges the steps that it missed.
	silenceLimit = 3500 * time.Millisecond
	// gatherFor is how long a new host waits for those steps before it judges.
	gatherFor = 300 * time.Millisecond
	// maxCatchUp bounds the steps that a host takes on trust, having missed them.
	// After more than shortCatchUp, a runner catches nothing for pounceGuard.
	maxCatchUp   = 64
	shortCatchUp = 4
	pounceGuard  = 500 * time.Millisecond
)

// The authority is the host's part of the game. Nothing in it needs to survive a
// migration: the next host builds its own from the world.
type authority struct {
	*game
	tracks    map[*seat]*track
	planner   *pigeon.Planner
	search    flood.Field
	lastField field // kept for its memory

	judged    time.Duration // play time up to which catches are decided
	judgeFrom time.Duration // game time before which nothing is
	nextFlap  time.Duration
	hatched   uint32

	members   []peer.Member // as of the last look at the roster
	nextSweep time.Duration
	outcastAt time.Duration // when this host, having been removed, leaves

	// What clients have yet to be told:
	news       protocol.Update
	newSeats   []*seat
	newPoints  tally.Tally
	newRunners bool
	dirty      bool
}

// A track is what the host knows of one runner's past.
type track struct {
	trail    judge.Trail
	pace     run.Pace
	lastStep time.Duration // game time
	// adrift is set while the runner may be somewhere else, by steps that went to
	// another host: from when it connects until its first step.
	adrift bool
}

func newAuthority(g *game) *authority { return &authority{game: g, tracks: map[*seat]*track{}} }

// takeOver picks the game up from when the last host was last heard, so that
// catches made in the silence count.
func (a *authority) takeOver() {
	now := a.status.Now
	since := min(max(a.heardAt, now-silenceLimit), now)
	a.judged, a.judgeFrom = a.round.playTime(since), now+gatherFor
	for _, s := range a.seats.all {
		if r := a.runner(s); r != nil {
			a.startTrack(s, r.At, since)
			a.tracks[s].adrift = true
		}
	}
	for _, b := range a.flock {
		a.hatched = max(a.hatched, b.number())
	}
	if a.round.underWay() {
		a.noteRound(0) // the last host should have, but nothing here rests on that
	}
}

func (a *authority) startTrack(s *seat, at maps.Point, since time.Duration) {
	t := &track{lastStep: since - silenceLimit}
	t.trail.Reset(a.round.playTime(since), at)
	a.tracks[s] = t
}

func (a *authority) tick(out peer.Outbox) {
	// The roster is replaced whenever it changes, so its address shows a change.
	if a.dirty || len(a.members) != len(a.status.Members) || &a.members[0] != &a.status.Members[0] || a.status.Now >= a.nextSweep {
		a.members, a.nextSweep = a.status.Members, a.status.Now+time.Second/4
		a.sweepSeats(out)
	}
	a.runRound()
	a.publish(out)
}

// step checks one step against the walls and the pace, and takes it.
func (a *authority) step(s *seat, at time.Duration, step protocol.Step) {
	r, t := a.runner(s), a.tracks[s]
	if r == nil || t == nil || step.Stage != a.round.Stage {
		return
	}
	moving := step.Direction != maps.None
	if moving && (!a.round.allowsStep(at, stepSlack) || !t.pace.Allow(max(a.status.Now, at), at, a.round.pace())) {
		return
	}
	from := r.At
	if step.From != from && a.catchesUp(t, from, step.From, at) {
		// A long way unseen must not be a way to pounce.
		if from.Distance(step.From) > shortCatchUp {
			t.trail.Add(a.round.playTime(at)+pounceGuard, step.From)
		}
		from = step.From
	}
	t.adrift = false
	to, _ := run.Move(a.board, from, step.Direction)
	if to != r.At {
		t.trail.Add(a.round.playTime(at), to)
		t.lastStep = max(t.lastStep, at)
	}
	r.At, r.Heading = to, step.Heading
}

// catchesUp reports whether a runner could have got from the cell that the host
// knows to the one that it claims, by steps that went to another host.
func (a *authority) catchesUp(t *track, known, claimed maps.Point, at time.Duration) bool {
	reach := min(int((at-t.lastStep)/a.round.pace()), maxCatchUp)
	if !t.adrift || known.Distance(claimed) > reach {
		return false
	}
	a.search.Spread(a.board, reach, known)
	_, reached := a.search.Steps(claimed)
	return reached
}

// touchSeat marks a seat's record as changed.
func (a *authority) touchSeat(s *seat) {
	if !slices.Contains(a.newSeats, s) {
		a.newSeats = append(a.newSeats, s)
	}
	a.dirty = true
}

func (a *authority) touchRound() {
	a.news.Round, a.dirty = &a.round.Round, true
}

// publish sends clients what has changed in this tick, as one update.
func (a *authority) publish(out peer.Outbox) {
	if !a.dirty && a.news.Tails == nil {
		return
	}
	for _, s := range a.newSeats {
		a.news.Seats = append(a.news.Seats, s.Seat)
	}
	if a.news.Tally = a.newPoints.Pack(); a.newRunners {
		a.news.Runners = a.state()
	}
	out.Update(packed.CBOR(&a.news))
	a.lens.stirred = true
	a.news, a.newSeats, a.newPoints, a.newRunners, a.dirty = protocol.Update{}, nil, tally.Tally{}, false, false
}
