package quicnet

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"maze/peer/internal/link"
)

// A conn is one link: a QUIC connection with a single stream. The peer's loop
// only fills its queues, so a slow peer holds up nobody else.
type conn struct {
	network       *Network
	id            link.ID
	ctx           context.Context
	cancel        context.CancelFunc
	wake          chan struct{}
	done          chan struct{}
	remoteGoodbye []byte
	backedOff     atomic.Bool // datagrams wait for a sign of life

	mu        sync.Mutex
	stream    *quic.Stream
	idle      *quic.Stream // carries nothing; see awaitPacket
	backlog   [][]byte     // pieces of the stream; a large frame is not copied
	queued    int          // bytes in backlog
	datagrams [][]byte     // the newest only, of those that quic-go has not yet taken
	goodbye   []byte
}

// serve runs the connection until either end closes it. Closing it is what ends
// each wait below.
func (c *conn) serve(qc *quic.Conn, kind link.Kind) {
	var workers sync.WaitGroup
	workers.Add(1)
	context.AfterFunc(c.ctx, func() {
		defer workers.Done()
		c.hangUp(qc)
	})
	if seat, binding, err := identify(qc.ConnectionState().TLS); err == nil {
		c.network.emit(c.ctx, link.Event{Kind: kind, Link: c.id, From: pathOf(qc.RemoteAddr()).remote, Seat: seat, Binding: binding})
		for _, read := range []func(*quic.Conn, bool){c.readFrames, c.readDatagrams} {
			workers.Go(func() {
				defer c.cancel()
				read(qc, kind == link.Opened)
			})
		}
		c.write(qc)
	}
	c.cancel()
	workers.Wait()
	if closed, ok := errors.AsType[*quic.ApplicationError](context.Cause(qc.Context())); ok && closed.Remote {
		c.remoteGoodbye = []byte(closed.ErrorMessage)
	}
}

func (c *conn) hangUp(qc *quic.Conn) {
	c.mu.Lock()
	goodbye := c.goodbye
	c.mu.Unlock()
	_ = qc.CloseWithError(0, string(goodbye)) // always nil
	c.signal()
}

func (c *conn) finish() {
	c.cancel()
	c.network.remove(c.id)
	close(c.done)
	c.network.emit(c.network.ctx, link.Event{Kind: link.Closed, Link: c.id, Data: c.remoteGoodbye})
}

func (c *conn) close(goodbye []byte) {
	c.mu.Lock()
	c.goodbye = goodbye
	c.mu.Unlock()
	c.cancel()
}

func (c *conn) readDatagrams(qc *quic.Conn, fromHost bool) {
	limit := perSecond(maxInputRate)
	if fromHost {
		limit = perSecond(maxStateRate)
	}
	for {
		data, err := qc.ReceiveDatagram(context.Background())
		if err != nil {
			return
		}
		if c.backedOff.Load() {
			c.signal()
		}
		if limit.Allow() {
			c.network.emit(c.ctx, link.Event{Kind: link.Datagram, Link: c.id, Data: data})
		}
	}
}

func (c *conn) readFrames(qc *quic.Conn, fromHost bool) {
	open, limit := qc.AcceptStream, perSecond(maxClientFrameRate)
	if fromHost {
		open, limit = qc.OpenStreamSync, rate.NewLimiter(rate.Inf, 0)
	}
	stream, err := open(c.ctx)
	if err != nil {
		return
	}
	idle, _ := qc.OpenStream() // without it no datagram leaves, but a hello can still be refused
	c.mu.Lock()
	c.stream, c.idle = stream, idle
	c.signal()
	c.mu.Unlock()
	from, volume := callerOf(qc), perSecond(maxStreamRate)
	for limit.Allow() {
		frame, ok := c.readFrame(stream, from)
		if !ok || volume.WaitN(c.ctx, len(frame)) != nil {
			return
		}
		c.network.emit(c.ctx, link.Event{Kind: link.Frame, Link: c.id, Data: frame})
	}
}

func (c *conn) readFrame(stream *quic.Stream, from *caller) (frame []byte, ok bool) {
	var prefix [4]byte
	if _, err := io.ReadFull(stream, prefix[:]); err != nil {
		return nil, false
	}
	size := binary.BigEndian.Uint32(prefix[:])
	if size > link.MaxFrame {
		return nil, false
	}
	defer time.AfterFunc(frameTime, c.cancel).Stop()
	if size > bigFrame && from != nil {
		for _, turn := range []semaphore{from.bigFrame, c.network.bigFrames} {
			if !turn.acquire(c.ctx) {
				return nil, false
			}
			defer turn.release()
		}
	}
	frame = make([]byte, size)
	_, err := io.ReadFull(stream, frame)
	return frame, err == nil
}
