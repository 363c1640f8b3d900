package web

import (
	"math"
	"slices"

	"maze/internal/pagewire"
	"maze/session"
)

var roles = map[session.Role]string{
	session.Playing: "play", session.Watching: "watch", session.Botting: "bot", session.Serving: "serve",
}

var troubles = map[session.Trouble]pagewire.Code{
	session.Silent: pagewire.Silent, session.Stalling: pagewire.Stalling, session.Lossy: pagewire.Lossy,
	session.Delayed: pagewire.Delayed, session.Firewalled: pagewire.Firewalled,
}

func sameDesk(a, b *session.Scene) bool {
	return a.HasCode == b.HasCode && a.Unreachable == b.Unreachable && slices.Equal(a.Requests, b.Requests) && slices.Equal(a.Offers, b.Offers)
}

func deskOf(s *session.Scene) pagewire.Desk {
	return pagewire.Desk{
		HasCode: s.HasCode, Unreachable: s.Unreachable,
		Requests: each(s.Requests, func(r session.Spectator) pagewire.Spectator {
			return pagewire.Spectator{Seat: pagewire.Seat(r.Seat), Name: r.Name}
		}),
		Offers: each(s.Offers, func(o session.Offer) pagewire.Offer {
			return pagewire.Offer{Seat: pagewire.Seat(o.Seat), Name: o.Name, Title: o.Title, Map: pagewire.MapOf(o.Map)}
		}),
	}
}

func seatInfoOf(s session.SeatInfo) pagewire.SeatInfo {
	return pagewire.SeatInfo{
		Seat: pagewire.Seat(s.Seat), Name: s.Name, Wish: s.Wish, Role: roles[s.Role], Team: int(s.Team),
		Suspect: s.Suspect, Away: s.Away, Removed: s.Removed, Helped: s.Helped, Deputy: s.Deputy, Old: s.Old,
	}
}

func networkOf(s *session.Scene) []pagewire.Connection {
	return each(s.Network, func(c session.Connection) pagewire.Connection {
		return pagewire.Connection{
			Seat: pagewire.Seat(c.Seat), Name: c.Name, Host: c.Host, CanHost: c.CanHost,
			RoundTrip: pagewire.MillisOf(c.RoundTrip), Loss: int(math.Round(100 * c.Loss)),
			Stalls: c.Stalls, LongestStall: pagewire.MillisOf(c.LongestStall), Trouble: troubles[c.Trouble],
		}
	})
}
