package peer

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"errors"
	"math/big"
	"net/netip"
	"runtime"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// These tests use real QUIC, on the loopback interface.

var onLoopback = Config{Address: loopback}

const testPatience = 30 * time.Second

// A table is a host with one honest client.
type table struct {
	host, honest *Peer
	journal      *journal // the honest client's
	address      netip.AddrPort
	written      int
}

func newTable(t *testing.T) *table {
	t.Helper()
	host, err := Host(onLoopback, newJournal())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Close)
	tb := &table{host: host, journal: newJournal()}
	_ = host.Look(func(s Status) { tb.address = s.Address })
	if tb.honest, err = Join(t.Context(), onLoopback, tb.journal, tb.address); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tb.honest.Close)
	return tb
}

// wantServed checks that the honest client's next command comes back in a state.
func (tb *table) wantServed(t *testing.T) {
	t.Helper()
	tb.written++
	if err := tb.honest.Send(entry(tb.written, 0)); err != nil {
		t.Fatal(err)
	}
	for served, start := false, time.Now(); !served; time.Sleep(time.Millisecond) {
		if err := tb.honest.Look(func(s Status) { served = tb.journal.Last[s.Self] == uint64(tb.written) }); err != nil || time.Since(start) > testPatience {
			t.Fatalf("the honest client is not served: %v", err)
		}
	}
}

// A rogue is a client that speaks QUIC but need not follow the protocol.
type rogue struct {
	conn   *quic.Conn
	stream *quic.Stream
}

func (tb *table) dialRogue(t *testing.T) rogue {
	t.Helper()
	public, key, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, _ := x509.CreateCertificate(rand.Reader, template, template, public, key)
	conn, err := quic.DialAddr(t.Context(), tb.address.String(), &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, InsecureSkipVerify: true, NextProtos: []string{"maze-peer"},
	}, &quic.Config{EnableDatagrams: true, KeepAlivePeriod: time.Second, InitialStreamReceiveWindow: 4 << 10, MaxStreamReceiveWindow: 4 << 10})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseWithError(0, "") })
	stream, err := conn.OpenStream()
	if err != nil {
		t.Fatal(err)
	}
	return rogue{conn, stream}
}

// write reports whether the host is still listening.
func (r rogue) write(claimed int, body []byte) bool {
	_, err := r.stream.Write(append(binary.BigEndian.AppendUint32(nil, uint32(claimed)), body...))
	return err == nil
}

func (r rogue) send(f wire.Frame) bool { return r.write(len(f.Encode()), f.Encode()) }

// sit takes a seat, and waits for the first byte of the welcome.
func (r rogue) sit() {
	r.send(wire.Frame{Hello: &wire.Hello{}})
	_, _ = r.stream.Read(make([]byte, 1))
}

func (r rogue) wantDropped(t *testing.T) {
	t.Helper()
	select {
	case <-r.conn.Context().Done():
		if closed, ok := errors.AsType[*quic.ApplicationError](context.Cause(r.conn.Context())); !ok || !closed.Remote {
			t.Errorf("the link ended with %v", context.Cause(r.conn.Context()))
		}
	case <-time.After(testPatience):
		t.Error("the host keeps the link")
	}
}

func TestAHostDropsAClientThat(t *testing.T) {
	for name, misbehave := range map[string]func(rogue){
		"says nothing":          func(rogue) {},
		"sends nonsense":        func(r rogue) { r.write(4, []byte("oops")) },
		"announces a huge one":  func(r rogue) { r.write(link.MaxFrame+1, nil) },
		"never ends a message":  func(r rogue) { r.sit(); r.write(1000, []byte("so far")) },
		"sends a bad handover":  func(r rogue) { r.sit(); r.send(wire.Frame{Handover: &wire.Handover{Saved: []byte("?")}}) },
		"floods small messages": func(r rogue) { r.sit(); r.repeat(100_000, wire.Frame{}) },
		"floods large messages": func(r rogue) {
			r.sit()
			r.repeat(200, wire.Frame{Bulk: &wire.Bulk{Data: make([]byte, link.MaxFrame/2)}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := newTable(t)
			r := tb.dialRogue(t)

			misbehave(r)

			tb.wantServed(t)
			r.wantDropped(t)
			tb.wantServed(t)
		})
	}
}

func (r rogue) repeat(times int, f wire.Frame) {
	for range times {
		if !r.send(f) {
			return
		}
	}
}

func TestAClientThatStopsReadingIsDroppedAndHoldsNobodyUp(t *testing.T) {
	tb := newTable(t)
	r := tb.dialRogue(t)
	r.sit()
	update := (&journal{Padding: make([]byte, 200<<10)}).State()

	// That is more than may wait for one link.
	for range 24 {
		_ = tb.host.Do(func(_ Status, out Outbox) { out.Update(update) })
		tb.wantServed(t)
	}

	r.wantDropped(t)
}

// A hoard is a game whose saved form is as large as may be.
type hoard struct {
	stepper
	merged int // bytes
}

func (*hoard) Save(bool) []byte { return make([]byte, MaxSaved) }

func (h *hoard) Merge(saved []byte, _ bool) error {
	h.merged = len(saved)
	return nil
}

func TestTheLargestGameReachesANewcomer(t *testing.T) {
	host, err := Host(onLoopback, &hoard{})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	game := &hoard{}

	client, err := Join(t.Context(), onLoopback, game, netip.AddrPortFrom(loopback, host.Port()))
	if err != nil {
		t.Fatal(err)
	}
	client.Close()

	if game.merged < 1500_000 {
		t.Errorf("it got %d bytes", game.merged)
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestManyHalfSentMessagesDoNotFillAHostsMemory(t *testing.T) {
	const rogues = 48
	tb := newTable(t)
	before := liveHeap()

	for range rogues {
		tb.dialRogue(t).write(link.MaxFrame, []byte("and no more"))
	}
	tb.wantServed(t)

	if grown := liveHeap() - before; grown > rogues*link.MaxFrame/2 {
		t.Errorf("%d promised megabytes cost %d MB", rogues, grown>>20)
	}
}

func TestACrowdedPortStillServes(t *testing.T) {
	const crowd = 70 // enough for packets to gather
	tb := newTable(t)

	for range crowd {
		tb.dialRogue(t).sit()
	}

	tb.wantServed(t)
}

func TestAFloodOfDatagramsLeavesOthersServed(t *testing.T) {
	tb := newTable(t)
	r := tb.dialRogue(t)
	r.sit()

	for i := range 10_000 {
		_ = r.conn.SendDatagram(wire.Input{First: uint32(i + 1), Commands: []wire.Command{{}}}.Encode())
		if i%1000 == 0 {
			tb.wantServed(t)
		}
	}

	var applied uint32
	var elapsed time.Duration
	_ = tb.host.Look(func(s Status) { applied, elapsed = tb.host.node.roster.All()[2].Applied, s.Now })
	if most := 128 + commandRate*elapsed.Seconds(); applied == 0 || float64(applied) > most {
		t.Errorf("the host applied %d commands in %v", applied, elapsed)
	}
}

func TestPingMeasuresAPeerWithoutJoining(t *testing.T) {
	host, err := Host(Config{Address: loopback, Version: 5}, newJournal())
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()

	m, err := Ping(t.Context(), loopback, netip.AddrPortFrom(loopback, host.network.Port()))

	if err != nil || m.Version != 5 || m.RoundTrip <= 0 || m.Loss == 1 {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestATakenPortIsNamed(t *testing.T) {
	tb := newTable(t)

	_, err := Host(Config{Address: loopback, Port: tb.address.Port()}, newJournal())

	if e, ok := errors.AsType[*PortTakenError](err); !ok || e.Port != tb.address.Port() || !errors.Is(err, ErrPortTaken) {
		t.Errorf("got %v", err)
	}
}
