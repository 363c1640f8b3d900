package netgame

import (
	"net/netip"
	"time"

	"maze/peer"
	"maze/session/view"
)

// What counts as trouble on a link.
const (
	stalledAfter  = 300 * time.Millisecond // a host speaks every 100 ms in a round
	fewStalls     = 2
	tolerableLoss = 0.1
	// Beyond this round trip, steps come too late for the judge.
	tolerableDelay = 250 * time.Millisecond
)

// showNetwork fills in what only package peer knows.
func (g *Game) showNetwork(v *view.View, status peer.Status) {
	v.Address, v.RoundTrip, v.Loss, v.Unreachable = status.Address, status.RoundTrip, status.Loss, status.Unreachable
	v.Stalled = !status.Hosting() && v.Phase == view.Play && status.Silence >= stalledAfter && !v.Lag
	v.Network, v.InLine = make([]view.Connection, 0, len(status.Members)), len(status.Members)
	line := 0
	for i, m := range status.Members {
		seat, hosting := g.state.Seat(view.Seat(m.Seat)), m.Seat == status.Host
		if m.Presence == peer.Left || !seat.Active() || m.Guest && seat.Role == view.Botting {
			continue
		}
		c := view.Connection{Seat: seat.ID, Name: seat.Name, Host: hosting, CanHost: !m.Guest && m.Presence == peer.Here}
		var link peer.Connection
		if i < len(status.Network) {
			link = status.Network[i]
		}
		c.RoundTrip, c.Loss, c.Stalls, c.LongestStall, c.Trouble = link.RoundTrip, link.Loss, link.Stalls, link.LongestStall, troubleOf(m, link)
		if v.Network = append(v.Network, c); !c.CanHost {
			continue
		}
		place := 0
		if !hosting {
			line++
			place = line
		}
		if m.Seat == status.Self {
			v.InLine = place
		}
		if port := seat.Report.Page; port != 0 {
			v.Pages = withPage(v.Pages, hosting, netip.AddrPortFrom(addressOf(m, status), port))
		}
	}
}

func withPage(pages []netip.AddrPort, first bool, page netip.AddrPort) []netip.AddrPort {
	if first {
		return append([]netip.AddrPort{page}, pages...)
	}
	return append(pages, page)
}

// addressOf returns a member's address as this peer reaches it. The host knows
// those on its own machine by a loopback address.
func addressOf(m peer.Member, status peer.Status) netip.Addr {
	if a := m.Address.Addr(); a.IsValid() && !a.IsLoopback() && m.Seat != status.Host {
		return a
	}
	return status.Address.Addr()
}

func troubleOf(m peer.Member, link peer.Connection) view.Trouble {
	switch {
	case m.Presence == peer.Silent:
		return view.Silent
	case link.Stalls > fewStalls:
		return view.Stalling
	case link.Loss > tolerableLoss:
		return view.Lossy
	case link.RoundTrip > tolerableDelay:
		return view.Delayed
	case link.Reach == peer.Firewalled:
		return view.Firewalled
	}
	return view.NoTrouble
}
