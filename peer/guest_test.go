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
