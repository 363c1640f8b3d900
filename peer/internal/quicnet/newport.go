package quicnet

import (
	"context"
	"net"
	"net/netip"
	"time"

	"maze/peer/internal/link"
)

const (
	// newPortWait is how long a port that was opened for one probe awaits its answer.
	newPortWait = time.Second
	// maxNewPorts bounds those ports. Past it, a probe is lost.
	maxNewPorts = 128
)

// SendProbeFromNewPort implements link.Network. Any failure is a lost probe.
func (n *Network) SendProbeFromNewPort(to netip.AddrPort, data []byte) {
	select {
	case n.newPorts <- struct{}{}:
	default:
		return
	}
	n.workers.Go(func() {
		defer n.newPorts.release()
		port, err := net.ListenUDP("udp4", &net.UDPAddr{IP: n.socket.LocalAddr().(*net.UDPAddr).IP})
		if err != nil {
			return
		}
		ctx, done := context.WithTimeout(n.ctx, newPortWait)
		defer done()
		context.AfterFunc(ctx, func() { _ = port.Close() })
		if _, err := port.WriteToUDPAddrPort(data, to); err != nil {
			return
		}
		answer := make([]byte, len(data))
		if size, from, err := port.ReadFromUDPAddrPort(answer); err == nil {
			n.emit(n.ctx, link.Event{Kind: link.Probe, From: from, Data: answer[:size]})
		}
	})
}
