// Package quality measures the link between a client and its host: what it
// loses, how it stalls, and whether a firewall guards the far end.
package quality

import (
	"math"
	"slices"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// ScanTimeout is the least timeout where links stall. It covers the 800 ms of a Wi-Fi scan.
const ScanTimeout = time.Second

const (
	// A stall is a run of at least minRun lost states that is too long for chance
	// to explain, or a state that is held up by minStall.
	minStall   = 180 * time.Millisecond
	minRun     = 2
	byChance   = 1e-3
	lossWindow = 32

	// Two stalls within stallsRecur, or one that came near to a takeover, make a
	// client patient, for patientFor. It then allows 7/4 of a typical stall. Ten
	// seconds seldom show a network's longest, so it allows at least ScanTimeout.
	nearMiss    = election.Silence * 4 / 5
	stallsRecur = 20 * time.Second
	patientFor  = time.Minute

	// bearablePause is how long both ends may pause in turn, within the least timeout.
	bearablePause = 200 * time.Millisecond

	// A link is lossy while lossyLost states were lost before its last 16, or
	// lossyLately before its last 8. No gap counts for more than maxGap, so stalls
	// alone never make that many, and a loss of 25% hardly ever.
	lossyLost   = 15
	lossyLately = 10
	maxGap      = 3
	// minSamples is how many states it takes to say anything of a link.
	minSamples = 8
)

// A Meter watches the states that a client receives. What it learns of stalls
// outlasts a change of host, since it is mostly the same network.
type Meter struct {
	link linkSamples

	stalls       int
	longest      time.Duration
	typical      time.Duration
	lastStall    time.Duration
	patientUntil time.Duration

	pauses [8]pause // the last
	paused int
}

// A pause is a time for which this process was held up.
type pause struct{ ended, length time.Duration }

type linkSamples struct {
	count    int
	sequence uint32
	sent     time.Duration // of the last state, on the host's clock
	arrived  time.Duration

	gaps       [16]uint8 // how many were lost just before each of the last states, newest first
	loss       float64   // how often a gap begins, stalls aside
	roundTrips [15]time.Duration
}

// Restart is for a new host.
func (m *Meter) Restart() { m.link = linkSamples{} }

// A Sample is the arrival of one state.
type Sample struct {
	Sequence      uint32
	Sent, Arrived time.Duration // on the host's clock, and on this peer's
	RoundTrip     time.Duration
	Overdue       bool // this process was late to read it, which is no fault of the network
}

// Add takes the next state. Its sequence must be greater than the last.
func (m *Meter) Add(s Sample) {
	l := &m.link
	if l.count > 0 {
		lost, silence := float64(s.Sequence-l.sequence-1), s.Arrived-l.arrived
		held := silence-(s.Sent-l.sent) >= minStall
		dropped := silence >= minStall && lost >= minRun && math.Pow(l.loss, lost) < byChance
		copy(l.gaps[1:], l.gaps[:])
		l.gaps[0] = uint8(min(lost, maxGap))
		switch {
		case s.Overdue:
		case held || dropped:
			m.addStall(s.Arrived, silence, (s.Sent-l.sent)/time.Duration(lost+1))
		default:
			l.loss += (min(lost, 1) - l.loss) / float64(min(l.count+3, lossWindow))
		}
	}
	l.roundTrips[l.count%len(l.roundTrips)] = s.RoundTrip
	l.count, l.sequence, l.sent, l.arrived = l.count+1, s.Sequence, s.Sent, s.Arrived
}

// Overtaken takes a state that came after a later one, and so was not lost after all.
func (m *Meter) Overtaken() {
	if i := slices.IndexFunc(m.link.gaps[:], func(gap uint8) bool { return gap > 0 }); i >= 0 {
		m.link.gaps[i]--
	}
}

// addStall takes a silence, of which the usual gap between two states was no stall.
func (m *Meter) addStall(now, length, gap time.Duration) {
	if length >= nearMiss || m.stalls > 0 && now-m.lastStall < stallsRecur {
		m.patientUntil = now + patientFor
	}
	m.stalls, m.longest, m.lastStall = m.stalls+1, max(m.longest, length), now
	m.typical += (min(length-gap, election.MaxTimeout) - m.typical) / time.Duration(min(m.stalls, 8))
}

// Pause records that this process has just been held up.
func (m *Meter) Pause(now, length time.Duration) {
	m.pauses[m.paused%len(m.pauses)] = pause{now, length}
	m.paused++
}

// UsualPause returns the second longest of the recent pauses, since one alone is no overload.
func (m *Meter) UsualPause(now time.Duration) time.Duration {
	var longest, second time.Duration
	for _, p := range m.pauses {
		if now-p.ended < 2*election.Patience {
			longest, second = max(longest, p.length), max(second, min(longest, p.length))
		}
	}
	return second
}

// Timeout returns how long this client would let its host be silent. If most
// machines are overloaded, the host is likely to pause as they do.
func (m *Meter) Timeout(now time.Duration) time.Duration {
	wanted := 3 * (m.UsualPause(now) - bearablePause)
	if now < m.patientUntil {
		wanted = max(wanted, m.typical*7/4, ScanTimeout)
	}
	return election.Timeout(wanted)
}

// Lossy reports that the link is losing too much to play on.
func (m *Meter) Lossy() bool {
	lost := func(gaps []uint8) (sum uint8) {
		for _, gap := range gaps {
			sum += gap
		}
		return sum
	}
	return lost(m.link.gaps[:]) >= lossyLost || lost(m.link.gaps[:8]) >= lossyLately
}

// Feedback returns the figures for the host, but for its Reach.
func (m *Meter) Feedback(now time.Duration) wire.Feedback {
	f := wire.Feedback{Lossy: m.Lossy(), Timeout: m.Timeout(now)}
	if l := m.link; l.count >= minSamples {
		trips := l.roundTrips[:min(l.count, len(l.roundTrips))]
		slices.Sort(trips)
		f.Quality = wire.Quality{
			Measured: true, RoundTrip: trips[len(trips)/2], LossPercent: int(math.Round(100 * l.loss)),
			Stalls: m.stalls, LongestStall: m.longest,
		}
	}
	return f
}
