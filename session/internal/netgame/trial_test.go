package netgame

import (
	"fmt"
	"slices"
	"time"

	"maze/peer"
	"maze/session/view"
)

const (
	healTime     = 3 * time.Second
	soleHealTime = 10*time.Second + 2*newsTime // its wait of 10 s, and the takeover after it
)

// A trial is one seed's game and the faults that befall it.
type trial struct {
	*class
	auditor *auditor
	story   []string
	wakeAt  time.Duration     // when the last paused peer runs again
	moved   [maxMachines]bool // to a new address, since the game was last whole
	school  school

	browsers []*browser
	shunned  *pupil // by them
	nextBeat time.Duration

	// check runs, with the audit, after every stretch of time.
	check func() error
}

func newTrial(seed uint64) *trial {
	t := &trial{class: newClass(seed), auditor: newAuditor()}
	t.wrap, t.sim.Route = t.auditor.watch, t.route
	return t
}

func (t *trial) tell(format string, args ...any) {
	t.story = append(t.story, fmt.Sprintf("%8v  ", t.sim.Now().Round(time.Millisecond))+fmt.Sprintf(format, args...))
}

func (t *trial) between(least, most time.Duration) time.Duration {
	return least + time.Duration(t.rng.Int64N(int64(most-least)))
}

func (t *trial) pass(d time.Duration) error {
	for end := t.sim.Now() + d; t.sim.Now() < end; {
		t.run(min(end-t.sim.Now(), meetEvery, t.startStalls(), t.tendBrowsers()))
		if err := t.auditor.audit(t.class); err != nil {
			return err
		}
		if t.check != nil {
			if err := t.check(); err != nil {
				return err
			}
		}
	}
	return nil
}

// play runs the trial, and returns the first invariant that breaks.
func (t *trial) play() error {
	kind := t.rng.IntN(8)
	oneBadPeer, badNetwork := kind < 2, kind == 2 || kind == 3
	t.gather(oneBadPeer || badNetwork)
	var victim *pupil
	if oneBadPeer {
		victim = t.pupils[t.rng.IntN(len(t.pupils))]
	}
	t.openBrowsers(victim) // or it would not be one machine that is in trouble
	if err := t.pass(t.between(500*time.Millisecond, 4*time.Second)); err != nil {
		return err
	}
	if oneBadPeer {
		return t.troubleOne(victim)
	}
	if badNetwork {
		return t.troubleNetwork()
	}
	for range 1 + t.rng.IntN(2) {
		if err := t.troubleAll(); err != nil {
			return err
		}
	}
	return predicted(t.class)
}

func (t *trial) gather(ownMachines bool) {
	size := 2 + t.rng.IntN(5)
	if ownMachines {
		size = max(size, 3)
	}
	setup := smallGame()
	setup.Start, setup.Settings.Pigeons = true, 2
	setup.Settings.Mode, setup.Settings.Teams = view.Mode(t.rng.IntN(len(view.Modes))), 2*t.rng.IntN(2)
	t.tell("the mode is %v, with %d teams", setup.Settings.Mode, setup.Settings.Teams)
	if t.rng.IntN(3) == 0 {
		setup.Settings.Round = t.between(2*time.Second, 8*time.Second)
	}
	first := t.host(participant{Name: "p0"}, 0, setup)
	first.chase()
	for i := 1; i < size; i++ {
		machine := i
		if !ownMachines && t.rng.IntN(5) == 0 {
			machine = t.pupils[t.rng.IntN(i)].machine
		}
		t.tell("p%d joins on machine %d", i, machine)
		t.join(participant{Name: fmt.Sprint("p", i)}, machine, first.peer.Address()).chase()
		t.run(10 * time.Millisecond)
	}
}

// troubleOne tests the third invariant: whatever befalls one peer, the others'
// host stays. If that peer is the first host, this holds for its successor.
func (t *trial) troubleOne(victim *pupil) error {
	if victim == t.pupils[0] {
		const succession = 1500 * time.Millisecond
		if away := succession + t.spell(); t.rng.IntN(2) == 0 {
			t.pauseFor(victim, away)
		} else {
			t.sleepFor(victim, away)
		}
		if err := t.pass(succession); err != nil {
			return err
		}
	}
	reign := t.pupils[1].status.Reign
	t.check = func() error {
		for _, p := range t.pupils {
			if s := p.peer.Status(); p != victim && (s.Reign != reign || s.Host == 0) {
				return fmt.Errorf("invariant 3: %s has lost its host", p.name)
			}
		}
		return nil
	}
	for range 1 + t.rng.IntN(3) {
		t.heal()
		faults := []func(*pupil){t.deafen, t.deafen, t.deafen, t.pull, t.pause, t.sleep, t.stall, t.weaken, t.cutFromSome, t.starve}
		faults[t.rng.IntN(len(faults))](victim)
		if err := t.pass(t.spell()); err != nil {
			return err
		}
	}
	return t.recover()
}

// troubleNetwork tests the fourth invariant, with faults that last.
func (t *trial) troubleNetwork() error {
	faults := []func(*pupil){t.scan, t.firewall, t.firewall, t.weaken, t.cutFromSome, t.cutFromSome, t.cutPairs, t.crash}
	if err := t.inflict(1+t.rng.IntN(3), faults); err != nil {
		return err
	}
	if err := t.mostSoonPlay(); err != nil {
		return err
	}
	return t.recover()
}

// spell is how long a fault lasts: mostly about as long as an election.
func (t *trial) spell() time.Duration {
	switch t.rng.IntN(12) {
	case 0:
		return t.between(3*time.Second, 12*time.Second)
	case 1, 2, 3:
		return t.between(0, 100*time.Millisecond)
	}
	return t.between(300*time.Millisecond, 2*time.Second)
}

func (t *trial) troubleAll() error {
	faults := []func(*pupil){
		t.crash, t.quit, t.pause, t.sleep, t.pull, t.deafen, t.split, t.split, t.degrade, t.restart, t.arrive, t.order,
		t.stall, t.scan, t.firewall, t.weaken, t.cutFromSome, t.cutPairs, t.handOver, t.resume, t.skipRounds,
		t.starve, t.starveAll,
	}
	if err := t.inflict(1+t.rng.IntN(5), faults); err != nil {
		return err
	}
	return t.recover()
}

// inflict picks faults one after another, about half of them for a host.
func (t *trial) inflict(count int, faults []func(*pupil)) error {
	for range count {
		targets := t.living()
		if hosts := t.hosts(); len(hosts) > 0 && t.rng.IntN(2) == 0 {
			targets = hosts
		}
		faults[t.rng.IntN(len(faults))](targets[t.rng.IntN(len(targets))])
		if err := t.pass(t.spell()); err != nil {
			return err
		}
	}
	return nil
}

// recover makes the network whole, and checks that the game follows in time.
func (t *trial) recover() error {
	t.tell("the network heals")
	t.heal()
	t.base = peer.Path{Delay: time.Millisecond}
	if err := t.pass(max(t.wakeAt-t.sim.Now(), 0) + healTime); err != nil {
		return err
	}
	var longer time.Duration
	living := t.living()
	if !slices.ContainsFunc(living, func(p *pupil) bool { return p.machine != living[0].machine }) {
		longer = soleHealTime - healTime
	} else if len(t.hosts()) == 0 && !slices.ContainsFunc(living, func(p *pupil) bool { return !t.moved[p.machine] }) {
		longer = soleHealTime // nobody has anybody's address, so each is a sole survivor first
	}
	t.moved = [maxMachines]bool{}
	if err := t.pass(longer); err != nil {
		return err
	}
	if err := t.auditor.converged(t.class); err != nil {
		return err
	}
	return t.browsersPlay()
}
