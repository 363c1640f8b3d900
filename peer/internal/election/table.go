package election

import (
	"math/bits"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/wire"
)

// goodRun is how many rounds of a survey a peer must answer in a row. Stalls leave
// room for that. A link that is too lossy to play on hardly ever does, so a network
// that is bad everywhere keeps the host that it has.
const goodRun = 5

// A Row is another seat's last word, and how well it has been answering.
type Row struct {
	wire.Report
	From  netip.AddrPort
	Heard time.Duration

	answered uint32        // the last round that it did
	answers  uint8         // a bit for that round, and one for each before it
	goodAt   time.Duration // when it last ended a good run, or zero
}

// A Table is what one peer has lately heard from the others, outside any link.
type Table struct {
	rows   []*Row // in order of first hearing
	bySeat map[uint64]*Row
	delay  delay

	round    uint32
	roundAt  time.Duration
	roundGap time.Duration
}

// Add takes a question or an answer.
func (t *Table) Add(now time.Duration, from netip.AddrPort, r wire.Report) {
	row := t.bySeat[r.Claim.Seat]
	if row == nil {
		if t.bySeat == nil || len(t.rows) == wire.MaxSeats {
			t.rows, t.bySeat = nil, map[uint64]*Row{}
		}
		row = &Row{}
		t.rows, t.bySeat[r.Claim.Seat] = append(t.rows, row), row
	}
	row.Report, row.From, row.Heard = r, from, now
	if !r.Answer || r.Round == 0 || r.Round > t.round {
		return
	}
	if r.Round > row.answered {
		row.answers, row.answered = row.answers<<(r.Round-row.answered), r.Round
	}
	row.answers |= 1 << (row.answered - r.Round) // those that a stall has held may come in any order
	if bits.TrailingZeros8(^row.answers) >= goodRun {
		row.goodAt = now
	}
}

// Time records how long an answer took.
func (t *Table) Time(now, took time.Duration) { t.delay.add(now, took) }

// Slack returns twice the time by which answers typically overrun a beat.
func (t *Table) Slack(now time.Duration) time.Duration { return 2 * max(t.delay.typical(now)-beat, 0) }

// NextRound returns the number for a round of questions, if one is due after a gap.
func (t *Table) NextRound(now, gap time.Duration) (round uint32, due bool) {
	if now < t.roundAt+gap {
		return 0, false
	}
	if now > t.roundAt+gap+Patience {
		t.round++ // no run goes on from an earlier survey
	}
	t.round++
	t.roundAt, t.roundGap = now, gap
	return t.round, true
}

// recent reports that what happened at a time still counts, however slow the rounds are.
func (t *Table) recent(now, at time.Duration) bool {
	return at > 0 && now-at < Patience+min(2*t.roundGap, cutWait)
}

// About returns the rows of those who have lately been heard.
func (t *Table) About(now time.Duration) []*Row {
	return slices.DeleteFunc(slices.Clone(t.rows), func(row *Row) bool { return !t.recent(now, row.Heard) })
}

// Find returns a seat's row if it has lately been heard, and otherwise nil.
func (t *Table) Find(now time.Duration, seat uint64) *Row {
	if row := t.bySeat[seat]; row != nil && t.recent(now, row.Heard) {
		return row
	}
	return nil
}

// Reaches reports that a seat could play with this peer as its host.
func (t *Table) Reaches(now time.Duration, seat uint64) bool {
	row := t.bySeat[seat]
	return row != nil && t.recent(now, row.goodAt)
}
