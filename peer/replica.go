package peer

import (
	"errors"
	"fmt"
	"slices"

	"maze/peer/internal/admission"
	"maze/peer/internal/history"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// maxFormer bounds the folded games whose seats are still answered.
const maxFormer = 8

// A replica keeps this peer's copy of the game in step with a host's.
type replica struct {
	n       *node
	info    wire.GameInfo
	former  [][]byte // secrets of games that were folded into this one
	reign   Reign
	history history.History
	// unconfirmed is a late handover that the host has yet to confirm. Until it
	// does, this copy may hold more than its history says.
	unconfirmed wire.Digest
}

// handover returns this peer's frame for a new host. It leaves out those who have
// left, who in a long game are most of the roster.
func (r *replica) handover() []byte {
	members := slices.DeleteFunc(r.n.roster.Lines(), func(m wire.Member) bool { return m.Presence == roster.Left })
	return wire.Frame{Handover: &wire.Handover{Members: members, Saved: r.n.game.Save(false)}}.Encode()
}

// beginReign makes this the copy that others follow.
func (r *replica) beginReign() {
	r.reign = Reign(r.reign.Term()+1)<<32 | Reign(r.n.rng.Uint32())
	if r.unconfirmed != 0 {
		r.history.Disown()
		r.unconfirmed = 0
	}
}

// check returns what is wrong with a welcome that came over the link with a binding.
func (r *replica) check(w *wire.Welcome, binding []byte) error {
	switch n := r.n; {
	case w == nil || w.Game.ID == 0 || len(w.Game.Secret) == 0:
		return errors.New("it is not a welcome")
	case !slices.ContainsFunc(w.Members, func(m wire.Member) bool { return Seat(m.Seat) == n.self }):
		return fmt.Errorf("no seat for this peer among %d", len(w.Members))
	// A newcomer with a needless passcode may join an open game, but a game that
	// has one never moves to a host that lacks it.
	case (w.Passcode != nil || n.seated()) && !admission.HostPasscode.Check(w.Passcode, []byte(n.config.Passcode), binding):
		return ErrWrongPasscode
	}
	return nil
}

// catchUp makes the game the same as the welcoming host's, from the copy that the
// hello named.
func (r *replica) catchUp(w *wire.Welcome, named wire.Mark) error {
	switch {
	case !w.Resume:
		return r.adopt([][]byte{w.Saved})
	case named.Reign == 0 || named.Number+uint64(len(w.Missed)) != w.Mark.Number:
		return errors.New("its updates do not follow on from this copy")
	}
	return r.adopt(w.Missed)
}

// follow takes the rest of a welcome: the game's name and its roster.
func (r *replica) follow(w *wire.Welcome, d *dial) {
	n := r.n
	if n.seated() && r.info.ID != w.Game.ID {
		r.former = keepLast(r.former, r.info.Secret, maxFormer)
	}
	if w.Passcode == nil {
		n.config.Passcode = "" // or else it would ask for one if it became host
	}
	r.info, r.reign, r.history, r.unconfirmed = w.Game, Reign(w.Reign), history.From(w.Mark), 0
	n.roster, n.view = &roster.Roster{}, view{}
	n.roster.Learn(w.Members, d.address)
}

// adopt gives the game changes from a host. After a failure this copy is unlike
// any other, and only the whole game can mend it.
func (r *replica) adopt(changes [][]byte) error {
	for _, change := range changes {
		if err := r.n.game.Merge(change, true); err != nil {
			r.history.Disown()
			return err
		}
	}
	return nil
}

// keepLast appends to a list, and drops its oldest item if that is over a limit.
func keepLast[T any](list []T, item T, limit int) []T {
	return append(list[max(len(list)+1-limit, 0):], item)
}
