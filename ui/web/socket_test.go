package web

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/pageclient"
	"maze/maps"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// A bareSocket sends only what a test tells it to.
type bareSocket struct {
	*websocket.Conn
	t *testing.T
}

// dial opens a socket, and reads the greeting.
func (s *station) dial(from device) bareSocket {
	s.t.Helper()
	ws, _, err := websocket.Dial(s.t.Context(), s.url+"ws", from.options()) //nolint:bodyclose // the library closes it
	must(s.t, err)
	s.t.Cleanup(func() { _ = ws.CloseNow() })
	socket := bareSocket{ws, s.t}
	_, err = socket.read()
	must(s.t, err)
	return socket
}

func (s bareSocket) send(message string) {
	_ = s.Write(s.t.Context(), websocket.MessageText, []byte(message)) // what comes back tells more
}

func (s bareSocket) read() (frame pagewire.Frame, err error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), lantest.Patience)
	defer cancel()
	_, message, err := s.Read(ctx)
	if err != nil {
		return frame, err
	}
	var part struct {
		pagewire.Frame
		Game json.RawMessage `json:"game"` // a greeting's is a string
	}
	if err := json.Unmarshal(message, &part); err != nil || part.Refusal == nil {
		return part.Frame, err
	}
	return frame, pageclient.Refusal(*part.Refusal)
}

// sit says hello, and reads the first frame.
func (s bareSocket) sit() view.Seat {
	s.t.Helper()
	s.send(fmt.Sprintf(`{"version":2,"role":"play","secret":%q,"run":1}`, rand.Text()))
	frame, err := s.read()
	must(s.t, err)
	return view.Seat(frame.You.Seat)
}

// skip reads some frames, and answers none.
func (s bareSocket) skip(frames int) {
	s.t.Helper()
	for range frames {
		_, err := s.read()
		must(s.t, err)
	}
}

// ending reads until the connection ends, and counts the frames.
func (s bareSocket) ending() (frames int, err error) {
	for ; ; frames++ {
		if _, err := s.read(); err != nil {
			return frames, err
		}
	}
}

func TestBadHelloIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	const secret = `"secret":"0123456789abcdef"`

	for hello, code := range map[string]pagewire.Code{
		`{"version":0,"role":7}`:                      pagewire.OldPage,
		`{"version":99,"role":7}`:                     pagewire.OldGateway,
		`{"version":2,"role":"boss",` + secret + `}`:  pagewire.BadMessage,
		`{"version":2,"role":"play","secret":"1234"}`: pagewire.BadMessage,
		`hello`: pagewire.BadMessage,
	} {
		socket := teacher.dial(tablet)
		socket.send(hello)
		_, err := socket.ending()
		wantRefusal(t, err, code)
	}
}

func TestBadInputEndsOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	bystander := teacher.open("Ola")

	for _, input := range []string{
		`[`,
		`{"seen":999}`,
		`{"commands":[{"n":2}]}`,
		`{"commands":[{"n":1,"step":{"direction":5}}]}`,
		`{"commands":[{"n":1,"step":{"from":-1}}]}`,
		`{"commands":[{"n":1,"step":{},"order":{}}]}`,
	} {
		socket := teacher.dial(tablet)
		socket.sit()
		socket.send(input)
		_, err := socket.ending()
		wantRefusal(t, err, pagewire.BadMessage)
	}
	bystander.do(pagewire.Command{})
}

func TestOversizedMessageClosesTheSocket(t *testing.T) {
	t.Parallel()
	socket := host(t).dial(tablet)

	socket.send(strings.Repeat(" ", maxHello+1))

	if _, err := socket.ending(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("got %v, want the socket closed for a message too big", err)
	}
}

func TestFloodOfMessagesIsRefused(t *testing.T) {
	t.Parallel()
	socket := host(t).dial(tablet)
	socket.sit()

	for range 5 * messageAllowance.burst {
		socket.send(`{}`)
	}

	_, err := socket.ending()
	wantRefusal(t, err, pagewire.TooMany)
}

func TestStalledPageIsSentOneWindowAndThenDropped(t *testing.T) {
	t.Parallel()
	socket := host(t).dial(tablet)
	socket.sit()

	frames, err := socket.ending()

	if frames+1 != window || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("it got %d frames and then %v, want %d and a closed socket", frames+1, err, window)
	}
}

func TestWallsHoldForAPage(t *testing.T) {
	t.Parallel()
	ola := host(t).open("Ola")
	before := ola.placed()
	step := pagewire.Step{At: before.Now, Stage: before.Round.Stage, From: before.At, Direction: maps.Up}

	if _, after := ola.do(pagewire.Command{Step: &step}); after.At != before.At {
		t.Errorf("the runner went from cell %d to %d, through a wall", before.At, after.At)
	}
}

func TestPaceHoldsForAPage(t *testing.T) {
	t.Parallel()
	ola := host(t).open("Ola")
	before := ola.placed()
	step := inward(before)

	for range 4 {
		ola.do(pagewire.Command{Step: &step})
	}

	// The host allows for a clock that is out by a step and a half.
	if moved := ola.State().At - before.At; moved == 0 || max(moved, -moved) > 2 {
		t.Errorf("four steps with one stamp moved the runner by %d cells, want one or two", moved)
	}
}

func TestOneAddressGetsOnlySoManyNewSeats(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	ola := teacher.open("Ola")

	teacher.visitor(2).seats.ReserveN(time.Now(), seatAllowance.burst)

	_, err := teacher.try(tablet, pagewire.Hello{})
	wantRefusal(t, err, pagewire.TooMany)
	teacher.openFrom(tablet, ola.again())
	teacher.openFrom(deviceAt(3), pagewire.Hello{})
}

// visitor returns the gateway's record of a loopback address.
func (s *station) visitor(last byte) *visitor {
	v := s.gateway.visitors.enter(netip.AddrFrom4([4]byte{127, 0, 0, last}))
	s.gateway.visitors.leave(v)
	return v
}

func TestClassBehindOneAddressFits(t *testing.T) {
	t.Parallel()
	const class = 40
	teacher := host(t)

	var pupils sync.WaitGroup
	for range class {
		pupils.Go(func() {
			if _, err := teacher.try(tablet, pagewire.Hello{}); err != nil {
				t.Error(err)
			}
		})
	}
	pupils.Wait()

	teacher.until("all are playing", func(v view.View) bool { return len(v.Players) == class })
}

func TestGuessesAtThePasscodeRunOut(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("plum"))

	var err error
	for range guessAllowance.burst + 2 {
		_, err = teacher.try(tablet, pagewire.Hello{Passcode: "pear"})
	}

	wantRefusal(t, err, pagewire.TooMany)
	teacher.openFrom(deviceAt(3), pagewire.Hello{Passcode: "plum"})
}
