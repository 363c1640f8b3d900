package web

import (
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"maze/session"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

// reloadGrace is how long the seat of a page that has closed stays in play, so
// that a reload goes unnoticed.
const reloadGrace = 2 * time.Second

// A page is one browser tab with a seat.
type page struct {
	gateway *Gateway
	socket  transport
	visitor *visitor
	role    pagewire.Role
	guest   *session.Guest // nil if it shares the gateway's own seat
	// A trusted page is the projector of this machine. It has the controls whenever
	// the gateway's own seat does.
	trusted  bool
	language words.Language
	// inherited is the key of the stranded seat that it was given, or nil.
	inherited *pagewire.SeatKey
	ticket    string // opens the downloads, while the page has the desk

	messages, bytes, orders *rate.Limiter
	outbox                  chan frame // the one frame that the writer has yet to take

	mu      sync.Mutex
	sent    uint32 // the number of the newest frame
	seen    uint32 // and of the newest that the page has acknowledged
	writing bool
	echo    pagewire.Millis
	echoAt  time.Time
	done    uint32 // with no guest, the number of the last command
	ordered uint32 // the number of the last order
	refused uint64 // and of the host's last refusal that was looked at
	notices []pagewire.Notice
	shown   shown
	quizzing
}

func newPage(g *Gateway, t transport, v *visitor, hello pagewire.Hello) *page {
	return &page{
		gateway: g, socket: t, visitor: v, role: hello.Role, language: words.First(hello.Language), ticket: rand.Text(), done: hello.Acked, outbox: make(chan frame, 1),
		messages: messageAllowance.limiter(), bytes: byteAllowance.limiter(), orders: orderAllowance.limiter(),
	}
}

// run serves the page until either end has had enough.
func (p *page) run() {
	p.socket.limit(maxInput)
	p.socket.allow(stallLimit)
	p.gateway.audience.add(p)
	defer p.gateway.audience.remove(p)

	var readErr error
	readEnded := make(chan struct{})
	go func() {
		defer close(readEnded)
		readErr = p.readInputs()
	}()
	cause := p.writeFrames(readEnded)
	if cause == nil {
		cause = readErr
	}
	hangUp(p.socket, cause)
	<-readEnded

	closed := websocket.CloseStatus(cause)
	switch {
	case p.guest == nil:
		p.gateway.audience.attend(-1)
	case closed == pagewire.GivingUp:
		p.guest.Leave(0)
	case closed == websocket.StatusNormalClosure || closed == websocket.StatusGoingAway:
		p.guest.Leave(reloadGrace)
	default:
		p.guest.Drop()
	}
}

// writeFrames returns why the page must go, or nil if the reader knows why.
func (p *page) writeFrames(readEnded <-chan struct{}) error {
	var unseated <-chan struct{}
	if p.guest != nil {
		unseated = p.guest.Done()
	}
	for {
		select {
		case f := <-p.outbox:
			if f.writeTo(p.socket) != nil {
				p.socket.allow(0) // so that the reader ends too
				<-readEnded
				return nil //nolint:nilerr // a page that has gone can be told nothing
			}
			p.mu.Lock()
			p.writing = false
			p.mu.Unlock()
		case <-readEnded:
			return nil
		case <-unseated:
			return refusalOf(p.guest.Err())
		case <-p.gateway.ctx.Done():
			return p.gateway.farewell()
		}
	}
}

// farewell is why a gateway that is closing puts its pages out.
func (g *Gateway) farewell() refusal {
	if errors.Is(g.session.Err(), session.ErrEnded) {
		return refusal{Code: pagewire.Ended}
	}
	return refusal{Code: pagewire.Closing}
}

func (p *page) readInputs() error {
	var waiting backlog
	defer func() { _ = waiting.wait() }() // the page has gone, for an earlier reason
	for {
		message, err := p.socket.read()
		if err != nil {
			return err
		}
		now := time.Now()
		if !p.messages.AllowN(now, 1) || !p.bytes.AllowN(now, len(message)) {
			return refusal{Code: pagewire.TooMany}
		}
		input, err := pagewire.DecodeInput(message)
		if err != nil {
			return refusal{Code: pagewire.BadMessage}
		}
		if err := errors.Join(p.hear(input, now), waiting.pass(input.Commands, p.obey)); err != nil {
			return err
		}
	}
}

// hear takes an input's acknowledgement. Only a page that reads its frames counts
// as present, and keeps its socket.
func (p *page) hear(input pagewire.Input, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if input.Seen > p.sent {
		return refusal{Code: pagewire.BadMessage}
	}
	if input.RoundTrip > 0 && p.guest != nil {
		p.guest.SetRoundTrip(min(input.RoundTrip.Duration(), stallLimit))
	}
	if p.echo, p.echoAt = input.Sent, now; input.Seen > p.seen {
		p.seen = input.Seen
		if p.socket.allow(stallLimit); p.guest != nil {
			p.guest.Heard()
		}
	}
	return nil
}
