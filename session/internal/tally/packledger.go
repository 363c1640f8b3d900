package tally

import (
	"math"

	"maze/internal/packed"
	"maze/session/view"
)

// MaxPoints bounds one counter, so that no sum of them overflows.
const MaxPoints = math.MaxInt32 / maxCounters

// Pack returns the ledger's wire form, which is nil if it is empty.
func (l *Ledger) Pack() (b []byte) {
	seats, sources := numbering{}, numbering{}
	for _, s := range l.summaries {
		b = packed.AppendUints(appendHeading(b, s.Heading), uint64(len(s.Counters)))
		for _, c := range s.Counters {
			b = sources.append(seats.append(b, uint64(c.Seat)), uint64(c.Source))
			b = packed.AppendUints(b, uint64(c.Team), uint64(min(c.Points, MaxPoints)))
		}
	}
	return b
}

// UnpackLedger reads what Ledger.Pack wrote.
func UnpackLedger(data []byte) (*Ledger, error) {
	l, in, weight := &Ledger{}, packed.NewReader(data), 0
	var seats, sources numbered
	for in.More() {
		h := readHeading(&in)
		var counters []Counter
		for range in.Uint(maxSummaryCounters) {
			counters = append(counters, Counter{
				Seat: view.Seat(seats.read(&in)), Source: Source(sources.read(&in)),
				Team: view.Team(in.Uint(math.MaxUint8)), Points: int(in.Uint(MaxPoints)),
			})
		}
		weight += headingWeight + len(counters)
		i, _ := l.search(h)
		if in.Err() != nil || weight > maxCounters+headingWeight+maxSummaryCounters || i < len(l.summaries) || i > 0 && h.ID == 0 {
			return nil, packed.ErrMalformed
		}
		l.summaries = append(l.summaries, NewSummary(h, counters))
	}
	return l, in.Err()
}

// A numbering writes a value out once, and after that as a small number.
type numbering map[uint64]uint64

func (n numbering) append(b []byte, value uint64) []byte {
	if number := n[value]; number != 0 {
		return packed.AppendUints(b, number)
	}
	n[value] = uint64(len(n) + 1)
	return packed.AppendFixed(packed.AppendUints(b, 0), value)
}

// numbered reads what a numbering wrote.
type numbered []uint64

func (n *numbered) read(in *packed.Reader) uint64 {
	if number := in.Uint(uint64(len(*n))); number != 0 {
		return (*n)[number-1]
	}
	*n = append(*n, in.Fixed())
	return (*n)[len(*n)-1]
}
