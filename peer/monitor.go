package peer

import (
	"bytes"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/quality"
	"maze/peer/internal/wire"
)

const (
	// settleFor keeps tests of reach out of the way of a new link's first packets.
	settleFor = 200 * time.Millisecond
	// pingsPerLook bounds the ports that those tests have open.
	pingsPerLook = 8
	// timeoutHolds is how long a raised timeout outlasts the feedback that raised it.
	// That covers a change of host, and a crowd of newcomers who have seen no stall yet.
	timeoutHolds = 10 * time.Second
	// publishEvery is how often everyone is told about the links, for each publishSeats.
	publishEvery = 2 * time.Second
	publishSeats = 32
)

// A monitor is a host's watch on its links. From its clients' feedback it sets the
// game's timeout and learns whether it is itself reachable, and it tests whether they are.
type monitor struct {
	n     *node
	h     *host
	reach wire.Reach // this host's

	began        time.Duration
	presumedDead Seat          // the host before
	cursor       int           // into the roster, so that every client gets its turn at a ping
	agreed       time.Duration // the timeout, but for crowds
	holdsUntil   time.Duration
	crowdedUntil time.Duration // see onAdmission
	arrivals     int           // since it was last quiet

	published   wire.Network
	nextPublish time.Duration
	republish   bool // a client has come since
}

func (m *monitor) look() {
	n := m.n
	m.reach = wire.Untested
	var timeouts []time.Duration
	for _, c := range m.h.clients.byLink {
		if f := c.feedback; f != nil && !c.member.Guest && Machine(c.member.Machine) != n.machine {
			if isHere(c.member) { // one that is cut off never learns of stalls
				timeouts = append(timeouts, f.Timeout)
			}
			if m.reach != wire.Reachable && f.Reach != wire.Untested {
				m.reach = f.Reach
			}
		}
	}
	// What most clients see is the host's doing or the network's. One pupil's bad
	// Wi-Fi is no reason for the class to be slow to replace a dead host.
	wanted := election.Silence
	slices.Sort(timeouts)
	if len(timeouts) > 0 {
		wanted = election.Timeout(timeouts[(len(timeouts)-1)/2])
	}
	if wanted >= m.agreed || n.now >= m.holdsUntil {
		m.agreed, m.holdsUntil = wanted, n.now+timeoutHolds
	}
	if n.now >= m.crowdedUntil {
		m.arrivals = 0
	}
	n.timeout = m.agreed
	if c := n.conditions(); c.Seats > crowd && (m.arrivals > doorWidth || m.h.door.busy(n.now)) {
		n.timeout = election.Timeout(m.agreed + c.ForCrowd())
	}
	m.testClients()
}

// onAdmission takes a seat's new link. While a crowd comes in, the host may fall behind,
// and must not be given up for that. If the host before is back so soon, it had only
// stalled, which no client's link lived to measure.
func (m *monitor) onAdmission(seat Seat, sameRun bool) {
	n := m.n
	m.arrivals++
	m.crowdedUntil = n.now + LagAfter
	if sameRun && seat == m.presumedDead && n.now-m.began < election.Patience {
		m.expectStalls()
	}
}

func (m *monitor) expectStalls() {
	m.agreed, m.holdsUntil = max(m.agreed, quality.ScanTimeout), m.n.now+timeoutHolds
}

func (m *monitor) testClients() {
	n, members := m.n, m.n.roster.All()
	for seen, pings := 0, 0; seen < len(members) && pings < pingsPerLook; seen++ {
		m.cursor = (m.cursor + 1) % len(members)
		member := members[m.cursor]
		c := m.h.clients.byLink[member.Link]
		if c == nil || member.Guest || Machine(member.Machine) == n.machine || n.now-c.since < settleFor {
			continue
		}
		if c.reach.Due(n.now, n.now-c.echoAt, c.measured()) {
			n.probes.testReach(member)
			pings++
		}
	}
}

// onPong takes the answer to a test of a seat's reach.
func (m *monitor) onPong(seat uint64) {
	if member := m.n.roster.Find(seat); member != nil && member.Link != 0 {
		m.h.clients.byLink[member.Link].reach.Answered(m.n.now)
	}
}

// news returns the table of links if clients are due a new one, and otherwise nil.
func (m *monitor) news() *wire.Network {
	n := m.n
	table := wire.Network{Unreachable: m.h.succession.unreachable()}
	urgent := table.Unreachable != m.published.Unreachable
	if n.now < m.nextPublish && !urgent {
		return nil
	}
	m.nextPublish = n.now + publishEvery*time.Duration(1+(n.roster.Size()-1)/publishSeats)
	var links [wire.MaxSeats]wire.Quality
	size := n.me().Slot + 1
	links[size-1].Reach = m.reach
	for _, member := range n.roster.All() {
		if c := m.h.clients.byLink[member.Link]; c != nil {
			links[member.Slot], size = c.measured().Quality, max(size, member.Slot+1)
			links[member.Slot].Reach = c.reach.Result
		}
	}
	table.Links = wire.PackLinks(links[:size])
	if !m.republish && !urgent && bytes.Equal(table.Links, m.published.Links) {
		return nil
	}
	m.published, m.republish = table, false
	n.view.setNetwork(table)
	return &table
}
