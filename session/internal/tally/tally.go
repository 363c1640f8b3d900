// Package tally keeps the points of a game in a form that merges.
//
// A score is never stored, only the set of (round, pigeon, seat) that makes it
// up. The union of two such sets is the same in any order and however often it
// is taken, so any peer may hand its tally to any host at any time: no point is
// lost, and none counts twice.
package tally

import (
	"cmp"
	"slices"
	"time"

	"maze/session/view"
)

// Limits, which keep a whole tally within what one message carries.
const (
	// MaxCatches ends a round, whatever time it has left.
	MaxCatches = 30000
	// MaxEntries bounds the seats that one round remembers.
	MaxEntries = 1024
	// MaxNumber bounds a round's number.
	MaxNumber = 1_000_000
	// MaxSize bounds, in bytes, what merging may make of a packed tally.
	MaxSize = 256 << 10
	// MaxRounds bounds the rounds that Prune keeps, and likewise the solo ones.
	MaxRounds = 8
	// historyWeight bounds, in about bytes, the rounds beyond the last two. Every
	// peer sends them to a new host, while the game waits.
	historyWeight = 16 << 10
)

// A Pigeon is named by the reign that hatched it, and a number.
type Pigeon uint64

// Number tells a pigeon from the others of its round.
func (p Pigeon) Number() uint32 { return uint32(p) }

// A Tally is the latest rounds of a game. The zero value is empty.
type Tally struct {
	rounds []*Round // by number, then id
}

// A Heading is what a round is, apart from its points.
type Heading struct {
	ID     view.RoundID
	Number int
	Map    string
	Mode   view.Mode
	Solo   bool // started by a peer that was cut off
	Over   bool
	Ended  time.Duration // the game time of its end, or else of its last catch
}

// merged returns the heading that two copies of a round agree on. Both sides of a
// split may end a round, and the earlier end stands.
func (h Heading) merged(other Heading) Heading {
	h.Map = cmp.Or(h.Map, other.Map)
	switch {
	case h.Over && other.Over:
		h.Ended = min(h.Ended, other.Ended)
	case other.Over:
		h.Over, h.Ended = true, other.Ended
	case !h.Over:
		h.Ended = max(h.Ended, other.Ended)
	}
	return h
}

// A Round is who played one round, and what they caught.
type Round struct {
	Heading
	entries []*Entry // by seat
	caught  map[Pigeon]struct{}
	points  int
}

// An Entry is one seat's part in a round.
type Entry struct {
	Seat    view.Seat
	Team    view.Team
	pigeons []Pigeon // sorted
}

// Score returns the entry's points. A nil entry has none.
func (e *Entry) Score() int {
	if e == nil {
		return 0
	}
	return len(e.pigeons)
}

// Pigeons returns what the entry has scored, in rising order.
func (e *Entry) Pigeons() []Pigeon { return e.pigeons }

// Has reports whether the entry has scored a pigeon. A nil entry has not.
func (e *Entry) Has(pigeon Pigeon) (found bool) {
	if e != nil {
		_, found = slices.BinarySearch(e.pigeons, pigeon)
	}
	return found
}

// Rounds returns every round, oldest first.
func (t *Tally) Rounds() []*Round { return t.rounds }

// LastNumber returns the highest number that a round has, or zero.
func (t *Tally) LastNumber() int {
	if len(t.rounds) == 0 {
		return 0
	}
	return t.rounds[len(t.rounds)-1].Number
}

// Round returns the round with an id, or nil.
func (t *Tally) Round(id view.RoundID) *Round {
	if i := slices.IndexFunc(t.rounds, func(r *Round) bool { return r.ID == id }); i >= 0 {
		return t.rounds[i]
	}
	return nil
}

// Open returns the round with a heading, which it adds or brings up to date.
func (t *Tally) Open(h Heading) *Round {
	r := t.Round(h.ID)
	if r == nil {
		r = &Round{Heading: h, caught: map[Pigeon]struct{}{}}
		t.rounds = append(t.rounds, r)
		slices.SortFunc(t.rounds, func(a, b *Round) int {
			return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.ID, b.ID))
		})
	}
	r.Heading = r.merged(h)
	return r
}

// Entries returns those who played, in no meaningful order.
func (r *Round) Entries() []*Entry { return r.entries }

// Points returns the sum of all scores.
func (r *Round) Points() int { return r.points }

// Pigeons returns how many have been caught, by however many seats. A nil round has none.
func (r *Round) Pigeons() int {
	if r == nil {
		return 0
	}
	return len(r.caught)
}

func (r *Round) search(seat view.Seat) (int, bool) {
	return slices.BinarySearchFunc(r.entries, seat, func(e *Entry, s view.Seat) int { return cmp.Compare(e.Seat, s) })
}

// Entry returns a seat's entry, or nil. A nil round has no entries.
func (r *Round) Entry(seat view.Seat) *Entry {
	if r != nil {
		if i, found := r.search(seat); found {
			return r.entries[i]
		}
	}
	return nil
}

// Enter returns a seat's entry, which it adds with a team if there is none. A
// full round makes room by forgetting a seat with no points, or else returns nil.
func (r *Round) Enter(seat view.Seat, team view.Team) *Entry {
	if e := r.Entry(seat); e != nil {
		return e
	}
	if len(r.entries) >= MaxEntries {
		idle := slices.IndexFunc(r.entries, func(e *Entry) bool { return e.Score() == 0 })
		if idle < 0 {
			return nil
		}
		r.entries = slices.Delete(r.entries, idle, idle+1)
	}
	i, _ := r.search(seat)
	r.entries = slices.Insert(r.entries, i, &Entry{Seat: seat, Team: team})
	return r.entries[i]
}

// Award records a catch, and reports whether it is new. Each side of a split
// may play to MaxCatches, so a round holds twice that.
func (r *Round) Award(e *Entry, pigeon Pigeon) bool {
	i, found := slices.BinarySearch(e.pigeons, pigeon)
	if found || r.points >= 2*MaxCatches {
		return false
	}
	e.pigeons, r.caught[pigeon] = slices.Insert(e.pigeons, i, pigeon), struct{}{}
	r.points++
	return true
}

// Caught reports whether anyone has caught a pigeon. A nil round has no catches.
func (r *Round) Caught(pigeon Pigeon) bool {
	if r == nil {
		return false
	}
	_, caught := r.caught[pigeon]
	return caught
}

// Note enters a seat in a round, in a team, with some catches.
func (t *Tally) Note(h Heading, seat view.Seat, team view.Team, pigeons ...Pigeon) {
	round := t.Open(h)
	if e := round.Enter(seat, team); e != nil {
		e.Team = team
		for _, pigeon := range pigeons {
			round.Award(e, pigeon)
		}
	}
}

// Merge adds all of other. Where both name a seat's team, other's stands.
func (t *Tally) Merge(other *Tally) {
	for _, r := range other.rounds {
		t.Open(r.Heading)
		for _, e := range r.entries {
			t.Note(r.Heading, e.Seat, e.Team, e.pigeons...)
		}
	}
}

// Missing returns the part of other that t lacks, with t's own word on teams.
func (t *Tally) Missing(other *Tally) *Tally {
	missing := &Tally{}
	for _, theirs := range other.rounds {
		ours := t.Round(theirs.ID)
		if ours == nil || ours.merged(theirs.Heading) != ours.Heading {
			missing.Open(theirs.Heading)
		}
		for _, e := range theirs.entries {
			if known := ours.Entry(e.Seat); known == nil {
				missing.Note(theirs.Heading, e.Seat, e.Team, e.pigeons...)
			} else if fresh := slices.DeleteFunc(slices.Clone(e.pigeons), known.Has); len(fresh) > 0 {
				missing.Note(theirs.Heading, e.Seat, known.Team, fresh...)
			}
		}
	}
	return missing
}

// Within returns the rounds of t that other holds too.
func (t *Tally) Within(other *Tally) *Tally {
	return &Tally{slices.DeleteFunc(slices.Clone(t.rounds), func(r *Round) bool { return other.Round(r.ID) == nil })}
}

// Without returns the rounds of t that other lacks.
func (t *Tally) Without(other *Tally) *Tally {
	return &Tally{slices.DeleteFunc(slices.Clone(t.rounds), func(r *Round) bool { return other.Round(r.ID) != nil })}
}

// Prune takes out old rounds, and returns them. It keeps the current one, the newest two, and older
// ones while they are few and small. Solo rounds are counted apart: when the
// Wi-Fi fails, thirty pupils may each start one, and must not push out the class's.
func (t *Tally) Prune(current view.RoundID) (old []*Round) {
	for _, solo := range []bool{false, true} {
		kept, weight := 0, 0
		for i, r := range slices.Backward(t.rounds) {
			if r.Solo != solo {
				continue
			}
			if kept >= 2 {
				weight += 12*len(r.entries) + 3*r.points
			}
			if r.ID != current && (kept >= MaxRounds || weight > historyWeight) {
				t.rounds, old = slices.Delete(t.rounds, i, i+1), append(old, r)
			} else {
				kept++
			}
		}
	}
	return old
}
