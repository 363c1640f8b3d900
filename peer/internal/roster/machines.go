package roster

import "slices"

// Machines returns the first member on each machine that passes a test.
func (r *Roster) Machines(counts func(*Member) bool) (firsts []*Member) {
	seen := map[uint64]bool{}
	for _, m := range r.members {
		if !seen[m.Machine] && counts(m) {
			seen[m.Machine], firsts = true, append(firsts, m)
		}
	}
	return firsts
}

// CouldHost reports that a member is in the line of succession, be it here or not.
func (m *Member) CouldHost() bool { return !m.Guest && m.Presence != Left }

// OnePerMachine returns a member that could host for each machine but one: the
// first that is here, or failing that the first.
func (r *Roster) OnePerMachine(except uint64) (members []*Member) {
	seen := map[uint64]bool{except: true}
	for _, presence := range []uint8{Here, Silent} {
		for _, m := range r.members {
			if !m.Guest && m.Presence == presence && !seen[m.Machine] {
				seen[m.Machine], members = true, append(members, m)
			}
		}
	}
	return members
}

// Place counts those before a seat that are here and could host.
func (r *Roster) Place(seat uint64) (place int) {
	for _, m := range r.members[:max(slices.Index(r.members, r.Find(seat)), 0)] {
		if !m.Guest && m.Presence == Here {
			place++
		}
	}
	return place
}

func (r *Roster) countMachines() {
	if r.countedAt != r.changes {
		r.countedAt, r.voters = r.changes, len(r.Machines((*Member).CouldHost))
		r.guests = len(r.Machines(func(m *Member) bool { return m.Presence != Left })) - r.voters
	}
}

// Majority reports that so many machines are most of those that could host. That is
// the one meaning of "most machines". Those that have crashed count, since nobody can
// tell them from those cut off.
func (r *Roster) Majority(machines int) bool {
	r.countMachines()
	return 2*machines > r.voters
}

// Most reports that most machines have a member, other than a guest, that passes a test.
func (r *Roster) Most(counts func(*Member) bool) bool {
	return r.Majority(len(r.Machines(func(m *Member) bool { return !m.Guest && counts(m) })))
}

// Quorum returns the least majority, and the machines of guests, who go where it goes.
// That is more than any host has which lacks a majority.
func (r *Roster) Quorum() int {
	r.countMachines()
	return r.voters/2 + 1 + r.guests
}
