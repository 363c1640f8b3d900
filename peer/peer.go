package peer

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"net/netip"
	"time"

	"maze/internal/message"
	"maze/peer/internal/link"
	"maze/peer/internal/quicnet"
)

// drainLimit bounds the events handled before timers get their turn.
const drainLimit = 64

// A Peer runs one Game on the network, in a loop of its own. Its methods are
// safe to call from any goroutine but that loop.
type Peer struct {
	node    *node
	guests  *guestList
	network *quicnet.Network
	epoch   time.Time
	calls   chan func()
	called  chan struct{}
	seated  chan struct{}
	ended   chan struct{} // the loop has stopped
	done    chan struct{} // and the port is closed
}

// Host starts a new game, with this peer as its first host.
func Host(config Config, game Game) (*Peer, error) { return openHost(config, game, (*node).found) }

// openHost starts a peer that begin has made a host.
func openHost(config Config, game Game, begin func(*node) error) (*Peer, error) {
	config.Guest = false
	p, err := open(config, game)
	if err != nil {
		return nil, err
	}
	if err := begin(p.node); err != nil {
		p.network.Shutdown()
		return nil, err
	}
	go p.run()
	return p, nil
}

// Join takes a seat in the game of the peer at address, which need not be its
// host. By the time that it returns, game has adopted the host's copy. It fails
// with ErrNoAnswer after 3 s of silence, and with a *Refusal from a Gatekeeper.
func Join(ctx context.Context, config Config, game Game, address netip.AddrPort) (*Peer, error) {
	address = netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
	if !address.Addr().Is4() {
		return nil, message.Errorf("%v is not an IPv4 address", address.Addr())
	}
	p, err := open(config, game)
	if err != nil {
		return nil, err
	}
	p.node.join(address)
	go p.run()
	select {
	case <-p.seated:
		return p, nil
	case <-p.done:
		return nil, p.Err()
	case <-ctx.Done():
		p.Close()
		return nil, ctx.Err()
	}
}

func open(config Config, game Game) (*Peer, error) {
	if config.Identity == nil {
		config.Identity = NewIdentity([]byte(cryptorand.Text()))
	}
	network, err := quicnet.Listen(config.Address, config.Port, config.Identity.key)
	if quicnet.PortTaken(err) {
		return nil, &PortTakenError{Port: config.Port}
	} else if err != nil {
		return nil, err
	}
	var seed [32]byte
	cryptorand.Read(seed[:])
	p := &Peer{
		network: network, epoch: time.Now(),
		calls: make(chan func()), called: make(chan struct{}),
		seated: make(chan struct{}), ended: make(chan struct{}), done: make(chan struct{}),
	}
	p.guests = &guestList{now: p.now, call: p.call, dialAs: func(id *Identity, to netip.AddrPort) link.ID { return network.DialAs(id.key, to) }}
	p.node = p.guests.open(network, func(shared link.Network) *node {
		return newNode(config, game, shared, network.Port(), rand.New(rand.NewChaCha8(seed)))
	})
	return p, nil
}

// Port returns the UDP port that the peer listens on.
func (p *Peer) Port() uint16 { return p.network.Port() }

func (p *Peer) now() time.Duration { return time.Since(p.epoch) }

// run is the peer's one loop. Nothing in it waits for the network.
func (p *Peer) run() {
	defer close(p.done)
	defer p.network.Shutdown()
	defer close(p.ended)
	defer p.guests.removeAll()
	n, events, seated := p.node, p.network.Events(), p.seated
	timer, armed := time.NewTimer(0), time.Duration(-1)
	defer timer.Stop()
	for !n.ended {
		select {
		case e := <-events:
			p.guests.handle(e)
		case g := <-p.guests.urgent():
			p.guests.tend(g)
		case call := <-p.calls:
			n.now = p.now()
			call()
			p.called <- struct{}{}
		case <-timer.C:
			armed = -1
		}
		// Whatever has arrived is heard before any silence is judged.
		for range min(len(events), drainLimit) {
			p.guests.handle(<-events)
		}
		p.guests.advance()
		if seated != nil && n.seated() {
			close(seated)
			seated = nil
		}
		if n.due != armed {
			armed = n.due
			timer.Reset(armed - p.now())
		}
	}
}

func (p *Peer) call(f func()) error {
	select {
	case p.calls <- f:
		<-p.called
		return nil
	case <-p.ended:
		return ErrClosed
	}
}

// Do runs f on the loop and waits for it, so that f may change the Game; a Tick
// follows. It returns ErrClosed, without running f, once the peer has ended.
func (p *Peer) Do(f func(Status, Outbox)) error {
	return p.call(func() { p.node.do(f) })
}

// Look is Do for an f that only reads: no Tick follows.
func (p *Peer) Look(f func(Status)) error {
	return p.call(func() { f(p.node.status()) })
}

// Send is Outbox.Command from outside the loop, stamped with the present time.
func (p *Peer) Send(command []byte) error {
	var refused error
	err := p.Do(func(s Status, out Outbox) { _, refused = out.Command(s.Now, command) })
	return errors.Join(err, refused)
}

// Meet tells the peer of a host that was found by other means, such as mDNS. If
// that hosts the same game, or one that this may fold with, they become one. Any
// other address is harmless. It asks once, so call it again while the host is seen.
func (p *Peer) Meet(address netip.AddrPort) {
	_ = p.call(func() { p.node.meet(address) }) // an ended peer meets nobody
}

// Close leaves the game, naming a successor if this peer is host, and waits for
// the peer's goroutines. It may be called more than once.
func (p *Peer) Close() {
	_ = p.call(func() { p.node.leave(nil) }) // it may have ended already
	<-p.done
}

// Done is closed once the peer has ended, by Close or because it was sent away.
func (p *Peer) Done() <-chan struct{} { return p.done }

// Err returns why the peer has ended: nil before it has, and after Close.
func (p *Peer) Err() error {
	select {
	case <-p.ended:
		return p.node.err
	default:
		return nil
	}
}
