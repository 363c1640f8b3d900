package wire

import (
	"math"
	"time"

	"maze/internal/packed"
)

// A Reach says whether a peer gets packets that it has not asked for.
type Reach uint8

// The values of Reach.
const (
	Untested Reach = iota
	Reachable
	Firewalled
)

// A Quality describes one client's link to its host.
type Quality struct {
	Measured     bool // the figures are set
	RoundTrip    time.Duration
	LossPercent  int
	Stalls       int
	LongestStall time.Duration
	// Reach is the host's in a Feedback, and the client's in a Network.
	Reach Reach
}

// Feedback is what a client tells its host about their link, now and then.
type Feedback struct {
	Quality
	Lossy   bool          // too much is being lost to play
	Timeout time.Duration // the silence after which it would give the host up
}

// Network is what a host tells everyone about the links.
type Network struct {
	Links       []byte `cbor:"1,keyasint"` // see PackLinks
	Unreachable bool   `cbor:"2,keyasint,omitempty"`
}

// qualityUnit is fine enough for a LAN's round trip, which then takes one byte.
const qualityUnit = 100 * time.Microsecond

func appendBrief(b []byte, d time.Duration) []byte {
	return packed.AppendUints(b, uint64(min(max(d, 0)/qualityUnit, math.MaxUint32)))
}

func readBrief(r *packed.Reader) time.Duration {
	return time.Duration(r.Uint(math.MaxUint32)) * qualityUnit
}

func flag(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

func (q Quality) append(b []byte) []byte {
	b = packed.AppendUints(b, uint64(q.Reach)<<1|flag(q.Measured))
	if !q.Measured {
		return b
	}
	b = packed.AppendUints(b, uint64(q.LossPercent), uint64(q.Stalls))
	return appendBrief(appendBrief(b, q.RoundTrip), q.LongestStall)
}

func readQuality(r *packed.Reader) (q Quality) {
	first := r.Uint(uint64(Firewalled)<<1 | 1)
	q.Reach = Reach(first >> 1)
	q.Measured = first&1 != 0
	if q.Measured {
		q.LossPercent, q.Stalls = int(r.Uint(100)), int(r.Uint(math.MaxInt32))
		q.RoundTrip, q.LongestStall = readBrief(r), readBrief(r)
	}
	return q
}

// PackLinks encodes each seat's link, by Member.Slot.
func PackLinks(links []Quality) (b []byte) {
	for _, q := range links {
		b = q.append(b)
	}
	return b
}

// UnpackLinks returns as many links as it can read.
func UnpackLinks(data []byte) (links []Quality) {
	for r := packed.NewReader(data); r.More() && len(links) < MaxSeats; {
		q := readQuality(&r)
		if r.Err() != nil {
			break
		}
		links = append(links, q)
	}
	return links
}
