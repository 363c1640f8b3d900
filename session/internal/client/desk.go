package client

import (
	"slices"

	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

// A Position is what a view says of its own seat, and so differs from seat to seat.
type Position struct {
	Refereeing, StandingIn, Deputy bool
	Unlisted, NameChosen           bool
}

// PositionOf returns how a seat stands at a moment.
func PositionOf(game *state.State, at state.Moment, id view.Seat) Position {
	authority, seat := rules.AuthorityOf(game, at, id), game.Seat(id)
	unattended := seat.Owner && !rules.Presides(game, seat) && game.Control().Head != id
	return Position{
		Refereeing: authority != rules.Anyone && !unattended, StandingIn: authority == rules.StandIn, Deputy: authority == rules.Deputy,
		NameChosen: seat.NamedBy != 0 && authority < rules.Deputy,
		Unlisted:   rules.MustPick(game, seat) && seat.NamedBy == 0 && game.Roll().Register.PupilAt(id) == marks.Nobody,
	}
}

func deskOf(game *state.State) view.Desk {
	desk := view.Desk{HasCode: len(game.Control().Key) > 0}
	for _, m := range game.Roster() {
		s := game.Seat(m.Seat)
		if s.ID == 0 {
			continue
		}
		desk.Seats = append(desk.Seats, view.SeatInfo{
			Seat: s.ID, Name: s.Name, Wish: s.Profile.Wish, Role: s.Role, Team: s.Team, Suspect: s.Profile.Suspect,
			Away: m.Presence != state.Here, Left: m.Presence == state.Left, Since: m.Since,
			Removed: s.RemovedBy != 0, Retired: s.Ruling.Retired, Helped: s.Ruling.Helped, Deputy: s.Ruling.Deputy,
		})
		if s.Profile.Asking && m.Presence == state.Here {
			desk.Requests = append(desk.Requests, view.Spectator{Seat: s.ID, Name: s.Name})
		}
	}
	for _, o := range game.Offers() {
		desk.Offers = append(desk.Offers, view.Offer{Seat: o.Seat, Name: game.Seat(o.Seat).Name, Title: o.Title, Map: o.Map})
	}
	return desk
}

func loftsOf(game *state.State) (lofts []view.Loft) {
	if game.Round().Mode != view.Carry {
		return nil
	}
	for _, seat := range game.Seats() {
		if loft := rules.LoftOf(game, seat); seat.Place != 0 && (loft.Team == 0 || !slices.Contains(lofts, loft)) {
			lofts = append(lofts, loft)
		}
	}
	return lofts
}
