package peer

import (
	"crypto/hmac"
	"errors"
	"fmt"
	"slices"
	"sync"

	"maze/peer/internal/history"
	"maze/peer/internal/wire"
)

// welcome sends the game to those just admitted: the updates that each has
// missed, or failing that the whole of it.
func (n *node) welcome(admitted []*arrival) {
	if len(admitted) == 0 {
		return
	}
	members, whole := n.roster.lines(), sync.OnceValue(func() []byte { return n.game.Save(true) })
	for _, a := range admitted {
		m := n.hosting.byLink[a.link]
		if m == nil {
			continue
		}
		w := wire.Welcome{
			Charter: n.charter, Reign: uint64(n.reign), Now: n.gameTime(), Held: n.now - a.since, Sequence: n.hosting.sequence,
			Members: members, Mark: n.history.Last(), Passcode: prove([]byte(n.config.Passcode), hostProof, a.binding),
		}
		if w.Missed, w.Resume = n.history.Since(a.hello.Mark); !w.Resume {
			if w.Saved = whole(); !n.fits("saved form", w.Saved) {
				return
			}
		}
		n.network.Send(a.link, wire.Frame{Welcome: &w}.Encode())
		m.client.welcomed = true
	}
}

// onWelcome makes the host that was dialled this peer's host.
func (n *node) onWelcome(w *wire.Welcome) error {
	d := n.dialling
	if err := n.checkWelcome(w); err != nil {
		return err
	}
	var late []byte
	if n.hosting != nil { // it has played on since its hello
		late = n.handover() // before adopting, which may overwrite what it must carry
	}
	if err := n.catchUp(w); err != nil {
		return err
	}
	if n.history, n.unshared = history.From(w.Mark), 0; late != nil {
		n.unshared = wire.DigestOf(late)
		n.network.Send(d.link, late)
	}
	if n.hosting != nil {
		n.stepDown(wire.Goodbye{Cause: wire.Moved, Address: d.address})
	}
	if w.Passcode == nil {
		n.config.Passcode = "" // or else it would ask for one if it became host
	}
	n.dialling, n.attempts = nil, 0
	n.follow(d, w)
	return nil
}

func (n *node) checkWelcome(w *wire.Welcome) error {
	d := n.dialling
	switch {
	case w == nil || w.Charter.ID == 0 || len(w.Charter.Secret) == 0:
		return errors.New("it is not a welcome")
	case !slices.ContainsFunc(w.Members, func(m wire.Member) bool { return Seat(m.Seat) == n.self }):
		return fmt.Errorf("no seat for this peer among %d", len(w.Members))
	// A newcomer with a needless passcode may join an open game, but a game that
	// has one never moves to a host that lacks it.
	case (w.Passcode != nil || n.seated()) && !hmac.Equal(w.Passcode, prove([]byte(n.config.Passcode), hostProof, d.binding)):
		return ErrWrongPasscode
	}
	return nil
}

// catchUp makes this copy of the game the same as the welcoming host's.
func (n *node) catchUp(w *wire.Welcome) error {
	switch {
	case !w.Resume:
		return n.adopt([][]byte{w.Saved})
	case n.following == nil || n.history.Last().Number+uint64(len(w.Missed)) != w.Mark.Number:
		return errors.New("its updates do not follow on from this copy")
	}
	return n.adopt(w.Missed)
}

// adopt gives the game changes from a host. After a failure this copy is unlike
// any other, and only the whole game can mend it.
func (n *node) adopt(changes [][]byte) error {
	for _, change := range changes {
		if err := n.game.Merge(change, true); err != nil {
			n.history.Disown()
			return err
		}
	}
	return nil
}
