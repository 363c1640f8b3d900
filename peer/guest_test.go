package peer

import (
	"context"
	"errors"
	"net/netip"
	"testing"
	"time"
)

// guestDeadline is how long a test waits for what should happen at once.
const guestDeadline = 20 * time.Second

// A gateway is a real peer on the loopback interface, with a journal.
type gateway struct {
	*Peer
	t       *testing.T
	journal *journal
}

func gatewayOf(t *testing.T, start func(Config, Game) (*Peer, error)) gateway {
	t.Helper()
	j := newJournal()
	p, err := start(Config{Address: loopback}, j)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return gateway{p, t, j}
}

func (g gateway) addClient() gateway {
	return gatewayOf(g.t, func(config Config, game Game) (*Peer, error) {
		return Join(g.t.Context(), config, game, netip.AddrPortFrom(loopback, g.Port()))
	})
}

func invitationFor(machine Machine) Invitation {
	return Invitation{Identity: NewIdentity([]byte{byte(machine)}), Machine: machine, Run: 1}
}

func (g gateway) invite(i Invitation) *Guest {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.t.Context(), guestDeadline)
	defer cancel()
	guest, err := g.Invite(ctx, i)
	if err != nil {
		g.t.Fatal(err)
	}
	return guest
}

// until waits for a test, which runs on the loop, while some guests keep being heard.
func (g gateway) until(what string, test func(Status) bool, heard ...*Guest) {
	g.t.Helper()
	passed := false
	for deadline := time.Now().Add(guestDeadline); !passed; time.Sleep(10 * time.Millisecond) {
		for _, guest := range heard {
			guest.Heard()
		}
		if err := g.Look(func(s Status) { passed = test(s) }); err != nil || time.Now().After(deadline) {
			g.t.Fatalf("gave up waiting until %s (error %v)", what, err)
		}
	}
}

// crash ends the peer with no goodbye.
func (g gateway) crash() {
	_ = g.call(func() { g.node.ended = true })
	<-g.Done()
}

func (g gateway) write(guest *Guest, from, to, size int) {
	g.t.Helper()
	for n := from; n <= to; n++ {
		if err := guest.Command(0, entry(n, size)); err != nil {
			g.t.Fatal(err)
		}
	}
}

func (g gateway) wantEntries(guest *Guest, last uint64) {
	g.t.Helper()
	faults := 0
	g.until("the entries are in", func(Status) bool {
		faults = g.journal.faults
		return g.journal.Last[guest.Seat()] == last
	}, guest)
	if faults != 0 {
		g.t.Errorf("%d entries came twice or out of order", faults)
	}
}

func TestGuestsCommandsOfAnySizeComeOnceAndInOrder(t *testing.T) {
	host := gatewayOf(t, Host)

	for i, via := range []gateway{host, host.addClient()} {
		guest := via.invite(invitationFor(Machine(i + 1)))
		via.write(guest, 1, 40, 0)
		via.write(guest, 41, 42, MaxCommand/2)
		via.write(guest, 43, 50, 0)

		host.wantEntries(guest, 50)
	}
}

func TestGuestCarriesItsRunToThePeerThatTakesOver(t *testing.T) {
	first := gatewayOf(t, Host)
	second := first.addClient()
	guest := first.invite(invitationFor(1))
	first.write(guest, 1, 10, 0)
	second.wantEntries(guest, 10)

	first.crash()
	guest = second.invite(invitationFor(1))
	second.write(guest, 1, 20, 0)

	second.wantEntries(guest, 20)
}

func TestHostThatHearsNoGuestIsCutOff(t *testing.T) {
	host := gatewayOf(t, Host)
	one, other := host.invite(invitationFor(1)), host.invite(invitationFor(2))

	host.until("it is cut off", func(s Status) bool { return s.Link == CutOff })

	host.until("it is in touch again", func(s Status) bool { return s.Link == Connected }, one, other)
}

func TestGuestEndsWithItsPeer(t *testing.T) {
	host := gatewayOf(t, Host)
	guest := host.invite(invitationFor(1))

	host.Close()

	if <-guest.Done(); !errors.Is(guest.Err(), ErrClosed) {
		t.Errorf("got %v, want %v", guest.Err(), ErrClosed)
	}
}

// attend lets simulated time pass, in which a guest keeps being heard.
func (p *party) attend(guest *Guest, d time.Duration) {
	for end := p.Now() + d; p.Now() < end; p.Run(20 * time.Millisecond) {
		guest.Heard()
	}
}

func TestAGuestsCommandsComeOnceAndInOrderAcrossAMigration(t *testing.T) {
	for seed := range 25 * *wifiSeeds {
		p := newParty(seed, 3, Config{Passcode: "owl"})
		p.everywhere(Path{Loss: 0.1, Duplicate: 0.1, Delay: 2 * time.Millisecond, Jitter: 5 * time.Millisecond})
		invitation := invitationFor(9)
		invitation.Passcode = "owl"
		guest, _ := p.peers[1+seed%2].Invite(invitation) // the next host, or another client

		for n := 1; n <= 100; n++ {
			if n == 40 {
				p.peers[0].Crash()
			}
			if err := guest.Command(0, entry(n, 0)); err != nil {
				t.Fatal(err)
			}
			p.attend(guest, 20*time.Millisecond)
		}
		p.attend(guest, 2*time.Second)

		if _, acked := guest.State(); acked != 100 || p.journals[1].Last[guest.Seat()] != 100 || p.journals[1].faults > 0 {
			t.Errorf("seed %d: %d are acknowledged, and the host has %+v", seed, acked, p.journals[1])
		}
	}
}

func TestAGuestThatIsNotHeardDoesNotTakeItsSeatBack(t *testing.T) {
	p := newParty(1, 3, Config{})
	before, _ := p.peers[1].Invite(invitationFor(9))
	p.attend(before, time.Second)
	p.Run(time.Second)

	after, _ := p.peers[2].Invite(invitationFor(9))
	p.attend(after, 3*time.Second)

	if m := p.peers[0].Status().Members[3]; m.Presence != Here || m.Address != p.peers[2].Address() {
		t.Errorf("got %+v", m)
	}
}
