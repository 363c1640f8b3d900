package peer

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"

	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// Checkpoint returns this peer's whole copy of the game, for Resume: its seats, its
// clock, and what Game.Save gives a newcomer. Any peer can make one, host or not.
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
	c := wire.Checkpoint{
		Protocol: n.config.Protocol, Version: n.config.Version, Passcode: []byte(n.config.Passcode),
		Game: n.replica.info, Reign: uint64(n.replica.reign), Now: max(n.gameTime(), 0),
		Members: n.roster.Lines(), Saved: n.game.Save(true),
	}
	return c.Encode()
}

func (n *node) resume(checkpoint []byte) error {
	c, err := wire.DecodeCheckpoint(checkpoint)
	if errors.Is(err, wire.ErrLaterFormat) || err == nil && (c.Protocol != n.config.Protocol || c.Version != n.config.Version) {
		return ErrCheckpointVersion
	} else if err == nil {
		err = n.game.Merge(c.Saved, true)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrCheckpointDamaged, err)
	}
	n.resumeRoster(c)
	n.config.Passcode = cmp.Or(n.config.Passcode, string(c.Passcode))
	n.replica.info, n.replica.reign = c.Game, Reign(c.Reign)
	n.clock.Sample(n.now, c.Now, 0)
	n.become(newHost(n, nil))
	// A game that has adopted a copy knows that it hosts only after its first tick.
	if refusal := askGatekeeper(n.game, Applicant{Seat: n.self, Machine: n.machine, Greeting: n.config.Greeting}); refusal != nil {
		return refusal
	}
	return nil
}

func (n *node) resumeRoster(c *wire.Checkpoint) {
	n.roster.Learn(c.Members, netip.AddrPortFrom(loopback, n.port))
	for _, m := range n.roster.All() {
		if isHere(m) {
			n.roster.Mark(m, roster.Silent, c.Now)
		}
	}
	if n.me() == nil {
		n.roster.Enrol(wire.Member{Seat: uint64(n.self)}) // there is room, since all are absent
	}
	me := n.me()
	me.Machine, me.Run, me.Applied, me.Guest = uint64(n.machine), n.run, 0, false
}
