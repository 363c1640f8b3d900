package tally

import (
	"cmp"
	"iter"
	"slices"

	"maze/session/view"
)

// maxSummaryCounters bounds the counters of one summary.
const maxSummaryCounters = maxCounters / 2

// A Summary is one round without its pigeons. With no ID, it is the sum of all rounds
// up to its number. It is never changed once it is made.
type Summary struct {
	Heading
	Counters []Counter // by seat, then source
}

// A Counter is the points that one seat has from one Source. It merges by maximum, so no
// point counts twice. Each side of a split has its own reign, so their points add up.
type Counter struct {
	Seat   view.Seat
	Source Source
	Team   view.Team
	Points int
}

// A Source is the reign that hatched some pigeons.
type Source uint32

// AnySource counts a whole score, of which the parts are not known.
const AnySource Source = 0

// Source returns the counter that a pigeon's point goes to. A point that is named by its
// moment has no reign, and goes to one for its stretch of the round.
func (p Pigeon) Source() Source {
	const stretch, stretches = 6, 16
	if reign := Source(p >> 32); reign != 0 {
		return reign
	}
	return Source(1 + (p.Number()-1)/stretch%stretches)
}

// Summary returns the round's scores.
func (r *Round) Summary() Summary {
	var counters []Counter
	for _, e := range r.entries {
		own := len(counters)
		for _, pigeon := range e.pigeons {
			i := slices.IndexFunc(counters[own:], func(c Counter) bool { return c.Source == pigeon.Source() })
			if i < 0 {
				i, counters = len(counters)-own, append(counters, Counter{e.Seat, pigeon.Source(), e.Team, 0})
			}
			counters[own+i].Points++
		}
		if len(counters) == own {
			counters = append(counters, Counter{Seat: e.Seat, Team: e.Team})
		}
	}
	return NewSummary(r.Heading, counters)
}

// NewSummary returns the summary of counters that come in any order, and takes their memory.
// Of two for one seat and source it keeps the greater, and of too many the greatest.
func NewSummary(h Heading, counters []Counter) Summary {
	order := func(a, b Counter) int {
		return cmp.Or(cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.Source, b.Source), b.Points-a.Points, cmp.Compare(b.Team, a.Team))
	}
	slices.SortFunc(counters, order)
	counters = slices.CompactFunc(counters, func(a, b Counter) bool { return a.Seat == b.Seat && a.Source == b.Source })
	if len(counters) > maxSummaryCounters {
		slices.SortStableFunc(counters, func(a, b Counter) int { return b.Points - a.Points })
		counters = counters[:maxSummaryCounters]
		slices.SortFunc(counters, order)
	}
	return Summary{h, counters}
}

func (s Summary) merged(other Summary) Summary {
	return NewSummary(s.Heading.merged(other.Heading), slices.Concat(s.Counters, other.Counters))
}

func (s Summary) equal(other Summary) bool {
	return s.Heading == other.Heading && slices.Equal(s.Counters, other.Counters)
}

// A Score is one seat's part in a Summary.
type Score struct {
	Seat   view.Seat
	Team   view.Team
	Points int
}

// Scores adds up each seat's counters, in the order of the seats.
func (s Summary) Scores() iter.Seq[Score] {
	return func(yield func(Score) bool) {
		for rest := s.Counters; len(rest) > 0; {
			score, whole := Score{Seat: rest[0].Seat}, 0
			for ; len(rest) > 0 && rest[0].Seat == score.Seat; rest = rest[1:] {
				score.Team = max(score.Team, rest[0].Team)
				if rest[0].Source == AnySource {
					whole = rest[0].Points
				} else {
					score.Points += rest[0].Points
				}
			}
			score.Points = max(score.Points, whole)
			if !yield(score) {
				return
			}
		}
	}
}

// HasPoints reports that anyone scored.
func (s Summary) HasPoints() bool {
	return slices.ContainsFunc(s.Counters, func(c Counter) bool { return c.Points > 0 })
}
