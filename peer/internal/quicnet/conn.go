package quicnet

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"maze/peer/internal/link"
)

const (
	// writeChunk is small enough to fit any flow-control window.
	writeChunk = 16 << 10
	// writeRetry is how soon a stream with no room is tried again.
	writeRetry = 5 * time.Millisecond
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

	mu        sync.Mutex
	stream    *quic.Stream
	backlog   [][]byte // pieces of the stream; a large frame is not copied
	queued    int      // bytes in backlog
	datagrams [][]byte // the newest only, of those that quic-go has not yet taken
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
		c.network.emit(c.ctx, link.Event{Kind: kind, Link: c.id, From: addressOf(qc.RemoteAddr()), Seat: seat, Binding: binding})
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

func (c *conn) queueFrame(frame []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queued+len(frame) > maxBacklog {
		c.cancel()
		return
	}
	prefix := binary.BigEndian.AppendUint32(nil, uint32(len(frame)))
	if len(frame) <= writeChunk { // in one write, so that it is in one packet
		c.backlog = append(c.backlog, append(prefix, frame...))
	} else {
		c.backlog = append(c.backlog, prefix, frame)
	}
	c.queued += len(prefix) + len(frame)
	c.signal()
}

func (c *conn) queueDatagrams(datagrams [][]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.datagrams = datagrams
	c.signal()
}

func (c *conn) signal() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// write hands frames and datagrams to QUIC together, so that they share a packet.
func (c *conn) write(qc *quic.Conn) {
	retry := time.AfterFunc(writeRetry, c.signal)
	defer retry.Stop()
	for range c.wake {
		if c.ctx.Err() != nil {
			return
		}
		c.mu.Lock()
		blocked, datagrams := c.flush(), c.datagrams
		c.datagrams = nil
		c.mu.Unlock()
		if blocked {
			retry.Reset(writeRetry)
		}
		for _, d := range datagrams {
			if qc.SendDatagram(d) != nil {
				return
			}
		}
	}
}

// flush writes what the stream will take, and reports whether some is left.
func (c *conn) flush() (blocked bool) {
	for len(c.backlog) > 0 && c.stream != nil {
		piece := c.backlog[0]
		size := min(len(piece), writeChunk)
		if c.stream.TryWriteAll(piece[:size]) != nil {
			return true
		}
		c.queued -= size
		if c.backlog[0] = piece[size:]; size == len(piece) {
			c.backlog = slices.Delete(c.backlog, 0, 1)
		}
	}
	return false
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
	c.mu.Lock()
	c.stream = stream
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
