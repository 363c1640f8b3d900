package web

import (
	"slices"
	"testing"

	"maze/internal/rig/pageclient"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

func TestPupilIsToldThatTheirMazeIsDeclined(t *testing.T) {
	onEachGateway(t, func(t *testing.T, teacher, gateway *station) {
		projector, pupil := teacher.projector(), gateway.openFrom(tablet, pagewire.Hello{Role: pagewire.Edit})
		pupil.wantOrder(pagewire.Order{Verb: view.OfferMaze, Map: new(pagewire.MapOf(mustRead(t, corridor)))}, 0)
		pupil.until("the offer waits", func(s pageclient.State) bool { return s.You.Offered })

		projector.wantOrder(pagewire.Order{Verb: view.Decline, Seat: pagewire.Seat(pupil.seat())}, 0)

		pupil.until("it is declined", func(s pageclient.State) bool {
			return !s.You.Offered && slices.Contains(s.Notices, pagewire.Notice{Text: "The referee has declined your maze."})
		})
	})
}
