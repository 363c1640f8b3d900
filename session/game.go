package session

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
)

// A game is the maze as peer sees it. It touches no socket, clock or goroutine:
// it is given the time in each Tick, and its random numbers.
//
// It has three parts. Every peer holds the world; the host alone runs an
// authority that changes it; and the pilot and the lens are this participant's
// hands and eyes, the same on the host as on any client.
type game struct {
	world
	authority *authority // nil unless hosting
	pilot     pilot
	lens      lens

	rng    *rand.Rand
	status peer.Status // as of the last tick

	lastState  []byte
	heardAt    time.Duration // game time of the last state
	spare      []protocol.Runner
	startAsked bool
	reseated   bool // the host has changed some seats since the last tick
	decoded    int  // cells, since the last tick
	// ticked is called at the end of each tick, if set.
	ticked func()
}

var (
	_ peer.Game       = (*game)(nil)
	_ peer.Gatekeeper = (*game)(nil)
)

func newGame(config Config, rng *rand.Rand) *game {
	return &game{rng: rng, pilot: newPilot(config, rng)}
}

// found makes this the first copy of a new game.
func (g *game) found(setup Setup) {
	g.title, g.settings, g.startAsked = text.Clean(setup.Title, MaxTitle), setup.Settings, setup.Start
	g.settings.Map = text.Clean(g.settings.Map, MaxTitle)
	g.botSeed = packed.AppendFixed(nil, g.rng.Uint64(), g.rng.Uint64())
	g.authority = newAuthority(g)
	g.authority.setStage(protocol.Round{ID: g.rng.Uint64(), Number: 1})
}

func (g *game) self() *seat { return g.seats.find(g.status.Self) }

// Tick implements peer.Game.
func (g *game) Tick(status peer.Status, out peer.Outbox) {
	newReign := status.Reign != g.status.Reign
	promoted := status.Hosting() && (g.authority == nil || newReign)
	g.status, g.decoded, g.pilot.adrift = status, 0, g.pilot.adrift || newReign
	if g.reseated {
		g.reseated = false
		g.pruneSeats(status.Members)
	}
	if promoted {
		if g.authority == nil {
			g.authority = newAuthority(g)
		}
		g.authority.takeOver()
	}
	if g.authority != nil {
		g.authority.tick(out)
	}
	if status.Folding && (g.round.Status != protocol.Waiting || g.settings.Locked) {
		out.Settle()
	}
	g.drive(out)
	if !g.lively() {
		out.Doze()
	}
	if g.ticked != nil {
		g.ticked()
	}
}

// settleFor is how long rivals take to catch up, and flashes to fade, after
// something has moved.
const settleFor = FlashTime + 100*time.Millisecond

// lively reports that the view can change without any news.
func (g *game) lively() bool {
	if l := &g.lens; l.stirred {
		l.stirred, l.stirredAt = false, g.status.Now
	}
	return g.round.Status == protocol.Running || g.status.Host == 0 || g.status.Now-g.lens.stirredAt < settleFor
}

// Admit implements peer.Gatekeeper.
func (g *game) Admit(a peer.Applicant) *peer.Refusal { return g.authority.admit(a) }

// Apply implements peer.Game.
func (g *game) Apply(from peer.Seat, at time.Duration, command []byte) {
	s := g.seats.find(from)
	if s == nil || s.removed() {
		return
	}
	if step, ok := protocol.DecodeStep(command); ok {
		g.authority.step(s, at, step)
	} else if order, ok := protocol.DecodeOrder(command); ok {
		g.authority.obey(s, order)
	}
}

// State implements peer.Game.
func (g *game) State() []byte { return g.state() }

// Receive implements peer.Game.
func (g *game) Receive(state []byte, acked uint32) {
	runners, ok := protocol.UnpackState(g.spare[:0], g.round.Stage, g.board, state)
	if !ok {
		return // of a stage whose map is still on its way
	}
	if !bytes.Equal(state, g.lastState) {
		g.lastState, g.lens.stirred = state, true
	}
	g.runners, g.spare, g.heardAt = runners, g.runners, g.status.Now
	g.lens.unheard = true
	if own := g.runner(g.self()); own != nil {
		g.pilot.runner.Reconcile(g.board, own.At, acked)
	}
}

// Save implements peer.Game.
func (g *game) Save(adopt bool) []byte {
	if adopt {
		return packed.CBOR(g.snapshot())
	}
	return packed.CBOR(g.keepsake())
}

// Merge implements peer.Game.
func (g *game) Merge(saved []byte, adopt bool) error {
	u, err := packed.FromCBOR[protocol.Update](saved)
	switch {
	case err != nil:
		return err
	case !adopt && g.authority == nil:
		return errors.New("only a host merges")
	case !adopt:
		return g.authority.absorb(u)
	}
	return g.follow(u)
}

// follow takes an update from the host.
func (g *game) follow(u *protocol.Update) error {
	if g.authority != nil && !u.Whole {
		return errors.New("a host steps down only for a whole game")
	}
	if g.board != nil && !u.Whole {
		g.showAwards(u.Awards)
	}
	board, custom := g.board, g.settings.Custom
	if err := g.adopt(u); err != nil {
		return err
	}
	g.lens.stirred, g.reseated = true, g.reseated || len(u.Seats) > 0
	if u.Whole {
		g.authority, g.pilot.adrift, g.lens.unheard, g.lens.wishUntil = nil, true, true, 0
		return nil
	}
	if g.decoded += cellsIfNew(g.board, board) + cellsIfNew(g.settings.Custom, custom); g.decoded > maxDecoded {
		return errors.New("the host sends maps faster than they can be read")
	}
	return g.splice(u.Tails)
}

// maxDecoded bounds the cells of the maps that a host may send between two ticks,
// so that a false one cannot hold up the loop.
const maxDecoded = 4 * maps.MaxSide * maps.MaxSide

func cellsIfNew(m, old *maps.Map) int {
	if m == nil || m == old {
		return 0
	}
	return m.Width() * m.Height()
}

// pigeons appends the cell of each pigeon that this participant can see.
func (g *game) pigeons(cells []maps.Point) []maps.Point {
	now := g.status.Now
	if g.round.phase(now) == Countdown {
		return cells
	}
	for _, b := range g.flock {
		if now >= b.touchedUntil {
			cells = append(cells, b.at(g.round.playTime(now)))
		}
	}
	return cells
}
