package rules

import (
	"cmp"
	"crypto/ed25519"
	"crypto/pbkdf2"
	"crypto/sha256"
	"strings"
	"unicode/utf8"

	"maze/internal/packed"
	"maze/session/internal/state"
	"maze/session/view"
)

// The orders that share, pass on and take back the controls.

// codeRounds makes each guess at a code cost some tens of milliseconds. Every peer
// holds the public key, since any may have to check a claim as host.
const codeRounds = 200_000

// CodeKey returns the key that a referee's code stands for in a game with a given
// State.BotSeed. Case and spaces do not count. It is slow: call it off the game's loop.
func CodeKey(code string, seed []byte) (ed25519.PrivateKey, error) {
	code = strings.ToLower(strings.Join(strings.Fields(code), ""))
	if utf8.RuneCountInString(code) < view.MinCode {
		return nil, &view.OrderError{Denial: view.ShortCode}
	}
	secret, err := pbkdf2.Key(sha256.New, code, seed, codeRounds, ed25519.SeedSize)
	if err != nil {
		return nil, err
	}
	return ed25519.NewKeyFromSeed(secret), nil
}

// Claim returns what a seat must sign to take the controls. It names the seat and
// the control that it replaces, so a signature is of no use to others, or twice.
func Claim(s *state.State, seat view.Seat) []byte {
	return packed.AppendFixed([]byte("maze controls"), uint64(seat), uint64(s.Control().At))
}

func proves(s *state.State, seat view.Seat, signature []byte) bool {
	return verify(s.Control().Key, Claim(s, seat), signature)
}

func changeControl(r request, control state.Control) {
	control.By, control.At = r.from.ID, max(r.at.Now, control.At+1)
	r.emit(state.ControlChanged{Control: control})
}

func checkKey(r request) view.Denial {
	return denyIf(len(r.Proof) != ed25519.PublicKeySize, view.UnknownOrder)
}

func setCode(r request) {
	control := r.game.Control()
	control.Head, control.Key = r.from.ID, r.Proof
	changeControl(r, control)
}

func checkProof(r request) view.Denial {
	return cmp.Or(
		denyIf(len(r.game.Control().Key) == 0, view.NoCode),
		denyIf(!proves(r.game, r.from.ID, r.Proof), view.WrongCode),
	)
}

// takeControls also ends every share in them, which whoever had them may have granted.
func takeControls(r request) {
	control := r.game.Control()
	control.Head, control.Proof = r.from.ID, r.Proof
	changeControl(r, control)
	endShares(r)
}

func endShares(r request) {
	for _, seat := range r.game.Seats() {
		if seat.Ruling.Deputy || seat.ID == r.from.ID && seat.Profile.Asking {
			seat.Ruling.Deputy, seat.Profile.Asking = false, false
			rule(r, seat)
		}
	}
}

func checkHeir(r request) view.Denial {
	return denyIf(!r.target.IsPerson() || r.game.Member(r.Seat).Presence != state.Here, view.NotAPerson)
}

func giveControls(r request) {
	control := r.game.Control()
	control.Head = r.Seat
	changeControl(r, control)
}

func checkAsk(r request) view.Denial { return denyIf(!r.from.IsPerson(), view.NotAPerson) }

func askForControls(r request) {
	r.from.Profile.Asking = r.authority < Deputy
	r.emit(state.SeatChanged{Seat: r.from})
}

func checkGrant(r request) view.Denial {
	if r.On {
		return checkHeir(r)
	}
	return checkKnown(r)
}

func grant(r request) {
	r.target.Ruling.Deputy, r.target.Profile.Asking = r.On, false
	rule(r, r.target)
}
