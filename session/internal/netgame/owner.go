package netgame

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

// owner is what a game has only on the owner's seats. Like a Report, it is told to each
// host until the state has it, so a migration or a split needs nothing more.
type owner struct {
	key  rules.OwnerKey
	keep bool
	roll *state.Roll // nil until one is published

	version uint64 // of the last roll that was sent
	sentAt  time.Duration
	urgent  bool
	settled int // the state's Upheavals, when it last had everything
}

// Own makes this seat one of the owner's, and with keep the keeper. It reports whether
// the game, as it is now, takes the secret.
func (g *Game) Own(self view.Seat, secret []byte, keep bool) bool {
	key := rules.NewOwnerKey(secret)
	if !key.Fits(g.state, self) {
		return false
	}
	g.owner = owner{key: key, keep: keep, urgent: true}
	return true
}

// Publish tells the game who sits where, and reports whether this seat may. Each pupil
// gets another id in the game, so that a class list cannot be matched with its names.
func (g *Game) Publish(hasClass bool, register marks.Register, names map[marks.Pupil]string) bool {
	o := &g.owner
	if !o.keep {
		return false
	}
	roll, masks := state.Roll{HasClass: hasClass}, map[marks.Pupil]marks.Pupil{marks.Nobody: marks.Nobody}
	mask := func(pupil marks.Pupil) marks.Pupil {
		if _, known := masks[pupil]; !known {
			masks[pupil] = o.mask(g.state, pupil)
			if name := text.Clean(names[pupil], view.MaxName); name != "" {
				roll.Names = append(roll.Names, state.PupilName{Pupil: masks[pupil], Name: name})
			}
		}
		return masks[pupil]
	}
	for _, s := range register.Sittings {
		roll.Register.Sittings = append(roll.Register.Sittings, marks.Sitting{Seat: s.Seat, Pupil: mask(s.Pupil)})
	}
	for _, m := range register.Moves {
		roll.Register.Moves = append(roll.Register.Moves, marks.Move{Round: m.Round, Seat: m.Seat, Pupil: mask(m.Pupil)})
	}
	roll.Register.Struck = append(roll.Register.Struck, register.Struck...)
	o.roll, o.urgent = &roll, true
	return true
}

func (o *owner) mask(game *state.State, pupil marks.Pupil) marks.Pupil {
	mac := hmac.New(sha256.New, o.key)
	mac.Write(packed.AppendFixed(slices.Clone(game.BotSeed()), uint64(pupil)))
	return max(marks.Pupil(binary.BigEndian.Uint32(mac.Sum(nil))), 1)
}

// assertOwner sends the host whatever it lacks of the claim and the roll.
func (g *Game) assertOwner(out peer.Outbox) {
	o, self := &g.owner, g.at.Self
	due := o.urgent || o.settled != g.state.Upheavals() && (g.at.Now-o.sentAt).Abs() >= reportEvery
	if !due || g.at.Host == 0 || !o.key.Fits(g.state, self) {
		return
	}
	var commands [][]byte
	keeper := g.state.Ownership().Keeper == self
	// It does not take over again from a second keeper, or the two would never stop.
	claims := !g.state.Seat(self).Owner || o.keep && !keeper && (o.urgent || g.state.Keeper() == 0)
	if claims {
		commands = append(commands, protocol.EncodeClaim(o.key.Claim(g.state, self, o.keep)))
	}
	if roll, differs := o.nextRoll(g.state, g.at.Now); differs && (keeper || claims) {
		o.version = roll.Version
		commands = append(commands, protocol.EncodeRoll(o.key.Sign(g.state, roll)))
	}
	for _, command := range commands {
		o.sentAt = g.at.Now
		_, _ = out.Command(g.at.Now, command) // it is tried again
	}
	if len(commands) == 0 {
		o.settled = g.state.Upheavals()
	}
	o.urgent = false
}

func (o *owner) nextRoll(game *state.State, now time.Duration) (roll state.Roll, differs bool) {
	if o.roll == nil {
		return roll, false
	}
	roll, held := *o.roll, game.Roll()
	if game.Settings().MadeUpNames {
		roll.Names = nil
	}
	roll.Version = max(held.Version, o.version, uint64(max(now, 0))) + 1
	same := held.HasClass == roll.HasClass && held.Register.Equal(roll.Register) && slices.Equal(held.Names, roll.Names)
	return roll, !same || held.Signature == nil || held.Version < o.version
}
