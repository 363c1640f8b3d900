package peer

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"maze/internal/message"
	"maze/peer/internal/wire"
)

const (
	pingCount = 50
	pingEvery = 15 * time.Millisecond
	pingWait  = 500 * time.Millisecond // for stragglers
)

// A Measurement is what Ping found.
type Measurement struct {
	Version   int           // the peer's Config.Version
	RoundTrip time.Duration // the median
	Loss      float64       // the share of pings that got no answer
}

// Ping measures the path to a peer for about a second, without joining its game.
// It sends from the address local, or any if that is zero. It returns ErrNoAnswer
// if nothing comes back.
func Ping(ctx context.Context, local netip.Addr, address netip.AddrPort) (Measurement, error) {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: local.AsSlice()})
	if err != nil {
		return Measurement{}, err
	}
	defer socket.Close() //nolint:errcheck // nothing is buffered
	p := pinger{socket: socket}
	for i := range uint64(pingCount) {
		if err := ctx.Err(); err != nil {
			return Measurement{}, err
		}
		p.sent[i] = time.Now()
		if _, err := socket.WriteToUDPAddrPort(wire.Ping{Number: i}.Encode(), address); err != nil {
			return Measurement{}, message.Errorf("%w: %w", &NoAnswerError{Address: address}, err)
		}
		p.listen(pingEvery)
	}
	p.listen(pingWait)
	if len(p.trips) == 0 {
		return Measurement{}, &NoAnswerError{Address: address}
	}
	slices.Sort(p.trips)
	return Measurement{Version: p.version, RoundTrip: p.trips[len(p.trips)/2], Loss: 1 - float64(len(p.trips))/pingCount}, nil
}

type pinger struct {
	socket  *net.UDPConn
	sent    [pingCount]time.Time // zero once answered
	trips   []time.Duration
	version int
}

// listen collects answers for a while, or until there are no more to come.
func (p *pinger) listen(d time.Duration) {
	_ = p.socket.SetReadDeadline(time.Now().Add(d)) // fails only on a closed socket, as the read then does
	buffer := make([]byte, 64)
	for len(p.trips) < pingCount {
		size, err := p.socket.Read(buffer)
		if err != nil {
			return
		}
		if pong, ok := wire.DecodePing(buffer[:size]); ok && pong.Answer && pong.Number < pingCount && !p.sent[pong.Number].IsZero() {
			p.trips, p.version = append(p.trips, time.Since(p.sent[pong.Number])), int(pong.Version)
			p.sent[pong.Number] = time.Time{}
		}
	}
}
