// Package quicnet is the real link.Network: QUIC connections and plain
// datagrams on one UDP port, which both listens and dials.
package quicnet

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"maze/peer/internal/link"
)

const (
	// eventQueue is the backlog of the peer's loop. When it is full the readers
	// wait, and quic-go drops datagrams.
	eventQueue = 512
	// closeGrace is how long Shutdown lets goodbyes leave a blocked socket.
	closeGrace = 250 * time.Millisecond
)

// A Network owns one port and every goroutine that serves it.
type Network struct {
	socket    *socket
	transport *quic.Transport
	tls       *tls.Config
	events    chan link.Event
	probes    chan probe
	asked     returnPaths
	carrier   carrier
	incoming  connLimiter
	bigFrames semaphore
	newPorts  semaphore

	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	closing sync.WaitGroup

	mu    sync.Mutex
	conns map[link.ID]*conn
	last  link.ID
}

// muteBufferWarning stops quic-go from printing a warning over the screen. The
// default buffers serve 250 clients, and users cannot raise them.
var muteBufferWarning = sync.OnceValue(func() error { return os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") })

func config(window uint64) *quic.Config {
	return &quic.Config{
		EnableDatagrams:         true,
		InitialPacketSize:       1200, // the default fails across a 1280-byte MTU
		DisablePathMTUDiscovery: true,
		HandshakeIdleTimeout:    2 * time.Second,
		MaxIdleTimeout:          10 * time.Second,
		KeepAlivePeriod:         3 * time.Second,
		MaxIncomingStreams:      2, // the link's, and an idle one
		MaxIncomingUniStreams:   -1,

		InitialStreamReceiveWindow: window,
		MaxStreamReceiveWindow:     window,
		// A full stream leaves the connection room, or awaitPacket would wait for it.
		InitialConnectionReceiveWindow: window * 3 / 2,
		MaxConnectionReceiveWindow:     window * 3 / 2,
	}
}

// Listen opens a port. An invalid address means every interface.
func Listen(address netip.Addr, port uint16, key ed25519.PrivateKey) (*Network, error) {
	tlsConf, err := tlsConfig(key)
	if err = errors.Join(err, muteBufferWarning()); err != nil {
		return nil, err
	}
	socket, err := openSocket(address, port)
	if err != nil {
		return nil, err
	}
	n := &Network{
		socket: socket, tls: tlsConf, conns: map[link.ID]*conn{},
		events: make(chan link.Event, eventQueue), probes: make(chan probe, probeQueue),
		carrier:   carrier{checks: make(chan netip.Addr, 1)},
		bigFrames: make(semaphore, maxBigFrames), incoming: connLimiter{callers: map[netip.Addr]*caller{}},
	}
	n.transport = &quic.Transport{Conn: socket, ConnContext: n.incoming.admit}
	listener, err := n.transport.Listen(tlsConf, config(hostWindow))
	if err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	n.newPorts = make(semaphore, maxNewPorts)
	n.ctx, n.stop = context.WithCancel(context.Background())
	n.workers.Go(func() { n.accept(listener) })
	n.workers.Go(n.readProbes)
	n.workers.Go(n.writeProbes)
	n.workers.Go(n.checkCarrier)
	return n, nil
}

// Port returns the port that Listen opened.
func (n *Network) Port() uint16 { return n.socket.port() }

// Events returns all that happens, for the peer's loop.
func (n *Network) Events() <-chan link.Event { return n.events }

// Shutdown lets goodbyes leave, closes the port and waits for every goroutine.
func (n *Network) Shutdown() {
	// Errors here could only say that the port is already closed.
	_ = n.socket.SetWriteDeadline(time.Now().Add(closeGrace))
	n.closing.Wait()
	n.stop()
	_ = n.transport.Close()
	_ = n.socket.Close()
	n.workers.Wait()
}

// Dial implements link.Network.
func (n *Network) Dial(to netip.AddrPort) link.ID {
	return n.dial(to, func() (*tls.Config, error) { return n.tls, nil })
}

// DialAs is Dial for another seat, which shares this port and its events.
func (n *Network) DialAs(key ed25519.PrivateKey, to netip.AddrPort) link.ID {
	return n.dial(to, func() (*tls.Config, error) { return tlsConfig(key) })
}

func (n *Network) dial(to netip.AddrPort, credentials func() (*tls.Config, error)) link.ID {
	c := n.add()
	n.workers.Go(func() {
		defer c.finish()
		tlsConf, err := credentials()
		if err != nil {
			return
		}
		qc, err := n.transport.Dial(c.ctx, path{remote: to}, tlsConf, config(clientWindow))
		if err == nil {
			c.serve(qc, link.Opened)
		}
	})
	return c.id
}

// accept does no work itself, because quic-go refuses connections once 32 wait.
func (n *Network) accept(listener *quic.Listener) {
	for {
		qc, err := listener.Accept(n.ctx)
		if err != nil {
			return
		}
		c := n.add()
		n.workers.Go(func() {
			defer c.finish()
			c.serve(qc, link.Accepted)
		})
	}
}

func (n *Network) add() *conn {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.last++
	c := &conn{network: n, id: n.last, wake: make(chan struct{}, 1), done: make(chan struct{})}
	c.ctx, c.cancel = context.WithCancel(n.ctx)
	n.conns[c.id] = c
	return c
}

func (n *Network) find(id link.ID) *conn {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.conns[id]
}

func (n *Network) remove(id link.ID) {
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.conns, id)
}

// Send implements link.Network.
func (n *Network) Send(id link.ID, frame []byte) {
	if c := n.find(id); c != nil {
		c.queueFrame(frame)
	}
}

// SendDatagrams implements link.Network.
func (n *Network) SendDatagrams(id link.ID, datagrams [][]byte) {
	if c := n.find(id); c != nil {
		c.queueDatagrams(datagrams)
	}
}

// Close implements link.Network.
func (n *Network) Close(id link.ID, goodbye []byte) {
	if c := n.find(id); c != nil {
		c.close(goodbye)
		n.closing.Go(func() { <-c.done })
	}
}

func (n *Network) emit(ctx context.Context, e link.Event) {
	select {
	case n.events <- e:
	case <-ctx.Done():
	}
}
