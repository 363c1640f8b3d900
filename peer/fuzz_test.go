package peer

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"maze/peer/internal/admission"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A bench is one node whose network is the test.
type bench struct {
	*node
	frames, datagrams [][]byte // as it sent them
	plain             [][]byte
}

func (b *bench) Dial(netip.AddrPort) link.ID                 { return 1 }
func (b *bench) Send(_ link.ID, frame []byte)                { b.frames = append(b.frames, frame) }
func (b *bench) SendDatagrams(_ link.ID, d [][]byte)         { b.datagrams = append(b.datagrams, d...) }
func (b *bench) Close(link.ID, []byte)                       {}
func (b *bench) SendProbe(_ netip.AddrPort, p []byte)        { b.plain = append(b.plain, p) }
func (b *bench) SendProbeFromNewPort(netip.AddrPort, []byte) {}
func (b *bench) Unplugged(netip.Addr) bool                   { return false }
func (b *bench) wait(d time.Duration)                        { b.advance(b.now + d) }
func (b *bench) get(kind link.Kind, data []byte)             { b.getOn(1, kind, data) }
func (b *bench) open(id link.ID, k link.Kind, s Seat) {
	b.tell(link.Event{Kind: k, Link: id, Seat: uint64(s)})
}
func (b *bench) getOn(id link.ID, k link.Kind, d []byte) {
	b.tell(link.Event{Kind: k, Link: id, Data: d})
}

func (b *bench) tell(e link.Event) {
	e.From = netip.MustParseAddrPort("10.0.0.1:1")
	b.handle(b.now, e)
	b.wait(TickEvery)
}

var benchKeys = []*Identity{NewIdentity([]byte("host")), NewIdentity([]byte("client"))}

// newBench returns a node with no seat yet, which holds the i'th of benchKeys.
func newBench(i int) *bench {
	b := &bench{}
	b.node = newNode(Config{Identity: benchKeys[i], Fold: true}, newJournal(), b, 1, rand.New(rand.NewPCG(uint64(i), 0)))
	b.machine = Machine(i)
	return b
}

// newPair returns a host and a client that has said hello to it.
func newPair() (host, client *bench) {
	host, client = newBench(0), newBench(1)
	_ = host.found() // a journal refuses nobody
	client.join(netip.MustParseAddrPort("10.0.0.1:1"))
	client.wait(0)
	client.open(1, link.Opened, host.self)
	host.open(1, link.Accepted, client.self)
	host.get(link.Frame, client.frames[0])
	return host, client
}

// survive lets a node run on alone, through an election, and checks its roster.
func (b *bench) survive(t *testing.T) {
	for range 8 {
		b.wait(700 * time.Millisecond)
	}
	if !b.ended && b.seated() && (b.me() == nil || len(b.roster.All()) > wire.MaxSeats) {
		t.Errorf("the roster has %d seats, and the peer's own is %v", len(b.roster.All()), b.me())
	}
}

// FuzzNetwork sends the same bytes, as each kind of message, to a host and to a
// client at each stage of joining. Neither may panic or lose its own seat.
func FuzzNetwork(f *testing.F) {
	host, client := newPair()
	client.get(link.Frame, host.frames[0])
	client.do(func(s Status, out Outbox) { _, _ = out.Command(s.Now, entry(1, 0)) })
	client.wait(0)
	host.open(2, link.Accepted, 9)
	host.getOn(2, link.Frame, client.frames[0])
	report := host.probes.report(0).Seal(nil)
	for _, seed := range [][]byte{
		client.frames[0], host.frames[0], host.frames[1], host.datagrams[0], client.datagrams[len(client.datagrams)-1],
		client.replica.handover(), wire.Frame{Ask: true}.Encode(), wire.Frame{Bulk: &wire.Bulk{Number: 1}}.Encode(),
		wire.Frame{Hello: &wire.Hello{Handover: 1, Claim: &wire.Claim{Machines: 1}, Fold: true}}.Encode(),
		wire.Goodbye{Cause: wire.Leaving, Heir: uint64(client.self)}.Encode(), report[:len(report)-16], wire.Ping{}.Encode(),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		host, client := newPair()
		_, joiner := newPair()
		client.get(link.Frame, host.frames[0])
		sealed := slices.Concat(data, wire.MAC(host.replica.info.Secret, data))
		host.open(2, link.Accepted, 9)
		host.getOn(2, link.Frame, data)
		host.open(3, link.Accepted, 8)
		host.getOn(3, link.Frame, wire.Frame{Hello: &wire.Hello{Handover: 1, Secret: admission.GameSecret.Make(host.replica.info.Secret, nil)}}.Encode())
		host.getOn(3, link.Frame, data) // as the handover that it was asked for
		for _, b := range []*bench{host, client, joiner} {
			b.get(link.Probe, data)
			b.get(link.Probe, sealed)
			b.get(link.Datagram, data)
			b.get(link.Frame, data)
			b.get(link.Closed, data)
			b.get(link.Probe, sealed)
			b.survive(t)
		}
	})
}
