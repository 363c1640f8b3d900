package netgame

import (
	"math"
	"slices"
	"time"

	"maze/peer"
)

// weakLoss is the share of its packets that a weak link loses, each way.
const weakLoss = 0.7

// school is the faults of a school's network that a trial has inflicted.
type school struct {
	cut        map[[2]int]bool // pairs of machines, the lower first
	firewalled []int
	nextStall  []time.Duration // by machine, while they scan
	starved    time.Duration   // the longest pause of any starved peer
}

func pair(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

func (t *trial) route(from, to int) peer.Path {
	path := t.class.route(from, to)
	if t.school.cut[pair(from, to)] {
		path.Loss = 1
	}
	return path
}

func (t *trial) heal() {
	for _, machine := range t.school.firewalled {
		t.sim.Firewall(machine, false)
	}
	for _, p := range t.pupils {
		p.peer.Starve(0)
	}
	t.wakeAt = max(t.wakeAt, t.sim.Now()+t.school.starved)
	t.school = school{}
	t.class.heal()
}

// wellLinkedTo returns those who lose nothing to or from a pupil, stalls aside. That includes the pupil.
func (t *trial) wellLinkedTo(p *pupil) []*pupil {
	return slices.DeleteFunc(t.living(), func(q *pupil) bool {
		return q != p && t.route(p.machine, q.machine).Loss+t.route(q.machine, p.machine).Loss > 0
	})
}

func (t *trial) stall(p *pupil) {
	t.tell("machine %d stalls", p.machine)
	t.stallOnce(p.machine)
}

func (t *trial) stallOnce(machine int) {
	d := t.between(200*time.Millisecond, 800*time.Millisecond)
	t.sim.Stall(machine, d, t.rng.IntN(2) == 0)
	t.wakeAt = max(t.wakeAt, t.sim.Now()+d)
}

func (t *trial) scan(*pupil) {
	t.tell("every machine stalls, every 1 to 5 s")
	t.school.nextStall = nil
	for range t.pupils {
		t.school.nextStall = append(t.school.nextStall, t.sim.Now()+t.between(0, 5*time.Second))
	}
}

// startStalls begins the scans that are due, and returns the time until the next.
func (t *trial) startStalls() time.Duration {
	next := time.Duration(math.MaxInt64)
	for machine, at := range t.school.nextStall {
		if t.sim.Now() >= at {
			t.stallOnce(machine)
			at = t.sim.Now() + t.between(time.Second, 5*time.Second)
		}
		t.school.nextStall[machine], next = at, min(next, at-t.sim.Now())
	}
	return next
}

// firewall guards a pupil's machine, and each other with even odds.
func (t *trial) firewall(p *pupil) {
	for machine := range t.pupils {
		if machine == p.machine || t.rng.IntN(2) == 0 {
			t.sim.Firewall(machine, true)
			t.school.firewalled = append(t.school.firewalled, machine)
		}
	}
	t.tell("machines %v drop unasked packets", t.school.firewalled)
}

func (t *trial) weaken(p *pupil) {
	t.tell("machine %d has a weak link", p.machine)
	t.lossIn[p.machine], t.lossTo[p.machine] = weakLoss, weakLoss
}

func (t *trial) cutFromSome(p *pupil) {
	for machine := range t.pupils {
		if t.rng.IntN(3) > 0 {
			t.cutPair(p.machine, machine)
		}
	}
}

func (t *trial) cutPairs(*pupil) {
	for a := range t.pupils {
		for b := range a {
			if t.rng.IntN(3) == 0 {
				t.cutPair(a, b)
			}
		}
	}
}

func (t *trial) cutPair(a, b int) {
	if t.school.cut == nil {
		t.school.cut = map[[2]int]bool{}
	}
	if a != b {
		t.tell("machines %d and %d cannot reach each other", a, b)
		t.school.cut[pair(a, b)] = true
	}
}
