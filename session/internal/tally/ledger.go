package tally

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"maze/internal/packed"
	"maze/session/view"
)

const (
	// maxLines bounds the scores that a ledger keeps round by round: 250 rounds
	// of a class, in some 20 kB.
	maxLines = 8192
	// maxLedgerSeats bounds the seats of one summary.
	maxLedgerSeats = 2 * MaxEntries
)

// A Ledger is the scores of the rounds that a tally is too small to keep. It
// merges by maximum, so in any order and however often. The zero value is empty.
type Ledger struct {
	summaries []Summary // by number, then id
}

// A Summary is the scores of one round. With no ID, it is the sum of all rounds
// up to its number.
type Summary struct {
	ID     view.RoundID
	Number int
	Scores map[view.Seat]int
}

// Summaries returns the rounds, oldest first.
func (l *Ledger) Summaries() []Summary { return l.summaries }

// Record adds rounds of a tally. A solo round is no part of the lesson.
func (l *Ledger) Record(rounds ...*Round) {
	for _, r := range rounds {
		if r.Solo || r.ID == 0 {
			continue
		}
		scores := make(map[view.Seat]int, len(r.entries))
		for _, e := range r.entries {
			scores[e.Seat] = e.Score()
		}
		l.add(Summary{r.ID, r.Number, scores})
	}
	l.shrink()
}

// Merge adds all of other.
func (l *Ledger) Merge(other *Ledger) {
	for _, s := range other.summaries {
		l.add(s)
	}
	l.shrink()
}

// With returns a copy of the ledger that has a tally's rounds too.
func (l *Ledger) With(t *Tally) *Ledger {
	all := &Ledger{}
	all.Merge(l)
	all.Record(t.rounds...)
	return all
}

// Of returns the ledger's summaries of a tally's rounds.
func (l *Ledger) Of(t *Tally) *Ledger {
	return &Ledger{slices.DeleteFunc(slices.Clone(l.summaries), func(s Summary) bool { return t.Round(s.ID) == nil })}
}

// Missing returns the rounds of other, numbered below a limit, that would add to l.
func (l *Ledger) Missing(other *Ledger, below int) *Ledger {
	missing := &Ledger{}
	for _, theirs := range other.summaries {
		i, found := l.search(theirs)
		if theirs.Number < below && !l.hasSummed(theirs) && (!found || exceeds(theirs.Scores, l.summaries[i].Scores)) {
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
		for seat, score := range s.Scores {
			totals[seat] += score
		}
	}
	return totals
}

func exceeds(theirs, ours map[view.Seat]int) bool {
	for seat, score := range theirs {
		if known, played := ours[seat]; !played || score > known {
			return true
		}
	}
	return false
}

func (l *Ledger) search(s Summary) (int, bool) {
	return slices.BinarySearchFunc(l.summaries, s, func(a, b Summary) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.ID, b.ID))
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
	i, found := l.search(s)
	if !found {
		l.summaries = slices.Insert(l.summaries, i, Summary{s.ID, s.Number, maps.Clone(s.Scores)})
		return
	}
	for seat, score := range s.Scores {
		l.summaries[i].Scores[seat] = max(l.summaries[i].Scores[seat], score)
	}
	trim(l.summaries[i].Scores)
}

// sumThrough replaces the rounds up to a number with their sum.
func (l *Ledger) sumThrough(number int) {
	n, _ := l.search(Summary{Number: number + 1})
	l.summaries = slices.Replace(l.summaries, 0, n, Summary{Number: number, Scores: sum(l.summaries[:n])})
	trim(l.summaries[0].Scores)
}

// trim forgets the lowest scorers of a summary that has too many.
func trim(scores map[view.Seat]int) {
	if len(scores) > maxLedgerSeats {
		seats := slices.SortedFunc(maps.Keys(scores), func(a, b view.Seat) int { return cmp.Or(scores[b]-scores[a], cmp.Compare(a, b)) })
		for _, seat := range seats[maxLedgerSeats:] {
			delete(scores, seat)
		}
	}
}

// shrink sums the oldest rounds until the rest are within maxLines.
func (l *Ledger) shrink() {
	lines := 0
	for _, s := range slices.Backward(l.summaries) {
		if lines += 1 + len(s.Scores); lines > maxLines && s.ID != 0 {
			l.sumThrough(s.Number)
			return
		}
	}
}

// Pack returns the ledger's wire form, which is nil if it is empty. Each seat is
// written out once, and after that is a small number.
func (l *Ledger) Pack() (b []byte) {
	numbers := map[view.Seat]uint64{}
	for _, s := range l.summaries {
		b = packed.AppendUints(packed.AppendFixed(b, uint64(s.ID)), uint64(s.Number), uint64(len(s.Scores)))
		for _, seat := range slices.Sorted(maps.Keys(s.Scores)) {
			if b = packed.AppendUints(b, numbers[seat], uint64(s.Scores[seat])); numbers[seat] == 0 {
				b, numbers[seat] = packed.AppendFixed(b, uint64(seat)), uint64(len(numbers)+1)
			}
		}
	}
	return b
}

// UnpackLedger reads what Ledger.Pack wrote.
func UnpackLedger(data []byte) (*Ledger, error) {
	l, in, lines := &Ledger{}, packed.NewReader(data), 0
	var seats []view.Seat
	for in.More() {
		s := Summary{ID: view.RoundID(in.Fixed()), Number: int(in.Uint(MaxNumber)), Scores: map[view.Seat]int{}}
		for range in.Uint(maxLedgerSeats) {
			number, score := int(in.Uint(uint64(len(seats)))), int(in.Uint(math.MaxInt32/maxLines))
			if number == 0 {
				seats, number = append(seats, view.Seat(in.Fixed())), len(seats)+1
			}
			s.Scores[seats[number-1]] = score
		}
		i, _ := l.search(s)
		if lines += 1 + len(s.Scores); lines > maxLines+1+maxLedgerSeats || i < len(l.summaries) || i > 0 && s.ID == 0 {
			return nil, packed.ErrMalformed
		}
		l.summaries = append(l.summaries, s)
	}
	return l, in.Err()
}
