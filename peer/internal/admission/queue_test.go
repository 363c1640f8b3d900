package admission

import (
	"maps"
	"net/netip"
	"testing"
	"time"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A fixture is a queue, and a network that notes what it closes.
type fixture struct {
	link.Network
	queue  Queue
	closed map[link.ID]wire.Goodbye
}

func newFixture() *fixture {
	f := &fixture{closed: map[link.ID]wire.Goodbye{}}
	f.queue.Network = f
	return f
}

func (f *fixture) Close(id link.ID, goodbye []byte) { f.closed[id] = wire.DecodeGoodbye(goodbye) }

func (f *fixture) open(id link.ID, hello *wire.Hello) {
	f.queue.Handle(0, link.Event{Kind: link.Accepted, Link: id, Seat: uint64(id), Binding: []byte{byte(id)}})
	if hello != nil {
		f.queue.Handle(0, link.Event{Kind: link.Frame, Link: id, Data: wire.Frame{Hello: hello}.Encode()})
	}
}

func (f *fixture) wantClosed(t *testing.T, want map[link.ID]wire.Goodbye) {
	t.Helper()
	if !maps.Equal(f.closed, want) {
		t.Errorf("it closed %v, want %v", f.closed, want)
	}
}

func guess(passcode string, id link.ID) *wire.Hello {
	return &wire.Hello{Passcode: ClientPasscode.Make([]byte(passcode), []byte{byte(id)})}
}

var locked = Policy{Hosting: true, Passcode: "owl", Known: func(seat uint64) bool { return seat == 3 }}

func TestAFullQueueDropsASilentConnectionBeforeAnOlderOne(t *testing.T) {
	f := newFixture()
	f.open(1, &wire.Hello{})

	for id := range link.ID(maxPending) {
		f.open(2+id, nil)
	}

	f.wantClosed(t, map[link.ID]wire.Goodbye{2: {}})
}

func TestTooManyBytesDropTheLargestConnection(t *testing.T) {
	f := newFixture()
	f.open(1, &wire.Hello{Greeting: make([]byte, maxBytes/16)})

	for id := range link.ID(15) {
		f.open(2+id, &wire.Hello{Greeting: make([]byte, maxBytes/16-1)})
	}

	f.wantClosed(t, map[link.ID]wire.Goodbye{1: {}})
}

func TestAHandoverThatWasNotAskedForIsRefused(t *testing.T) {
	f := newFixture()
	f.open(1, &wire.Hello{})

	f.queue.Handle(0, link.Event{Kind: link.Frame, Link: 1, Data: wire.Frame{Handover: &wire.Handover{}}.Encode()})

	f.wantClosed(t, map[link.ID]wire.Goodbye{1: {}})
}

func TestAClientRedirectsANewcomerAtOnceButHoldsAFellowSeat(t *testing.T) {
	f, host := newFixture(), netip.MustParseAddrPort("10.0.0.1:1")
	f.open(1, &wire.Hello{})
	f.open(2, &wire.Hello{Secret: []byte{1}})

	f.queue.Screen(heirWait-1, Policy{Host: host})

	f.wantClosed(t, map[link.ID]wire.Goodbye{1: {Cause: wire.Moved, Address: host}})
}

func TestAProofFromAnotherLinkIsAWrongPasscode(t *testing.T) {
	f := newFixture()
	f.open(1, guess("owl", 2))

	f.queue.Screen(0, locked)
	f.queue.Screen(time.Second, locked)

	f.wantClosed(t, map[link.ID]wire.Goodbye{1: {Cause: wire.WrongPasscode}})
}

func TestAWrongGuessHoldsUpNewcomersFromItsAddressButNotKnownSeats(t *testing.T) {
	f := newFixture()
	f.open(1, guess("cat", 1))
	f.open(2, guess("owl", 2))
	f.open(3, guess("owl", 3))

	f.queue.Screen(0, locked)

	if all := f.queue.All(); all[1].Vetted || !all[2].Vetted {
		t.Errorf("the newcomer is vetted: %v; the known seat: %v", all[1].Vetted, all[2].Vetted)
	}
}
