// Package roster keeps the list of a game's seats, in order of arrival. The host
// writes it, and each client keeps a copy so that it can take over.
package roster

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/commands"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// The values of wire.Member.Presence.
const (
	Here = iota
	Silent
	Left
)

// A Member is one line of the roster, and what only a host knows about it.
type Member struct {
	wire.Member

	Heard      time.Duration // local time at which it last showed that it hears the host
	LossyUntil time.Duration
	Link       link.ID // zero unless it is connected
	changed    bool    // clients have yet to be told
}

// A Roster is every seat that a game remembers. The zero value is empty.
type Roster struct {
	members   []*Member
	bySeat    map[uint64]*Member
	forgotten []uint64 // seats dropped since clients were last told
	changes   int
	size      int

	voters, guests int // machines: see Majority
	countedAt      int // changes, as of then
}

// All returns the members in order of arrival.
func (r *Roster) All() []*Member { return r.members }

// Find returns a seat's member, or nil.
func (r *Roster) Find(seat uint64) *Member { return r.bySeat[seat] }

// Size counts the seats that have not left. Timers go by it, so that a game does
// not get slower for all who have ever passed through.
func (r *Roster) Size() int { return r.size }

// Changes grows whenever a line is added, replaced, marked or forgotten.
func (r *Roster) Changes() int { return r.changes }

// count adds a member to the size, or with -1 takes it out.
func (r *Roster) count(m *Member, sign int) {
	r.changes++
	if m.Presence != Left {
		r.size += sign
	}
}

func (r *Roster) add(line wire.Member) *Member {
	if r.bySeat == nil {
		r.bySeat = map[uint64]*Member{}
	}
	m := &Member{Member: line}
	i, _ := slices.BinarySearchFunc(r.members, m, func(a, b *Member) int { return cmp.Compare(a.Arrival, b.Arrival) })
	r.members, r.bySeat[line.Seat] = slices.Insert(r.members, i, m), m
	r.count(m, 1)
	return m
}

// Forget drops a seat, if it is known.
func (r *Roster) Forget(seat uint64) {
	if m := r.Find(seat); m != nil {
		r.members = slices.DeleteFunc(r.members, func(other *Member) bool { return other == m })
		delete(r.bySeat, seat)
		r.count(m, -1)
	}
}

// Enrol adds a new arrival, behind everyone. A full roster forgets the seat that
// has been away longest; if all are here, the result is nil.
func (r *Roster) Enrol(line wire.Member) *Member {
	if len(r.members) >= wire.MaxSeats {
		gone := r.longestAway()
		if gone == nil {
			return nil
		}
		r.Forget(gone.Seat)
		r.forgotten = append(r.forgotten, gone.Seat)
	}
	var used [wire.MaxSeats]bool
	line.Arrival = 0
	for _, m := range r.members {
		used[m.Slot], line.Arrival = true, m.Arrival+1
	}
	line.Slot = uint16(slices.Index(used[:], false))
	m := r.add(line)
	m.changed = true
	return m
}

func (r *Roster) longestAway() (gone *Member) {
	for _, m := range r.members {
		if m.Presence != Here && m.Link == 0 && (gone == nil || m.Since < gone.Since) {
			gone = m
		}
	}
	return gone
}

// HasRoom reports that Enrol would succeed.
func (r *Roster) HasRoom() bool { return len(r.members) < wire.MaxSeats || r.longestAway() != nil }

// Mark sets a member's presence, for clients to be told.
func (r *Roster) Mark(m *Member, presence uint8, since time.Duration) {
	r.count(m, -1)
	m.Presence, m.Since, m.changed = presence, max(since, 0), true
	r.count(m, 1)
}

// Learn takes in lines from the host at an address.
func (r *Roster) Learn(lines []wire.Member, from netip.AddrPort) {
	for _, line := range lines {
		line.Address = wire.Localize(line.Address, from)
		if m := r.Find(line.Seat); m != nil {
			r.count(m, -1)
			m.Member = line
			r.count(m, 1)
		} else if len(r.members) < wire.MaxSeats {
			r.add(line)
		}
	}
}

// Merge takes in, on a host, the lines that the peer at an address has handed over.
func (r *Roster) Merge(lines []wire.Member, from netip.AddrPort, now, gameTime time.Duration) {
	for _, line := range lines {
		switch m := r.Find(line.Seat); {
		case m == nil && len(r.members) < wire.MaxSeats:
			line.Address, line.Since = wire.Localize(line.Address, from), min(line.Since, gameTime)
			r.Enrol(line).Heard = now
		case m != nil && m.Run == line.Run && line.Applied > m.Applied:
			// The game now reflects these commands, so they must not be applied again.
			m.Applied, m.changed = line.Applied, true
		}
	}
}

// Lines returns the whole roster, to be sent.
func (r *Roster) Lines() []wire.Member {
	lines := make([]wire.Member, len(r.members))
	for i, m := range r.members {
		lines[i] = m.Member
	}
	return lines
}

// TakeChanges returns what clients have yet to be told.
func (r *Roster) TakeChanges() (lines []wire.Member, forgotten []uint64) {
	for _, m := range r.members {
		if m.changed {
			m.changed, lines = false, append(lines, m.Member)
		}
	}
	forgotten, r.forgotten = r.forgotten, nil
	return lines, forgotten
}

// Applied returns wire.State.Applied.
func (r *Roster) Applied() []byte {
	var low [wire.MaxSeats]byte
	size := 0
	for _, m := range r.members {
		low[m.Slot] = byte(m.Applied)
		if m.Presence != Left {
			size = max(size, int(m.Slot)+1)
		}
	}
	return slices.Clone(low[:size])
}

// Advance takes in wire.State.Applied.
func (r *Roster) Advance(low []byte) {
	for _, m := range r.members {
		if int(m.Slot) < len(low) {
			m.Applied = commands.Advance(m.Applied, low[m.Slot])
		}
	}
}
