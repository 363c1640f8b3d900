package rules

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"slices"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// An OwnerKey is what the owner of a game signs with.
type OwnerKey ed25519.PrivateKey

// NewOwnerKey returns the key that a secret stands for.
func NewOwnerKey(secret []byte) OwnerKey {
	seed := sha256.Sum256(slices.Concat([]byte("maze owner "), secret))
	return OwnerKey(ed25519.NewKeyFromSeed(seed[:]))
}

// Fits reports that the game would take a claim with this key from a seat.
func (k OwnerKey) Fits(s *state.State, seat view.Seat) bool {
	return k != nil && mayOwn(s, seat, k[ed25519.SeedSize:])
}

// Claim returns a seat's claim to be the owner's.
func (k OwnerKey) Claim(s *state.State, seat view.Seat, keep bool) OwnerClaim {
	return OwnerClaim{k[ed25519.SeedSize:], ed25519.Sign(ed25519.PrivateKey(k), claimText(s, seat)), keep}
}

// Sign returns a roll as the owner publishes it.
func (k OwnerKey) Sign(s *state.State, roll state.Roll) Publish {
	roll.Signature = ed25519.Sign(ed25519.PrivateKey(k), rollText(s, roll))
	return Publish(roll)
}

func claimText(s *state.State, seat view.Seat) []byte {
	return packed.AppendFixed(slices.Concat([]byte("maze claim"), s.BotSeed()), uint64(seat))
}

func rollText(s *state.State, roll state.Roll) []byte {
	roll.Signature = nil
	return slices.Concat([]byte("maze roll"), s.BotSeed(), packed.CBOR(&roll))
}

func verify(key, message, signature []byte) bool {
	return len(key) == ed25519.PublicKeySize && ed25519.Verify(key, message, signature)
}

func mayOwn(s *state.State, seat view.Seat, key []byte) bool {
	if o := s.Ownership(); len(o.Key) == 0 {
		return o.Keeper == seat
	}
	return bytes.Equal(s.Ownership().Key, key)
}

// An OwnerClaim is a seat's proof that it is the owner's. It names the seat and the
// game, so it is of no use to others.
type OwnerClaim struct {
	Key       []byte `cbor:"1,keyasint"`
	Signature []byte `cbor:"2,keyasint"`
	Keep      bool   `cbor:"3,keyasint,omitempty"` // the seat is to be the keeper
}

func (c OwnerClaim) decideFor(st *step, from state.Seat, _ time.Duration) {
	if !mayOwn(st.game, from.ID, c.Key) || !verify(c.Key, claimText(st.game, from.ID), c.Signature) {
		return
	}
	ownership := st.game.Ownership()
	ownership.Key, from.Owner = c.Key, true
	if c.Keep {
		ownership.Keeper = from.ID
	}
	st.emit(state.OwnershipChanged{Ownership: ownership}, state.SeatChanged{Seat: from})
}

// Publish is a roll that the owner has signed. Any seat may bring it.
type Publish state.Roll

func (p Publish) decideFor(st *step, _ state.Seat, _ time.Duration) { p.decide(st) }

func (p Publish) decide(st *step) {
	roll := state.Roll(p)
	if roll.Version > st.game.Roll().Version && verify(st.game.Ownership().Key, rollText(st.game, roll), roll.Signature) {
		st.emit(state.RollChanged{Roll: roll})
	}
}

// Presides reports that a seat is the owner's, and that a person is at it. Until a game
// has a key, a server that started it stands for the owner.
func Presides(s *state.State, seat state.Seat) bool {
	o := s.Ownership()
	return seat.Owner && seat.IsPerson() || seat.Report.Attended && (seat.Owner || len(o.Key) == 0 && o.Keeper == seat.ID)
}

// SeatOwner makes the owner the head, the first time that they are there. It undoes the
// code and the shares of whoever had the controls only for having come first.
type SeatOwner struct{}

func (SeatOwner) decide(st *step) {
	control := st.game.Control()
	i := slices.IndexFunc(st.game.Seats(), func(seat state.Seat) bool { return Presides(st.game, seat) })
	if control.FromOwner || i < 0 {
		return
	}
	r := request{step: st, from: st.game.Seats()[i]}
	if head(st.game).ID != r.from.ID {
		control.Key, control.Proof = nil, nil
		endShares(r)
	}
	control.Head, control.FromOwner = r.from.ID, true
	changeControl(r, control)
}

func checkRequest(r request) view.Denial { return denyIf(!r.game.Roll().HasClass, view.NoClass) }

func passRequest(r request) {
	r.emit(state.Requested{Request: view.Request{Seat: r.from.ID, Verb: r.Verb, Pupil: r.Pupil, Device: text.Clean(r.Name, view.MaxTitle)}})
}

func checkAnswer(r request) view.Denial {
	return cmp.Or(checkKnown(r), denyIf(r.Reply == nil || len(r.Reply.Class) > view.MaxClass, view.UnknownOrder))
}

func answer(r request) { r.emit(state.Answered{Seat: r.Seat, Reply: *r.Reply}) }

func checkRetire(r request) view.Denial {
	return cmp.Or(checkKnown(r), denyIf(r.target.Owner, view.Senior))
}

func retire(r request) {
	r.target.Ruling.Retired, r.target.Ruling.Deputy = true, false
	rule(r, r.target)
}

func endLesson(r request) {
	ownership := r.game.Ownership()
	ownership.Ended = true
	r.emit(state.OwnershipChanged{Ownership: ownership})
	if r.game.Round().UnderWay() {
		rounds{r.step}.end()
	}
}
