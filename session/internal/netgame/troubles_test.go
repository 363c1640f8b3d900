package netgame

import (
	"fmt"
	"time"

	"maze/peer"
	"maze/session/internal/tally"
	"maze/session/view"
)

// These are the faults that a trial picks from.

func (t *trial) crash(p *pupil) {
	if len(t.living()) > 1 {
		t.tell("%s crashes", p.name)
		p.crash()
	}
}

func (t *trial) quit(p *pupil) {
	if len(t.living()) > 1 && p.peer.Running() {
		t.tell("%s quits", p.name)
		p.quit()
	}
}

func (t *trial) pause(p *pupil) { t.pauseFor(p, t.spell()) }

func (t *trial) sleep(p *pupil) { t.sleepFor(p, t.spell()) }

func (t *trial) pauseFor(p *pupil, d time.Duration) {
	t.tell("%s pauses for %v", p.name, d)
	p.peer.Pause(d)
	t.wakeAt = max(t.wakeAt, t.sim.Now()+d)
}

func (t *trial) sleepFor(p *pupil, d time.Duration) {
	t.tell("machine %d sleeps for %v, and changes address", p.machine, d)
	for _, q := range t.living() {
		if q.machine == p.machine {
			q.peer.Sleep(d)
		}
	}
	t.sim.Readdress(p.machine)
	t.moved[p.machine] = true
	t.wakeAt = max(t.wakeAt, t.sim.Now()+d)
}

func (t *trial) starve(p *pupil) {
	longest := []time.Duration{400 * time.Millisecond, 800 * time.Millisecond}[t.rng.IntN(2)]
	t.tell("%s is starved, with pauses of up to %v", p.name, longest)
	p.peer.Starve(longest)
	t.school.starved = max(t.school.starved, longest)
}

func (t *trial) starveAll(*pupil) {
	for _, p := range t.living() {
		t.starve(p)
	}
}

func (t *trial) pull(p *pupil) {
	t.tell("machine %d is unplugged", p.machine)
	t.pulled[p.machine] = true
}

func (t *trial) deafen(p *pupil) {
	losses := []float64{0, 0.5, 0.8, 0.95, 1}
	in, out := losses[t.rng.IntN(len(losses))], losses[t.rng.IntN(len(losses))]
	t.tell("machine %d loses %v of packets in and %v out", p.machine, in, out)
	t.lossIn[p.machine], t.lossTo[p.machine] = in, out
}

func (t *trial) split(*pupil) {
	sides := 2 + t.rng.IntN(2)
	for machine := range t.pupils {
		t.side[machine] = t.rng.IntN(sides)
	}
	t.tell("machines split into %v", t.side[:len(t.pupils)])
}

func (t *trial) degrade(*pupil) {
	t.base = peer.Path{
		Loss: t.rng.Float64() * 0.4, Duplicate: t.rng.Float64() * 0.3,
		Delay: t.between(0, 60*time.Millisecond), Jitter: t.between(0, 100*time.Millisecond),
	}
	t.tell("every path becomes %+v", t.base)
}

func (t *trial) restart(p *pupil) {
	if t.crash(p); p.ended {
		t.enrol(p.name, p.machine)
	}
}

// resume has a peer crash a little after a checkpoint, and start again from that.
func (t *trial) resume(p *pupil) {
	if !p.peer.Running() {
		return
	}
	checkpoint := p.peer.Checkpoint()
	t.run(t.between(0, time.Second))
	t.tell("%s crashes", p.name)
	p.crash()
	t.run(t.spell())
	t.tell("%s resumes", p.name)
	next, config, game := t.enter(participant{Name: p.name}, p.machine)
	next.peer = t.sim.Resume(p.machine, config, game, checkpoint)
	next.chase()
}

// skipRounds starts so many rounds that the earlier ones leave the tally, and only
// the lesson's ledger has their scores.
func (t *trial) skipRounds(*pupil) {
	t.tell("the referee skips %d rounds", tally.MaxRounds)
	for range tally.MaxRounds {
		for _, verb := range []view.Verb{view.End, view.Start} {
			for _, p := range t.living() {
				if !p.at.CutOff { // so many solo rounds would be forgotten, by design
					_ = p.give(view.Order{Verb: verb}) // all but the referee's are refused
				}
			}
			t.run(20 * time.Millisecond)
		}
	}
}

func (t *trial) arrive(*pupil) { t.enrol(fmt.Sprint("p", len(t.pupils)), len(t.pupils)) }

func (t *trial) enrol(name string, machine int) {
	living := t.living()
	via := living[t.rng.IntN(len(living))]
	t.tell("%s joins on machine %d, by way of %s", name, machine, via.name)
	t.join(participant{Name: name}, machine, via.peer.Address()).chase()
}

func (t *trial) handOver(p *pupil) {
	for _, h := range t.hosts() {
		h.peer.Do(func(_ peer.Status, out peer.Outbox) {
			if out.HandOver(p.status.Self) == nil {
				t.tell("%s hands over to %s", h.name, p.name)
			}
		})
	}
}

func (t *trial) order(*pupil) {
	verb := []view.Verb{view.Start, view.Pause, view.Resume, view.End}[t.rng.IntN(4)]
	for _, p := range t.living() {
		if p.peer.Running() && p.give(view.Order{Verb: verb}) == nil {
			t.tell("%s gives order %v", p.name, verb)
		}
	}
}
