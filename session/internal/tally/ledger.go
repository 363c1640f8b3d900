package tally

import (
	"cmp"
	"slices"

	"maze/session/view"
)

// maxCounters bounds what a ledger keeps round by round: 500 rounds of a class, in some 70 kB.
const maxCounters = 16384

// A Ledger is the scores of the rounds that a tally is too small to keep. It merges in
// any order and however often. The zero value is empty.
type Ledger struct {
	summaries []Summary // by number, then id
}

// Summaries returns the rounds, oldest first.
func (l *Ledger) Summaries() []Summary { return l.summaries }

// Record adds rounds of a tally. A solo round is no part of the lesson.
func (l *Ledger) Record(rounds ...*Round) {
	for _, r := range rounds {
		if !r.Solo && r.ID != 0 {
			l.add(r.Summary())
		}
	}
	l.shrink()
}

// Add merges summaries into the ledger.
func (l *Ledger) Add(summaries ...Summary) {
	for _, s := range summaries {
		l.add(s)
	}
	l.shrink()
}

// Merge adds all of other.
func (l *Ledger) Merge(other *Ledger) { l.Add(other.summaries...) }

// With returns a copy of the ledger that has a tally's rounds too.
func (l *Ledger) With(t *Tally) *Ledger {
	all := &Ledger{slices.Clone(l.summaries)}
	all.Record(t.rounds...)
	return all
}

// Of returns the ledger's summaries of a tally's rounds.
func (l *Ledger) Of(t *Tally) *Ledger {
	return &Ledger{slices.DeleteFunc(slices.Clone(l.summaries), func(s Summary) bool { return t.Round(s.ID) == nil })}
}

// Summary returns all that is known of a round of a tally. The ledger can have more of it,
// from the side of a split on which it is old.
func (l *Ledger) Summary(r *Round) Summary {
	if i, found := l.search(r.Heading); found {
		return r.Summary().merged(l.summaries[i])
	}
	return r.Summary()
}

// Missing returns the rounds of other, numbered below a limit, that would add to l.
func (l *Ledger) Missing(other *Ledger, below int) *Ledger {
	missing := &Ledger{}
	for _, theirs := range other.summaries {
		i, found := l.search(theirs.Heading)
		known := found && (l.summaries[i].equal(theirs) || l.summaries[i].equal(l.summaries[i].merged(theirs)))
		if theirs.Number < below && !l.hasSummed(theirs) && !known {
			missing.summaries = append(missing.summaries, theirs)
		}
	}
	return missing
}

// Totals returns each seat's points in all rounds.
func (l *Ledger) Totals() map[view.Seat]int { return sum(l.summaries) }

func sum(summaries []Summary) map[view.Seat]int {
	totals := map[view.Seat]int{}
	for _, s := range summaries {
		for score := range s.Scores() {
			totals[score.Seat] += score.Points
		}
	}
	return totals
}

func (l *Ledger) search(h Heading) (int, bool) {
	return slices.BinarySearchFunc(l.summaries, h, func(s Summary, h Heading) int {
		return cmp.Or(cmp.Compare(s.Number, h.Number), cmp.Compare(s.ID, h.ID))
	})
}

// hasSummed reports that a summary is of rounds which the ledger holds only as part of a sum.
func (l *Ledger) hasSummed(s Summary) bool {
	if len(l.summaries) == 0 || l.summaries[0].ID != 0 {
		return false
	}
	return s.Number < l.summaries[0].Number || s.Number == l.summaries[0].Number && s.ID != 0
}

func (l *Ledger) add(s Summary) {
	if l.hasSummed(s) {
		return
	}
	if s.ID == 0 {
		l.sumThrough(s.Number)
	}
	if i, found := l.search(s.Heading); found {
		l.summaries[i] = l.summaries[i].merged(s)
	} else {
		l.summaries = slices.Insert(l.summaries, i, s)
	}
}

// sumThrough replaces the rounds up to a number with their sum.
func (l *Ledger) sumThrough(number int) {
	n, _ := l.search(Heading{Number: number + 1})
	var counters []Counter
	for seat, points := range sum(l.summaries[:n]) {
		counters = append(counters, Counter{Seat: seat, Points: points})
	}
	l.summaries = slices.Replace(l.summaries, 0, n, NewSummary(Heading{Number: number}, counters))
}

// headingWeight is how many counters take the room of one heading.
const headingWeight = 4

// shrink sums the oldest rounds until the rest are within maxCounters.
func (l *Ledger) shrink() {
	weight := 0
	for _, s := range slices.Backward(l.summaries) {
		weight += headingWeight + len(s.Counters)
		if weight > maxCounters && s.ID != 0 {
			l.sumThrough(s.Number)
			return
		}
	}
}
