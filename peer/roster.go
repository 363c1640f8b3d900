package peer

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/commands"
	"maze/peer/internal/wire"
)

// A member is one line of the roster, and what only a host knows about it.
type member struct {
	wire.Member

	heard   time.Duration // local time at which it last showed that it hears the host
	client  *client       // its link, if it has one
	changed bool          // clients have yet to be told
}

func (m *member) is(p Presence) bool { return Presence(m.Presence) == p }

// A roster is every seat that a game remembers. The host writes it, and each
// client keeps a copy so that it can take over.
type roster struct {
	members []*member // by order of arrival
	bySeat  map[Seat]*member
	shown   []Member // a cache for Status
	staying int      // how many of shown have not left

	forgotten []uint64 // seats dropped since clients were last told
}

func (r *roster) find(seat Seat) *member { return r.bySeat[seat] }

// put adds or replaces a line.
func (r *roster) put(line wire.Member) *member {
	r.shown = nil
	m := r.find(Seat(line.Seat))
	if m != nil {
		m.Member = line
		return m
	}
	if r.bySeat == nil {
		r.bySeat = map[Seat]*member{}
	}
	m = &member{Member: line}
	i, _ := slices.BinarySearchFunc(r.members, m, func(a, b *member) int { return cmp.Compare(a.Arrival, b.Arrival) })
	r.members, r.bySeat[Seat(line.Seat)] = slices.Insert(r.members, i, m), m
	return m
}

func (r *roster) forget(seat Seat) {
	r.members = slices.DeleteFunc(r.members, func(m *member) bool { return Seat(m.Seat) == seat })
	delete(r.bySeat, seat)
	r.shown = nil
}

// enrol adds a new arrival, behind everyone. A full roster forgets the seat that
// has been away longest; if all are here, the result is nil.
func (r *roster) enrol(line wire.Member) *member {
	if len(r.members) >= wire.MaxSeats {
		gone := r.longestAway()
		if gone == nil {
			return nil
		}
		r.forget(Seat(gone.Seat))
		r.forgotten = append(r.forgotten, gone.Seat)
	}
	var used [wire.MaxSeats]bool
	line.Arrival = 0
	for _, m := range r.members {
		used[m.Slot], line.Arrival = true, m.Arrival+1
	}
	line.Slot = uint16(slices.Index(used[:], false))
	m := r.put(line)
	m.changed = true
	return m
}

func (r *roster) longestAway() (gone *member) {
	for _, m := range r.members {
		if !m.is(Here) && m.client == nil && (gone == nil || m.Since < gone.Since) {
			gone = m
		}
	}
	return gone
}

func (r *roster) hasRoom() bool { return len(r.members) < wire.MaxSeats || r.longestAway() != nil }

// mark sets a member's presence, for clients to be told.
func (r *roster) mark(m *member, p Presence, since time.Duration) {
	m.Presence, m.Since, m.changed = uint8(p), max(since, 0), true
	r.shown = nil
}

// learn takes in lines from the host at an address.
func (r *roster) learn(lines []wire.Member, from netip.AddrPort) {
	for _, line := range lines {
		if line.Address = localize(line.Address, from); len(r.members) < wire.MaxSeats || r.find(Seat(line.Seat)) != nil {
			r.put(line)
		}
	}
}

// lines returns the whole roster, to be sent.
func (r *roster) lines() []wire.Member {
	lines := make([]wire.Member, len(r.members))
	for i, m := range r.members {
		lines[i] = m.Member
	}
	return lines
}

// takeChanges returns what clients have yet to be told.
func (r *roster) takeChanges() (lines []wire.Member, forgotten []uint64) {
	for _, m := range r.members {
		if m.changed {
			m.changed, lines = false, append(lines, m.Member)
		}
	}
	forgotten, r.forgotten = r.forgotten, nil
	return lines, forgotten
}

// applied returns wire.State.Applied.
func (r *roster) applied() []byte {
	var low [wire.MaxSeats]byte
	size := 0
	for _, m := range r.members {
		low[m.Slot] = byte(m.Applied)
		if !m.is(Left) {
			size = max(size, int(m.Slot)+1)
		}
	}
	return slices.Clone(low[:size])
}

// advance takes in wire.State.Applied.
func (r *roster) advance(low []byte) {
	for _, m := range r.members {
		if int(m.Slot) < len(low) {
			m.Applied = commands.Advance(m.Applied, low[m.Slot])
		}
	}
}

// public returns Status.Members.
func (r *roster) public() []Member {
	if r.shown == nil {
		r.shown, r.staying = make([]Member, len(r.members)), 0
		for i, m := range r.members {
			r.shown[i] = Member{Seat: Seat(m.Seat), Machine: Machine(m.Machine), Presence: Presence(m.Presence), Since: m.Since}
			if !m.is(Left) {
				r.staying++
			}
		}
	}
	return r.shown
}

// size counts the seats that have not left. Timers go by it, so that a game does
// not get slower for all who have ever passed through.
func (r *roster) size() int {
	r.public()
	return r.staying
}

// machines counts the distinct machines among the members that pass a test.
func (r *roster) machines(counts func(*member) bool) int {
	var seen []uint64
	for _, m := range r.members {
		if counts(m) {
			seen = append(seen, m.Machine)
		}
	}
	slices.Sort(seen)
	return len(slices.Compact(seen))
}

// localize translates an address that came from another peer, to whom a loopback
// address means its own machine.
func localize(address, from netip.AddrPort) netip.AddrPort {
	if address.Addr().IsLoopback() {
		return netip.AddrPortFrom(from.Addr(), address.Port())
	}
	return address
}
