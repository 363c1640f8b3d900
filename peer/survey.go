package peer

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/roster"
	"maze/peer/internal/wire"
)

const (
	// lookEvery is how often a peer reviews its links and its table.
	lookEvery = 100 * time.Millisecond
	// Seats that have been away for longAway are asked one time in rarely.
	longAway = 2 * time.Minute
	rarely   = 8
)

// A survey finds out whom this peer could serve as host. A host always runs one, on
// the seats that it lacks. Any other peer does while it is unsettled: while it knows
// of no host that serves most machines.
//
// It knocks, now and then, at seats that may be gone, which also opens this machine's
// firewall to them. Those that are about it asks in quick rounds.
type survey struct {
	n     *node
	table election.Table

	unsettled bool
	since     time.Duration // when it became so
	nextLook  time.Duration
	knockedAt time.Duration
	knocks    int

	promisedUntil time.Duration // it could serve most machines
	pinned        bool          // see succession
	bestSince     time.Duration // since when it has been the best to do so, or zero
}

func (s *survey) setUnsettled(unsettled bool) {
	if unsettled && !s.unsettled {
		s.since, s.knockedAt, s.knocks = s.n.now, 0, 0
	}
	if !unsettled {
		s.bestSince = 0
	}
	s.unsettled = unsettled
}

func (s *survey) promised() bool { return s.n.now < s.promisedUntil }

// due reports that it is time for another look.
func (s *survey) due() bool {
	due := s.n.now >= s.nextLook
	if due {
		s.nextLook = s.n.now + lookEvery
	}
	s.n.wakeAt(s.nextLook)
	return due
}

// advanceClient takes a client's part, and reports that it is to take over: it could
// serve most machines, and has heard of nobody better for long enough that it would have.
func (s *survey) advanceClient(unsettled bool) (elected bool) {
	n := s.n
	s.setUnsettled(unsettled)
	if !unsettled {
		s.promisedUntil = 0
		return false
	}
	if !s.due() {
		return false
	}
	c, about := n.conditions(), s.table.About(n.now)
	c.Place = n.roster.Place(uint64(n.self))
	others := n.roster.OnePerMachine(uint64(n.machine))
	if n.roster.Majority(s.count(func(*election.Row) bool { return true }, nil)) {
		seen := map[uint64]bool{uint64(n.machine): true}
		s.askRound(c, slices.DeleteFunc(slices.Clone(about), func(row *election.Row) bool {
			repeated := seen[row.Machine]
			seen[row.Machine] = true
			return repeated
		}))
		others = slices.DeleteFunc(others, func(m *roster.Member) bool { return s.table.Find(n.now, m.Seat) != nil })
	}
	s.knock(c, others, n.now-s.since)

	s.promisedUntil = 0
	if !n.config.Guest && s.reachesMost(nil) {
		s.promisedUntil = n.now + election.Silence
	}
	candidates := []election.Candidate{election.CandidateOf(n.probes.report(0))}
	for _, row := range about {
		candidates = append(candidates, election.CandidateOf(row.Report))
	}
	if !s.promised() || election.Choose(candidates...) != candidates[0] {
		s.bestSince = 0
		return false
	}
	s.bestSince = cmp.Or(s.bestSince, n.now)
	if n.now-s.bestSince < c.Stretch(election.Recent) {
		return false
	}
	n.log.Info("elected")
	return true
}

// advanceHost takes a host's part. It serves some machines already, and lacks some seats.
func (s *survey) advanceHost(served, lacking []*roster.Member) {
	n := s.n
	c := n.conditions()
	var about []*election.Row
	lacking = slices.DeleteFunc(lacking, func(m *roster.Member) bool {
		row := s.table.Find(n.now, m.Seat)
		if row != nil {
			about = append(about, row)
		}
		return row != nil
	})
	s.askRound(c, about)
	s.knock(c, lacking, 0)
	if s.unsettled && s.reachesMost(served) {
		s.promisedUntil, s.pinned = max(s.promisedUntil, n.now+LagAfter), true
	}
}

// reachesMost reports that most machines are served here, or are unsettled and could be.
func (s *survey) reachesMost(served []*roster.Member) bool {
	n := s.n
	return n.roster.Majority(s.count(func(row *election.Row) bool {
		return row.Unsettled && s.table.Reaches(n.now, row.Claim.Seat)
	}, served))
}

// count counts this machine, those of some members, and those of the rows that pass a test.
func (s *survey) count(counts func(*election.Row) bool, members []*roster.Member) int {
	machines := map[uint64]bool{uint64(s.n.machine): true}
	for _, m := range members {
		machines[m.Machine] = true
	}
	for _, row := range s.table.About(s.n.now) {
		if row.Claim.Machines > 0 && counts(row) {
			machines[row.Machine] = true
		}
	}
	return len(machines)
}

func (s *survey) askRound(c election.Conditions, rows []*election.Row) {
	n, trouble := s.n, time.Duration(0)
	if s.unsettled {
		trouble = n.now - s.since
	}
	if len(rows) == 0 {
		return
	}
	if round, due := s.table.NextRound(n.now, c.RoundEvery(len(rows), trouble)); due {
		for _, row := range rows {
			question := n.probes.report(row.Claim.Seat)
			question.Round = round
			n.probes.send(question, row.From)
		}
	}
}

func (s *survey) knock(c election.Conditions, members []*roster.Member, trouble time.Duration) {
	n := s.n
	if s.knocks%rarely != 0 {
		members = slices.DeleteFunc(members, func(m *roster.Member) bool { return !isHere(m) && n.gameTime()-m.Since >= longAway })
	}
	if s.knockedAt != 0 && n.now < s.knockedAt+c.KnockEvery(len(members), trouble) {
		return
	}
	s.knockedAt = n.now
	s.knocks++
	asked := map[netip.AddrPort]bool{} // guests share their gateway's
	for _, m := range members {
		if !asked[m.Address] {
			asked[m.Address] = true
			n.probes.send(n.probes.report(m.Seat), m.Address)
		}
	}
}

// knockNow has the next look come at once, and knock everywhere.
func (s *survey) knockNow() { s.nextLook, s.knockedAt, s.knocks = 0, 0, 0 }

// claim raises a claim to what this peer has promised, if that is more.
func (s *survey) claim(c *wire.Claim) {
	if promise := uint32(s.n.roster.Quorum()); s.promised() && promise > c.Machines {
		c.Machines, c.Promised = promise, true
	}
}

func isHere(m *roster.Member) bool { return m.Presence == roster.Here }
