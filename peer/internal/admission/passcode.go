package admission

import (
	"crypto/hmac"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/wire"
)

// A wrong passcode is answered after firstPenalty, which doubles with each
// further one from that address up to MaxPenalty, and is then forgiven.
const (
	firstPenalty = time.Second
	MaxPenalty   = 16 * time.Second
	forgiveAfter = 5 * time.Minute
	maxOffenders = 1024
)

// A Proof shows knowledge of a secret, in a way that is good for one link only.
// Its label keeps one kind from being replayed as another.
type Proof string

// The kinds of proof.
const (
	ClientPasscode Proof = "passcode of client"
	HostPasscode   Proof = "passcode of host"
	GameSecret     Proof = "secret of seat"
)

// Make returns the proof for a link's binding, or nil if there is no secret.
func (p Proof) Make(secret, binding []byte) []byte {
	if len(secret) == 0 {
		return nil
	}
	return wire.MAC(secret, []byte(p), binding)
}

// Check reports whether a proof is the one that Make gives.
func (p Proof) Check(proof, secret, binding []byte) bool {
	return hmac.Equal(proof, p.Make(secret, binding))
}

// A throttle is the addresses from which a wrong passcode has come.
type throttle []offender

type offender struct {
	ip             netip.Addr
	penalty, until time.Duration
}

// check looks at one guess from an address at a time, so that guessing over many
// links at once is no faster.
func (t *throttle) check(now time.Duration, p *Pending, policy Policy) *wire.Goodbye {
	*t = slices.DeleteFunc(*t, func(o offender) bool { return now-o.until > forgiveAfter })
	i := slices.IndexFunc(*t, func(o offender) bool { return o.ip == p.Address.Addr() })
	switch {
	case p.Vetted || policy.Passcode == "":
		p.Vetted = true
	case p.Hello.Passcode == nil:
		return &wire.Goodbye{Cause: wire.NeedPasscode}
	case i >= 0 && now < (*t)[i].until && !policy.Known(p.Seat):
	case ClientPasscode.Check(p.Hello.Passcode, []byte(policy.Passcode), p.Binding):
		p.Vetted = true
	default:
		penalty := firstPenalty
		if i >= 0 {
			penalty = min(2*(*t)[i].penalty, MaxPenalty)
			*t = slices.Delete(*t, i, i+1)
		}
		p.refuseAt = now + penalty
		*t = append((*t)[max(len(*t)+1-maxOffenders, 0):], offender{p.Address.Addr(), penalty, p.refuseAt})
	}
	return nil
}
