package quicnet

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	// writeChunk is small enough to fit any flow-control window.
	writeChunk = 16 << 10
	// writeRetry is how soon a stream with no room is tried again.
	writeRetry = 5 * time.Millisecond
)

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
	var pace backoff
	for range c.wake {
		if c.ctx.Err() != nil {
			return
		}
		now := time.Now()
		delay := pace.delay(now, qc.ConnectionStats().PacketsReceived)
		c.backedOff.Store(delay > 0)

		var datagrams [][]byte
		c.mu.Lock()
		blocked, idle := c.flush(), c.idle
		if delay == 0 && idle != nil {
			datagrams, c.datagrams = c.datagrams, nil
		}
		c.mu.Unlock()

		if blocked {
			retry.Reset(writeRetry)
		} else if delay > 0 {
			retry.Reset(delay)
		}
		for _, d := range datagrams {
			if qc.SendDatagram(d) != nil {
				return
			}
		}
		if len(datagrams) > 0 {
			pace.sent(now)
			if awaitPacket(idle) != nil {
				return
			}
		}
	}
}

// awaitPacket returns once quic-go has built its next packet, or with an error if
// the connection has closed. It offers an idle stream one byte, under a limit of none,
// which WriteWithLimit is documented to consult as it builds a packet. Nothing
// of it reaches the wire.
//
// This does two things that quic-go has no option for. While congestion control
// holds packets back, datagrams wait here, where newer ones replace them, and not
// in its queue of 32. And since a stream seems to have data, it adds any
// acknowledgement that it owes, which would otherwise be a packet of its own.
func awaitPacket(idle *quic.Stream) error {
	_, err := idle.WriteWithLimit([]byte{0}, func(int) int { return 0 })
	if errors.Is(err, quic.ErrWriteLimitReached) {
		return nil
	}
	return err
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
		c.backlog[0] = piece[size:]
		if size == len(piece) {
			c.backlog = slices.Delete(c.backlog, 0, 1)
		}
	}
	return false
}
