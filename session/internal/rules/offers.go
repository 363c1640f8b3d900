package rules

import (
	"cmp"
	"slices"

	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

func checkOffer(r request) view.Denial {
	if r.Map == nil {
		return view.UnknownOrder
	}
	replaces := slices.ContainsFunc(r.game.Offers(), func(o state.Offer) bool { return o.Seat == r.from.ID })
	return cmp.Or(
		denyIf(r.Map.Width()*r.Map.Height() > view.MaxOfferCells, view.MazeTooLarge),
		denyIf(!replaces && len(r.game.Offers()) >= view.MaxOffers, view.TooManyOffers),
	)
}

// offer puts a maze before the referee. Its title may end up on the projector, so
// one that is blank or suspect gives way to the pupil's name.
func offer(r request) {
	title := text.Clean(r.Name, view.MaxTitle)
	if title == "" || text.Suspect(title) {
		title = r.from.Name
	}
	r.emit(state.Offered{Offer: state.Offer{Seat: r.from.ID, Title: title, Map: r.Map}})
}

func decline(r request) { r.emit(state.Offered{Offer: state.Offer{Seat: r.Seat}}) }
