package quicnet

import (
	"bytes"
	"net/netip"
	"sync"
	"time"

	"maze/peer/internal/link"
)

const (
	// probeQueue holds one probe for every seat. When it is full, more are dropped.
	probeQueue = 512
	maxProbe   = 512 // bytes

	// answerTime is how long a probe to a peer counts as an answer to its last.
	// After that the routing table decides again, in case a cable has been pulled.
	answerTime = time.Second
	// maxReturnPaths is how many askers are remembered. One more forgets them all.
	maxReturnPaths = 4096
)

type probe struct {
	to   netip.AddrPort
	data []byte
}

// SendProbe implements link.Network.
func (n *Network) SendProbe(to netip.AddrPort, data []byte) {
	select {
	case n.probes <- probe{to, data}:
	default:
	}
}

func (n *Network) writeProbes() {
	for {
		select {
		case p := <-n.probes:
			_, _ = n.socket.WriteTo(p.data, n.asked.to(p.to, time.Now())) // it never fails
		case <-n.ctx.Done():
			return
		}
	}
}

func (n *Network) readProbes() {
	buffer := make([]byte, maxProbe)
	limit := perSecond(maxProbeRate)
	for {
		size, from, err := n.transport.ReadNonQUICPacket(n.ctx, buffer)
		if err != nil {
			return
		}
		if limit.Allow() {
			n.asked.add(pathOf(from), time.Now())
			n.emit(n.ctx, link.Event{Kind: link.Probe, From: pathOf(from).remote, Data: bytes.Clone(buffer[:size])})
		}
	}
}

// returnPaths remembers which of this machine's addresses each peer has probed.
// An answer from any other would not pass the asker's firewall.
type returnPaths struct {
	mu       sync.Mutex
	arrivals map[netip.AddrPort]arrival
}

type arrival struct {
	local endpoint
	at    time.Time
}

func (r *returnPaths) add(p path, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.arrivals == nil || len(r.arrivals) == maxReturnPaths {
		r.arrivals = map[netip.AddrPort]arrival{}
	}
	r.arrivals[p.remote] = arrival{p.local, now}
}

func (r *returnPaths) to(remote netip.AddrPort, now time.Time) path {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := r.arrivals[remote]; now.Sub(last.at) < answerTime {
		return path{remote, last.local}
	}
	return path{remote: remote}
}
