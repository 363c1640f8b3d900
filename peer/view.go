package peer

import (
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

// A view is the lists that a Status hands out. They are made anew after a change,
// and shared until the next.
type view struct {
	roster  *roster.Roster
	changes int
	members []Member

	links       []wire.Quality // by slot
	unreachable bool
	network     []Connection
}

func (v *view) setNetwork(table wire.Network) {
	v.links, v.unreachable, v.network = wire.UnpackLinks(table.Links), table.Unreachable, nil
}

func (v *view) link(m *roster.Member) wire.Quality {
	if int(m.Slot) >= len(v.links) {
		return wire.Quality{}
	}
	return v.links[m.Slot]
}

func (v *view) describe(s *Status, seats *roster.Roster) {
	if v.roster != seats || v.changes != seats.Changes() {
		v.roster, v.changes, v.members, v.network = seats, seats.Changes(), make([]Member, len(seats.All())), nil
		for i, m := range seats.All() {
			v.members[i] = Member{
				Seat: Seat(m.Seat), Machine: Machine(m.Machine), Presence: Presence(m.Presence), Since: m.Since,
				Address: m.Address, Guest: m.Guest,
			}
		}
	}
	if v.network == nil {
		v.network = make([]Connection, len(seats.All()))
		for i, m := range seats.All() {
			q := v.link(m)
			v.network[i] = Connection{
				Seat: Seat(m.Seat), Reach: Reach(q.Reach), Measured: q.Measured,
				RoundTrip: q.RoundTrip, Loss: float64(q.LossPercent) / 100, Stalls: q.Stalls, LongestStall: q.LongestStall,
			}
		}
	}
	s.Members, s.Network, s.Unreachable = v.members, v.network, v.unreachable
}
