package wire

import (
	"crypto/hmac"
	"crypto/sha256"
	"math"
	"net/netip"
	"time"

	"maze/internal/packed"
)

// The first byte of a plain datagram. Its top two bits are clear, which is how
// it is told from QUIC on the same port.
const (
	kindReport = 0x01
	kindPing   = 0x02
	kindPong   = 0x03
)

const macSize = 16

// A Stance is what the sender of a Report is doing.
type Stance uint8

// The stances.
const (
	Seeking   Stance = iota // has no host that it has heard lately
	Following               // has just heard the host at Report.Host
	Hosting
	Folded // the game has become part of another, whose host is at Report.Host
)

// A Report is both the question "who is your host?" and its answer: either way
// the sender says where it stands.
type Report struct {
	Answer  bool
	Asked   time.Duration // when the question left, on the asker's own clock
	Machine uint64
	Stance  Stance
	Claim   Claim
	Host    netip.AddrPort // a loopback address means the sender's machine

	Round uint32 // of the asker's survey, or zero
	// Unsettled means that the sender knows of no host that serves most machines.
	Unsettled bool
	// Firewalled is set by a client with a promise, if its last host found it to be.
	Firewalled bool
	Call       Call
	Pinned     bool // with TakeOver; see Goodbye
}

// A Call is what a host asks of the one seat that a Report is for.
type Call uint8

// The calls.
const (
	NoCall   Call = iota
	Wait          // until it is called: the host is busy with other handshakes
	Come          // if its own host is unsettled: this one serves most machines, or could
	TakeOver      // it is the heir
)

// Seal returns the report's bytes under a MAC made with secret.
func (r Report) Seal(secret []byte) []byte {
	host, _ := r.Host.MarshalBinary() // cannot fail
	b := append(make([]byte, 0, 80), kindReport)
	b = packed.AppendUints(b, flag(r.Answer), micros(r.Asked), uint64(r.Stance), uint64(r.Claim.Machines), uint64(r.Claim.Arrival))
	b = packed.AppendUints(b, flag(r.Claim.Promised), uint64(r.Round), flag(r.Unsettled), uint64(r.Call), flag(r.Pinned), flag(r.Firewalled))
	b = packed.AppendBytes(packed.AppendFixed(b, r.Machine, r.Claim.Game, r.Claim.Seat), host)
	return append(b, MAC(secret, b)...)
}

// OpenReport parses a report, if it was sealed with secret.
func OpenReport(data, secret []byte) (Report, bool) {
	body := len(data) - macSize
	if body < 1 || data[0] != kindReport || !hmac.Equal(data[body:], MAC(secret, data[:body])) {
		return Report{}, false
	}
	in := packed.NewReader(data[1:body])
	r := Report{Answer: in.Uint(1) == 1, Asked: readTime(&in), Stance: Stance(in.Uint(math.MaxUint8))}
	r.Claim.Machines, r.Claim.Arrival = uint32(in.Uint(MaxSeats)), uint32(in.Uint(math.MaxUint32))
	r.Claim.Promised, r.Round, r.Unsettled = in.Uint(1) == 1, uint32(in.Uint(math.MaxUint32)), in.Uint(1) == 1
	r.Call, r.Pinned, r.Firewalled = Call(in.Uint(uint64(TakeOver))), in.Uint(1) == 1, in.Uint(1) == 1
	r.Machine, r.Claim.Game, r.Claim.Seat = in.Fixed(), in.Fixed(), in.Fixed()
	host := in.Bytes()
	return r, r.Host.UnmarshalBinary(host) == nil && in.Err() == nil
}

// MAC authenticates the concatenated parts under key.
func MAC(key []byte, parts ...[]byte) []byte {
	h := hmac.New(sha256.New, key)
	for _, p := range parts {
		h.Write(p)
	}
	return h.Sum(nil)[:macSize]
}

// A Ping measures the path to a peer, which answers anyone. Both directions
// have one size, so a forged sender gains no amplification.
type Ping struct {
	Answer  bool
	Number  uint64
	Version uint64 // in an answer
}

// Encode returns the ping's bytes.
func (p Ping) Encode() []byte {
	kind := byte(kindPing)
	if p.Answer {
		kind = kindPong
	}
	return packed.AppendFixed([]byte{kind}, p.Number, p.Version)
}

// DecodePing parses a ping or its answer.
func DecodePing(data []byte) (Ping, bool) {
	if len(data) == 0 || data[0] != kindPing && data[0] != kindPong {
		return Ping{}, false
	}
	r := packed.NewReader(data[1:])
	p := Ping{Answer: data[0] == kindPong, Number: r.Fixed(), Version: r.Fixed()}
	return p, r.Err() == nil
}

// Localize translates an address that came from another peer, to whom a loopback
// address means its own machine.
func Localize(address, from netip.AddrPort) netip.AddrPort {
	if address.Addr().IsLoopback() {
		return netip.AddrPortFrom(from.Addr(), address.Port())
	}
	return address
}
