package quicnet

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quic-go/quic-go"
	"go.uber.org/goleak"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/peer/internal/link"
)

func TestMain(m *testing.M) {
	lan.Main()
	goleak.VerifyTestMain(m)
}

var loopback = netip.MustParseAddr("127.0.0.1")

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness does not fail
	return key
}

func listen(t *testing.T, address netip.Addr) *Network {
	t.Helper()
	n, err := Listen(address, 0, newKey())
	lantest.Must(t, err)
	t.Cleanup(n.Shutdown)
	return n
}

// next returns the next event of a kind, and skips others. A closed link ends the test.
func next(t *testing.T, n *Network, kind link.Kind) link.Event {
	t.Helper()
	for timeout := time.After(lantest.Patience); ; {
		select {
		case e := <-n.Events():
			if e.Kind == kind {
				return e
			}
			if e.Kind == link.Closed {
				t.Fatal("the link closed")
			}
		case <-timeout:
			t.Fatalf("no event of kind %d", kind)
		}
	}
}

// An end is one side of a link.
type end struct {
	*Network
	id link.ID
}

func (e end) sendDatagram(data []byte) { e.SendDatagrams(e.id, [][]byte{data}) }

// connect opens a link and its stream, both ways.
func connect(t *testing.T, client, host *Network, via netip.AddrPort) (clientEnd, hostEnd end) {
	t.Helper()
	clientEnd = end{client, client.Dial(via)}
	client.Send(clientEnd.id, []byte("hello"))
	hostEnd = end{host, next(t, host, link.Frame).Link}
	host.Send(hostEnd.id, []byte("welcome"))
	next(t, client, link.Frame)
	return clientEnd, hostEnd
}

// A relay stands between a client and a host on loopback. It counts their
// packets, and can drop them.
type relay struct {
	conn    *net.UDPConn
	packets atomic.Int64
}

// toggle is the packet that starts or ends a stall. It keeps its place among the others.
const toggle = "!"

func (r *relay) address() netip.AddrPort { return r.conn.LocalAddr().(*net.UDPAddr).AddrPort() }

func (r *relay) toggleStall(t *testing.T) {
	t.Helper()
	_, err := r.conn.WriteToUDPAddrPort([]byte(toggle), r.address())
	lantest.Must(t, err)
}

func (r *relay) run(client, host netip.AddrPort) {
	other := map[netip.AddrPort]netip.AddrPort{client: host, host: client}
	for packet, stalled := make([]byte, 2048), false; ; {
		size, from, err := r.conn.ReadFromUDPAddrPort(packet)
		switch {
		case err != nil:
			return
		case string(packet[:size]) == toggle:
			stalled = !stalled
		case !stalled:
			r.packets.Add(1)
			_, _ = r.conn.WriteToUDPAddrPort(packet[:size], other[from]) // an error is a lost packet
		}
	}
}

func connectByRelay(t *testing.T) (client, host end, r *relay) {
	t.Helper()
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: loopback.AsSlice()})
	lantest.Must(t, err)
	r = &relay{conn: conn}
	dialler, listener := listen(t, loopback), listen(t, loopback)
	var running sync.WaitGroup
	running.Go(func() {
		r.run(netip.AddrPortFrom(loopback, dialler.Port()), netip.AddrPortFrom(loopback, listener.Port()))
	})
	t.Cleanup(func() {
		_ = conn.Close() // which ends run
		running.Wait()
	})
	client, host = connect(t, dialler, listener, r.address())
	return client, host, r
}

func TestAcknowledgementsRideOnDatagrams(t *testing.T) {
	// Left to itself, quic-go adds a packet for every two. A busy machine may make
	// an answer too late to carry one, so any one clean batch will do.
	const exchanges, batches, limit = 40, 50, 90
	client, host, r := connectByRelay(t)

	fewest := int64(1 << 30)
	for i := 0; i < batches && fewest > limit; i++ {
		before := r.packets.Load()
		for range exchanges {
			client.sendDatagram([]byte("input"))
			next(t, host.Network, link.Datagram)
			time.Sleep(time.Millisecond)
			host.sendDatagram([]byte("state"))
			next(t, client.Network, link.Datagram)
			time.Sleep(time.Millisecond)
		}
		fewest = min(fewest, r.packets.Load()-before)
	}

	if fewest > limit {
		t.Errorf("%d datagrams took %d packets at best", 2*exchanges, fewest)
	}
}

func TestAwaitingAPacketWritesNothingAndLastsUntilOneCanLeave(t *testing.T) {
	client, host, r := connectByRelay(t)
	c := client.find(client.id)
	c.mu.Lock()
	idle := c.idle
	c.mu.Unlock()
	size, err := idle.WriteWithLimit([]byte{0}, func(int) int { return 0 })
	if size != 0 || !errors.Is(err, quic.ErrWriteLimitReached) {
		t.Fatalf("quic-go took %d bytes, with the error %v", size, err)
	}
	r.toggleStall(t)
	client.Send(client.id, make([]byte, hostWindow/2)) // more than a congestion window
	waited := false

	for deadline := time.Now().Add(lantest.Patience); !waited && time.Now().Before(deadline); {
		lantest.Must(t, idle.SetWriteDeadline(time.Now().Add(50*time.Millisecond)))
		waited = errors.Is(awaitPacket(idle), os.ErrDeadlineExceeded)
	}
	r.toggleStall(t)
	next(t, host.Network, link.Frame)
	lantest.Must(t, idle.SetWriteDeadline(time.Time{}))

	if err := awaitPacket(idle); !waited || err != nil {
		t.Errorf("it waited in the stall: %v; after it, the error is %v", waited, err)
	}
}

// overfill sends numbered datagrams, of several congestion windows in all.
func overfill(from end) {
	for i := range byte(120) {
		from.sendDatagram(bytes.Repeat([]byte{i}, 1000))
		time.Sleep(500 * time.Microsecond)
	}
}

func TestAfterAStallTheNewestDatagramComesAndNoQueue(t *testing.T) {
	client, host, r := connectByRelay(t)
	r.toggleStall(t)
	overfill(host)

	const newest = 255
	r.toggleStall(t)
	host.sendDatagram([]byte{newest})

	var stale []byte
	for e := next(t, client.Network, link.Datagram); e.Data[0] != newest; e = next(t, client.Network, link.Datagram) {
		stale = append(stale, e.Data[0])
	}
	if len(stale) > 3 { // one in quic-go, one on its way out, and the one just replaced
		t.Errorf("datagrams %v came before the newest", stale)
	}
}

func TestFrameSentInAStallComesAfterIt(t *testing.T) {
	client, host, r := connectByRelay(t)
	r.toggleStall(t)
	overfill(host)

	host.Send(host.id, []byte("news"))
	r.toggleStall(t)

	if got := next(t, client.Network, link.Frame).Data; string(got) != "news" {
		t.Errorf("got %q", got)
	}
}

func TestDatagramsPassAStreamThatIsFull(t *testing.T) {
	client, host, _ := connectByRelay(t)
	for range maxBigFrames { // so that the host reads no large frame
		host.bigFrames.acquire(t.Context())
	}
	client.Send(client.id, make([]byte, hostWindow-len("....hello...."))) // to the last byte, with both prefixes

	for range 200 {
		client.sendDatagram([]byte("input"))
		next(t, host.Network, link.Datagram)
	}
}

func TestDialAsShowsTheOtherSeat(t *testing.T) {
	gateway, host, key := listen(t, loopback), listen(t, loopback), newKey()

	gateway.DialAs(key, netip.AddrPortFrom(loopback, host.Port()))

	if got, want := next(t, host, link.Accepted).Seat, SeatOf(key.Public().(ed25519.PublicKey)); got != want {
		t.Errorf("the host sees seat %x, want %x", got, want)
	}
}

func TestSendThatTheSystemRefusesIsALostPacket(t *testing.T) {
	n := listen(t, loopback)
	tooLarge := make([]byte, 1<<16)

	size, err := n.socket.WriteTo(tooLarge, path{remote: netip.AddrPortFrom(loopback, n.Port())})

	if size != len(tooLarge) || err != nil {
		t.Errorf("got %d, %v", size, err)
	}
}

func TestSocketKnowsWhereAPacketArrived(t *testing.T) {
	s, err := openSocket(loopback, 0)
	lantest.Must(t, err, s.SetDeadline(time.Now().Add(lantest.Patience)))
	defer func() { lantest.Must(t, s.Close()) }()
	self := netip.AddrPortFrom(loopback, s.port())
	gone := endpoint{address: netip.MustParseAddr("192.0.2.1")} // no machine has it

	_, _ = s.WriteTo([]byte("coo"), path{self, gone})
	_, from, err := s.ReadFrom(make([]byte, 8))

	if got := pathOf(from); err != nil || got.remote != self || got.local.address != loopback {
		t.Errorf("it came from %v to %v: %v", got.remote, got.local, err)
	}
}

func TestOnlyAPromptProbeCountsAsAnAnswer(t *testing.T) {
	var asked returnPaths
	now, question := time.Now(), path{netip.MustParseAddrPort("10.0.0.2:6293"), endpoint{netip.MustParseAddr("10.0.0.1"), 3}}

	asked.add(question, now)

	if got := asked.to(question.remote, now.Add(time.Millisecond)); got != question {
		t.Errorf("an answer leaves from %v", got.local)
	}
	if got := asked.to(question.remote, now.Add(answerTime)); got != (path{remote: question.remote}) {
		t.Errorf("a later probe leaves from %v", got.local)
	}
}
