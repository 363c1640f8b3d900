package session

import (
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/tally"
)

const (
	// refereeGrace is how long an absent referee keeps the controls.
	refereeGrace = 10 * time.Second
	// boardGrace is how long an absent player stays on the board.
	boardGrace = 30 * time.Second
)

// A world is the game as every peer holds it: all that it takes to become host.
// The host changes it directly, and the others by the updates that it sends.
type world struct {
	title    string
	botSeed  []byte
	settings Settings
	round    round
	board    *maps.Map
	seats    seats
	runners  []protocol.Runner // by place, from 0
	flock    []*bird
	tally    tally.Tally

	packedBoard, packedCustom packedMap
}

// A bird is a living pigeon.
type bird struct {
	id   tally.Pigeon
	plan pigeon.Plan
	// touchedUntil hides it on this screen, from a touch until the host's verdict.
	touchedUntil time.Duration

	cell        maps.Point // where it is during these play times:
	from, until time.Duration
}

// at is plan.At for a time that mostly moves on a little. Every tick asks about
// every pigeon, and this spares it a search of each plan.
func (b *bird) at(t time.Duration) maps.Point {
	if t < b.from || t >= b.until {
		moves := b.plan.Moves(t)
		b.cell, b.from, b.until = moves[0].Cell, t, t+pigeon.Reaction // a plan can change beyond that
		if len(moves) > 1 {
			b.until = min(b.until, moves[1].At)
		}
	}
	return b.cell
}

func (b *bird) number() uint32 { return uint32(b.id) }

func (w *world) bird(number uint32) *bird {
	if i := slices.IndexFunc(w.flock, func(b *bird) bool { return b.number() == number }); i >= 0 {
		return w.flock[i]
	}
	return nil
}

// dropCaught holds the rule that a pigeon in the tally is gone.
func (w *world) dropCaught() {
	scores := w.scores()
	w.flock = slices.DeleteFunc(w.flock, func(b *bird) bool { return scores.Caught(b.id) })
}

// scores returns the current round's tally, which is nil in the waiting room.
func (w *world) scores() *tally.Round { return w.tally.Round(tally.RoundID(w.round.ID)) }

// runner returns a seat's runner, or nil if it is not on the board.
func (w *world) runner(s *seat) *protocol.Runner {
	if s == nil || s.Place == 0 || int(s.Place) > len(w.runners) || !w.runners[s.Place-1].Placed {
		return nil
	}
	return &w.runners[s.Place-1]
}

// players counts those on the board.
func (w *world) players() (count int) {
	for _, s := range w.seats.all {
		if s.Place != 0 {
			count++
		}
	}
	return count
}

// referee returns who has the controls, or nil. Every peer works it out from the
// roster, so there is nothing to hand over when the host changes.
func (w *world) referee(status peer.Status) *seat {
	for _, m := range status.Members {
		if s := w.seats.find(m.Seat); s != nil && s.mayReferee() && within(refereeGrace, m, status.Now) {
			return s
		}
	}
	return nil
}

// within reports that a member is here, or has been silent for less than grace.
func within(grace time.Duration, m peer.Member, now time.Duration) bool {
	return m.Presence == peer.Here || m.Presence == peer.Silent && now-m.Since < grace
}

// arrival returns a seat's position in the order of arrival. Strangers come last.
func arrival(status peer.Status, id uint64) int {
	if i := slices.IndexFunc(status.Members, func(m peer.Member) bool { return uint64(m.Seat) == id }); i >= 0 {
		return i
	}
	return len(status.Members)
}

// frozen reports that a peer which is cut off is holding the round. A round that
// its player has started since is their own to play.
func (w *world) frozen(status peer.Status) bool {
	return status.Link == peer.CutOff && !w.round.Solo
}

// stranded reports that a round has been frozen for so long that the referee may
// give it up for a new one. Sooner, a key meant to pause it would do that.
func (w *world) stranded(status peer.Status) bool {
	if status.Hosting() {
		return w.frozen(status) && status.Silence >= refereeGrace
	}
	return w.frozen(status) && status.Host != 0 // the host is on this machine, and will decide
}
