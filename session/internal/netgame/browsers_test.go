package netgame

import (
	"fmt"
	"slices"
	"time"

	"maze/peer"
	"maze/session/view"
)

const (
	// A page speaks every browserBeat, and tries another peer after browserPatience.
	browserBeat     = 100 * time.Millisecond
	browserPatience = time.Second
	// firstBrowser is the machine of the first.
	firstBrowser = 200
)

// A browser is a guest's participant, as package peer sees one. It sends empty commands.
type browser struct {
	invitation peer.Invitation
	machine    int
	gateway    *pupil
	guest      *peer.Guest // nil while it has no gateway
	heardAt    time.Duration
}

// openBrowsers adds some browsers, which look for a gateway among all but one pupil.
func (t *trial) openBrowsers(shunned *pupil) {
	t.shunned = shunned
	for i := range max(t.rng.IntN(6)-2, 0) {
		name, machine := fmt.Sprint("b", i), firstBrowser+i
		t.browsers = append(t.browsers, &browser{machine: machine, heardAt: -browserPatience, invitation: peer.Invitation{
			Identity: peer.NewIdentity([]byte(name)), Machine: peer.Machine(machine), Run: 1, Greeting: PeerConfig(name, view.Playing, name).Greeting,
		}})
		t.tell("%s opens the page", name)
	}
}

// tendBrowsers has each browser take its turn, if that is due, and returns the time until the next.
func (t *trial) tendBrowsers() time.Duration {
	now := t.sim.Now()
	if len(t.browsers) == 0 {
		return meetEvery
	}
	if now >= t.nextBeat {
		t.nextBeat = now + browserBeat
		for _, b := range t.browsers {
			t.tend(b)
		}
	}
	return t.nextBeat - now
}

func (t *trial) reaches(b *browser, p *pupil) bool {
	there, back := t.route(b.machine, p.machine), t.route(p.machine, b.machine)
	return p.peer.Running() && !back.Unplugged && t.rng.Float64() >= max(there.Loss, back.Loss)
}

func (t *trial) tend(b *browser) {
	now := t.sim.Now()
	if b.guest != nil && b.guest.Err() == nil && t.reaches(b, b.gateway) {
		b.guest.Heard()
		_ = b.guest.Command(0, nil) // a full window only skips one
		_, acked := b.guest.State()
		b.heardAt, b.invitation.Acked = now, acked
		return
	}
	if now-b.heardAt < browserPatience {
		return
	}
	living := t.living()
	if next := living[t.rng.IntN(len(living))]; next != t.shunned && t.reaches(b, next) {
		if b.guest != nil {
			b.guest.Drop()
		}
		t.tell("machine %d plays by way of %s", b.machine, next.name)
		b.guest, _ = next.peer.Invite(b.invitation) // a running peer takes it
		b.gateway, b.heardAt = next, now
	}
}

// browsersPlay checks that the second invariant holds for guests: each is here, and the
// host is keeping up with its commands.
func (t *trial) browsersPlay() error {
	host := t.hosts()[0]
	for _, b := range t.browsers {
		here := func(m peer.Member) bool { return m.Seat == b.invitation.Identity.Seat() && m.Presence == peer.Here }
		if !slices.ContainsFunc(host.peer.Status().Members, here) {
			return fmt.Errorf("invariant 2: the browser on machine %d is not with %s", b.machine, host.name)
		}
		if _, acked := b.guest.State(); b.guest.Next()-acked > 4 {
			return fmt.Errorf("invariant 2: the browser on machine %d has sent %d commands, and %d are acknowledged", b.machine, b.guest.Next()-1, acked)
		}
	}
	return nil
}
