package peer

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// soon is the time that the fourth invariant allows.
var soon = 10 * time.Second

// A mesh is a room on a network with faults that last.
type mesh struct {
	*room
	apart map[[2]int]bool // the lower first
	weak  map[int]bool
	story []string
}

func newMesh(seed uint64, size int) *mesh {
	m := &mesh{room: newRoom(seed, size, seed%4 != 0), apart: map[[2]int]bool{}, weak: map[int]bool{}}
	m.lose(m.loss)
	return m
}

func (m *mesh) loss(from, to int) float64 {
	switch {
	case m.apart[[2]int{min(from, to), max(from, to)}]:
		return 1
	case from != to && (m.weak[from] || m.weak[to]):
		return 0.7
	}
	return 0
}

// part cuts the links of pairs of machines, each written as two digits.
func (m *mesh) part(pairs ...int) {
	for _, p := range pairs {
		m.apart[[2]int{min(p/10, p%10), max(p/10, p%10)}] = true
	}
}

func (m *mesh) guard(machines ...int) {
	for _, machine := range machines {
		m.Firewall(machine, true)
	}
}

// trouble inflicts one fault, half of the time on the first host.
func (m *mesh) trouble() {
	size, victim := len(m.peers), m.rng.IntN(2)*m.rng.IntN(len(m.peers))
	var what string
	var picked []int
	switch m.rng.IntN(8) {
	case 0:
		m.scan(m.rng.IntN(2) == 0)
		what = "stalls"
	case 1, 2:
		what, picked = "firewalls", slices.Concat(m.rng.Perm(size)[:m.rng.IntN(size)], []int{victim})
		m.guard(picked...)
	case 3:
		what, picked, m.weak[victim] = "weak", []int{victim}, true
	case 4:
		what, picked = "crash", []int{victim}
		m.peers[victim].Crash()
	default:
		for a := range size {
			for b := range a {
				if chance := m.rng.IntN(6); chance == 0 || chance < 4 && (a == victim || b == victim) {
					picked = append(picked, 10*a+b)
				}
			}
		}
		what = "cuts"
		m.part(picked...)
	}
	m.story = append(m.story, fmt.Sprint(m.Now(), " ", what, picked))
}

// wellLinked counts the living peers that lose nothing to one, and pass a test.
func (m *mesh) wellLinked(to int, counts func(*SimulatedPeer) bool) (count int) {
	for i, p := range m.peers {
		if !p.node.ended && !m.peers[to].node.ended && m.loss(i, to) == 0 && counts(p) {
			count++
		}
	}
	return count
}

// serving returns the host that most machines play on over good links, or -1.
func (m *mesh) serving() int {
	return slices.IndexFunc(m.peers, func(h *SimulatedPeer) bool {
		host := h.Status()
		return host.Hosting() && 2*m.wellLinked(slices.Index(m.peers, h), func(p *SimulatedPeer) bool {
			s := p.Status()
			return s.Host == host.Self && s.Reign == host.Reign && s.Link == Connected
		}) > len(m.peers)
	})
}

// timeToServeMost returns how long it takes until one host serves most machines, and
// goes on to for 2 s. It is zero if none could, and gives up after 30 s.
func (m *mesh) timeToServeMost() time.Duration {
	could := false
	for i := range m.peers {
		could = could || 2*m.wellLinked(i, func(*SimulatedPeer) bool { return true }) > len(m.peers)
	}
	start, since, host := m.Now(), m.Now(), -1
	for ; could && m.Now() < start+30*time.Second && (host < 0 || m.Now() < since+2*time.Second); m.pass(240 * time.Millisecond) {
		if now := m.serving(); now != host || now < 0 {
			host, since = now, m.Now()
		}
	}
	return since - start
}

func TestMostAreSoonPlayingOnAnyBadNetwork(t *testing.T) {
	var seconds [31]int
	for seed := *firstSeed; seed < *firstSeed+50**wifiSeeds; seed++ {
		m := newMesh(seed, 3+int(seed/4%4))
		for range 1 + m.rng.IntN(4) {
			m.trouble()
			m.pass(m.between(0, 2*time.Second))
		}

		took := m.timeToServeMost()

		seconds[took/time.Second]++
		if took > soon {
			t.Errorf("seed %d: %d machines took %v after %q", seed, len(m.peers), took, m.story)
		}
	}
	t.Log("seeds by the seconds that they took:", seconds)
}

func TestMostAreSoonPlayingWhereOnlyOneOfSixCouldServeThem(t *testing.T) {
	for name, inflict := range map[string]func(*mesh){
		"among stalls": func(m *mesh) {
			m.scan(false)
			m.part(10, 20, 30, 31, 51, 52, 54)
		},
		"behind firewalls, after a crash": func(m *mesh) {
			m.part(10, 20, 31, 32, 40, 41, 42, 50, 54)
			m.pass(1500 * time.Millisecond)
			m.guard(0, 1, 2, 3, 5)
			m.peers[0].Crash()
		},
		"behind firewalls, beside a weak link": func(m *mesh) {
			m.weak[1] = true
			m.guard(0, 1, 2, 3)
			m.pass(1500 * time.Millisecond)
			m.part(10, 21, 40, 42, 43, 50, 52)
		},
	} {
		for seed := range 5 * *wifiSeeds {
			m := newMesh(seed, 6)

			inflict(m)

			if took := m.timeToServeMost(); took == 0 || took > soon {
				t.Errorf("%s, seed %d: it took %v", name, seed, took)
			}
		}
	}
}
