package tally

import (
	"math"
	"slices"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/session/view"
)

const (
	maxPackedRounds = 4 * MaxRounds
	maxMapName      = 96
)

// Pack returns the tally's wire form, which is nil if it is empty. A seat's
// pigeons are sorted, so each takes only the byte or two of its difference.
func (t *Tally) Pack() []byte {
	if len(t.rounds) == 0 {
		return nil
	}
	b := packed.AppendUints(nil, uint64(len(t.rounds)))
	for _, r := range t.rounds {
		b = packed.AppendUints(appendHeading(b, r.Heading), uint64(len(r.entries)))
		for _, e := range r.entries {
			b = packed.AppendUints(packed.AppendFixed(b, uint64(e.Seat)), uint64(e.Team), uint64(len(e.pigeons)))
			var last Pigeon
			for _, pigeon := range e.pigeons {
				b, last = packed.AppendUints(b, uint64(pigeon-last)), pigeon
			}
		}
	}
	return b
}

func appendHeading(b []byte, h Heading) []byte {
	b = packed.AppendBytes(packed.AppendFixed(b, uint64(h.ID)), []byte(h.Map))
	return packed.AppendUints(b, uint64(h.Number), uint64(h.Mode), bit(h.Solo), bit(h.Over), uint64(max(h.Ended, 0)/time.Millisecond))
}

func readHeading(in *packed.Reader) Heading {
	return Heading{
		ID: view.RoundID(in.Fixed()), Map: text.Clean(string(in.Bytes()), maxMapName),
		Number: int(in.Uint(MaxNumber)), Mode: view.Mode(in.Uint(uint64(len(view.Modes) - 1))), Solo: in.Uint(1) == 1, Over: in.Uint(1) == 1,
		Ended: time.Duration(in.Uint(math.MaxInt64/uint64(2*time.Millisecond))) * time.Millisecond,
	}
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// Holds reports whether the tally stays within MaxSize if it merges another.
func (t *Tally) Holds(other *Tally) bool {
	const mostPerEntry, mostPerPoint = 16, 10
	most := 0
	for _, r := range slices.Concat(t.rounds, other.rounds) {
		most += 2*maxMapName + mostPerEntry*len(r.entries) + mostPerPoint*r.points
	}
	if most <= MaxSize {
		return true
	}
	var both Tally
	both.Merge(t)
	both.Merge(other)
	return len(both.Pack()) <= max(MaxSize, len(t.Pack()))
}

// Unpack reads what Pack wrote.
func Unpack(data []byte) (*Tally, error) {
	t := &Tally{}
	if len(data) == 0 {
		return t, nil
	}
	in := packed.NewReader(data)
	for range in.Uint(maxPackedRounds) {
		r := t.Open(readHeading(&in))
		for range in.Uint(MaxEntries) {
			e := r.Enter(view.Seat(in.Fixed()), view.Team(in.Uint(math.MaxUint8)))
			if e == nil || e.Score() > 0 {
				return nil, packed.ErrMalformed
			}
			var last Pigeon
			for range in.Count() {
				last += Pigeon(in.Uint(math.MaxUint64 - uint64(last)))
				r.Award(e, last)
			}
		}
	}
	return t, in.Err()
}
