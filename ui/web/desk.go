package web

import (
	"math"
	"slices"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

var roles = map[view.Role]string{
	view.Playing: "play", view.Watching: "watch", view.Botting: "bot", view.Serving: "serve",
}

var troubles = map[view.Trouble]pagewire.Code{
	view.Silent: pagewire.Silent, view.Stalling: pagewire.Stalling, view.Lossy: pagewire.Lossy,
	view.Delayed: pagewire.Delayed, view.Firewalled: pagewire.Firewalled,
}

func sameDesk(a, b *session.Scene) bool {
	return a.HasCode == b.HasCode && a.Unreachable == b.Unreachable && slices.Equal(a.Requests, b.Requests) && slices.Equal(a.Offers, b.Offers)
}

func deskOf(s *session.Scene) pagewire.Desk {
	return pagewire.Desk{
		HasCode: s.HasCode, Unreachable: s.Unreachable,
		Requests: each(s.Requests, func(r view.Spectator) pagewire.Spectator {
			return pagewire.Spectator{Seat: pagewire.Seat(r.Seat), Name: r.Name}
		}),
		Offers: each(s.Offers, func(o view.Offer) pagewire.Offer {
			return pagewire.Offer{Seat: pagewire.Seat(o.Seat), Name: o.Name, Title: o.Title, Map: pagewire.MapOf(o.Map)}
		}),
	}
}

// seatsOf leaves out a seat that its pupil has left for another.
func seatsOf(scene *session.Scene) []pagewire.SeatInfo {
	seats := make([]pagewire.SeatInfo, 0, len(scene.Seats))
	for _, s := range scene.Seats {
		if !s.Retired {
			info := seatInfoOf(s)
			info.Pupil = scene.HasClass && s.Role == view.Playing && !scene.Occupants[s.Seat].Unlisted
			seats = append(seats, info)
		}
	}
	return seats
}

func seatInfoOf(s view.SeatInfo) pagewire.SeatInfo {
	return pagewire.SeatInfo{
		Seat: pagewire.Seat(s.Seat), Name: s.Name, Wish: s.Wish, Role: roles[s.Role], Team: int(s.Team),
		Suspect: s.Suspect, Away: s.Away, Removed: s.Removed, Helped: s.Helped, Deputy: s.Deputy,
	}
}

func networkOf(s *session.Scene) []pagewire.Connection {
	return each(s.Network, func(c view.Connection) pagewire.Connection {
		return pagewire.Connection{
			Seat: pagewire.Seat(c.Seat), Name: c.Name, Host: c.Host, CanHost: c.CanHost,
			RoundTrip: pagewire.MillisOf(c.RoundTrip), Loss: int(math.Round(100 * c.Loss)),
			Stalls: c.Stalls, LongestStall: pagewire.MillisOf(c.LongestStall), Trouble: troubles[c.Trouble],
		}
	})
}
