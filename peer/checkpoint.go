package peer

import (
	"cmp"
	"errors"
	"net/netip"

	"maze/internal/message"
	"maze/internal/packed"
	"maze/peer/internal/checkpoint"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// A Storer is a Game with a stored form of its own, which lets its messages change
// while its saved games still open. A checkpoint of any other holds Save(true).
type Storer interface {
	// Store returns the whole game, in a form that names its own version.
	Store() []byte
	// Restore is Merge(stored, true) for what Store gave, or for what Save(true) gave
	// before the Game was a Storer. It may return ErrCheckpointVersion.
	Restore(stored []byte) error
}

// Checkpoint returns this peer's whole copy of the game, for Resume: its seats, its
// clock, and its Game (see Storer). Any peer can make one, host or not.
//
// It holds no seat's key, but does hold the game's secret and passcode, so store it
// where only its owner can read it.
func (p *Peer) Checkpoint() (checkpoint []byte, err error) {
	err = p.call(func() { checkpoint = p.node.checkpoint() })
	return checkpoint, err
}

// Resume hosts the game of a checkpoint, from the moment at which that was made.
// The game adopts the saved copy, as it would a host's. Every other seat starts out
// absent, and is the same seat when it comes back. If the others have played on under
// another host, the two games merge when they meet, as after a partition.
//
// An identity that had no seat gets a new one. A config with no passcode takes the
// game's. It fails with ErrCheckpointDamaged, ErrCheckpointVersion, or a *Refusal.
func Resume(config Config, game Game, checkpoint []byte) (*Peer, error) {
	return openHost(config, game, func(n *node) error { return n.resume(checkpoint) })
}

func (n *node) checkpoint() []byte {
	info := n.replica.info
	c := checkpoint.Checkpoint{
		Program: n.config.Protocol, Passcode: []byte(n.config.Passcode), Reign: uint64(n.replica.reign), Now: max(n.gameTime(), 0),
		Name: checkpoint.Name{ID: info.ID, Secret: info.Secret, Fold: info.Fold},
	}
	for _, m := range n.roster.All() {
		c.Seats = append(c.Seats, storedSeat(m.Member))
	}
	if storer, ok := n.game.(Storer); ok {
		c.Game = storer.Store()
	} else {
		c.Game = n.game.Save(true)
	}
	return c.Encode()
}

func storedSeat(m wire.Member) checkpoint.Seat {
	presence := map[uint8]checkpoint.Presence{roster.Silent: checkpoint.Silent, roster.Left: checkpoint.Left}[m.Presence]
	return checkpoint.Seat{
		ID: m.Seat, Machine: m.Machine, Address: m.Address, Arrival: m.Arrival, Slot: m.Slot,
		Run: m.Run, Applied: m.Applied, Presence: presence, Since: m.Since, Guest: m.Guest,
	}
}

// absentSeats returns a checkpoint's roster, in which nobody is here any more.
func absentSeats(c *checkpoint.Checkpoint) (lines []wire.Member) {
	for _, s := range c.Seats {
		m := wire.Member{
			Seat: s.ID, Machine: s.Machine, Address: s.Address, Arrival: s.Arrival, Slot: s.Slot,
			Run: s.Run, Applied: s.Applied, Presence: roster.Silent, Since: s.Since, Guest: s.Guest,
		}
		switch s.Presence {
		case checkpoint.Here:
			m.Since = c.Now
		case checkpoint.Left:
			m.Presence = roster.Left
		default:
		}
		lines = append(lines, m)
	}
	return lines
}

// restore gives the game and the roster what a checkpoint holds.
func (n *node) restore(c *checkpoint.Checkpoint) error {
	seats := absentSeats(c)
	switch {
	case c.Program != n.config.Protocol:
		return ErrCheckpointVersion
	case c.Name.ID == 0 || len(c.Name.Secret) == 0 || !wire.ValidTime(c.Now) || !wire.ValidMembers(seats):
		return packed.ErrMalformed
	}
	n.roster.Learn(seats, netip.AddrPortFrom(loopback, n.port))
	if n.me() == nil {
		n.roster.Enrol(wire.Member{Seat: uint64(n.self)}) // there is room, since all are absent
	}
	me := n.me()
	me.Machine, me.Run, me.Applied, me.Guest = uint64(n.machine), n.run, 0, false
	if storer, ok := n.game.(Storer); ok {
		return storer.Restore(c.Game)
	}
	return n.game.Merge(c.Game, true)
}

func (n *node) resume(stored []byte) error {
	c, err := checkpoint.Decode(stored)
	if err == nil {
		err = n.restore(c)
	}
	if errors.Is(err, checkpoint.ErrLaterFormat) || errors.Is(err, ErrCheckpointVersion) {
		return ErrCheckpointVersion
	} else if err != nil {
		return message.Errorf("%w: %w", ErrCheckpointDamaged, err)
	}
	n.config.Passcode = cmp.Or(n.config.Passcode, string(c.Passcode))
	n.replica.info, n.replica.reign = wire.GameInfo{ID: c.Name.ID, Secret: c.Name.Secret, Fold: c.Name.Fold}, Reign(c.Reign)
	n.clock.Sample(n.now, c.Now, 0)
	n.become(newHost(n, nil))
	// A game that has adopted a copy knows that it hosts only after its first tick.
	if refusal := askGatekeeper(n.game, Applicant{Seat: n.self, Machine: n.machine, Greeting: n.config.Greeting}); refusal != nil {
		return refusal
	}
	return nil
}
