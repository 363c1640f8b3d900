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

// A RoundID is drawn at random by the host that starts the round.
type RoundID uint64

// A Pigeon is named by the reign that hatched it, and a number.
type Pigeon uint64

// A Seat is a peer.Seat.
type Seat uint64

// A Tally is the latest rounds of a game. The zero value is empty.
type Tally struct {
	rounds []*Round // by number, then id
}

// A Heading is what a round is, apart from its points.
type Heading struct {
	ID     RoundID
	Number int
	Map    string
	Solo   bool // started by a peer that was cut off
	Over   bool
	Ended  time.Duration // the game time of its end, or else of its last catch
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
	Seat    Seat
	Team    uint8
	pigeons []Pigeon // sorted
}

// Score returns the entry's points. A nil entry has none.
func (e *Entry) Score() int {
	if e == nil {
		return 0
	}
	return len(e.pigeons)
}

// Rounds returns every round, oldest first.
func (t *Tally) Rounds() []*Round { return t.rounds }

// Round returns the round with an id, or nil.
func (t *Tally) Round(id RoundID) *Round {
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
	r.Over, r.Ended = r.Over || h.Over, max(r.Ended, h.Ended)
	return r
}

// Entries returns those who played, in no meaningful order.
func (r *Round) Entries() []*Entry { return r.entries }

// Points returns the sum of all scores.
func (r *Round) Points() int { return r.points }

func (r *Round) search(seat Seat) (int, bool) {
	return slices.BinarySearchFunc(r.entries, seat, func(e *Entry, s Seat) int { return cmp.Compare(e.Seat, s) })
}

// Entry returns a seat's entry, or nil. A nil round has no entries.
func (r *Round) Entry(seat Seat) *Entry {
	if r != nil {
		if i, found := r.search(seat); found {
			return r.entries[i]
		}
	}
	return nil
}

// Enter returns a seat's entry, which it adds with a team if there is none. A
// full round makes room by forgetting a seat with no points, or else returns nil.
func (r *Round) Enter(seat Seat, team uint8) *Entry {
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

// Merge adds all of other, and adds what was new to news unless that is nil.
// Where both name a seat's team, other's stands only if it is being adopted.
func (t *Tally) Merge(other *Tally, adopt bool, news *Tally) {
	for _, theirs := range other.rounds {
		known := t.Round(theirs.ID)
		stale := known == nil || theirs.Over && !known.Over || theirs.Ended > known.Ended
		ours := t.Open(theirs.Heading)
		if stale && news != nil {
			news.Open(ours.Heading)
		}
		for _, from := range theirs.entries {
			ours.mergeEntry(from, adopt, news)
		}
	}
}

func (r *Round) mergeEntry(from *Entry, adopt bool, news *Tally) {
	fresh := r.Entry(from.Seat) == nil
	e := r.Enter(from.Seat, from.Team)
	if e == nil {
		return
	}
	if adopt {
		e.Team = from.Team
	}
	if fresh && news != nil {
		news.Note(r, e)
	}
	for _, pigeon := range from.pigeons {
		if r.Award(e, pigeon) && news != nil {
			news.Note(r, e, pigeon)
		}
	}
}

// Note copies an entry of another tally, with only the given catches. It builds
// the news of a change.
func (t *Tally) Note(r *Round, e *Entry, pigeons ...Pigeon) {
	round := t.Open(r.Heading)
	if entry := round.Enter(e.Seat, e.Team); entry != nil {
		entry.Team = e.Team
		for _, pigeon := range pigeons {
			round.Award(entry, pigeon)
		}
	}
}

// Prune forgets old rounds. It keeps the current one, the newest two, and older
// ones while they are few and small. Solo rounds are counted apart: when the
// Wi-Fi fails, thirty pupils may each start one, and must not push out the class's.
func (t *Tally) Prune(current RoundID) {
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
				t.rounds = slices.Delete(t.rounds, i, i+1)
			} else {
				kept++
			}
		}
	}
}
