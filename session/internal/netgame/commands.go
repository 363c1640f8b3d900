package netgame

import (
	"time"

	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/view"
)

// outbox is a client.Outbox.
type outbox struct {
	game *Game
	peer.Outbox
}

func (o outbox) Move(stamp time.Duration, m rules.Move) (number uint32, ok bool) {
	number, err := o.Command(stamp, protocol.EncodeMove(m))
	o.game.changedAt = o.game.at.Now
	return number, err == nil
}

func (o outbox) Touch(stamp time.Duration, t rules.Touch) {
	_, _ = o.Command(stamp, protocol.EncodeTouch(t)) // with so long a backlog it would come too late
}

// reportEvery is how often a report is sent again while the host lacks it.
const reportEvery = 500 * time.Millisecond

// Reported reports that the host has the Report as it now is.
func (g *Game) Reported() bool { return g.state.Seat(g.at.Self).Report == g.Report }

func (g *Game) sendReport(out peer.Outbox) {
	if g.at.Host != 0 && !g.Reported() && (g.Report != g.lastReport || (g.at.Now-g.reportedAt).Abs() >= reportEvery) {
		g.lastReport, g.reportedAt = g.Report, g.at.Now
		_, _ = out.Command(g.at.Now, protocol.EncodeReport(g.Report)) // it is tried again
	}
}

// EncodeOrder returns a seat's order as a command, or why it may not give it.
func (g *Game) EncodeOrder(status peer.Status, from view.Seat, o view.Order) ([]byte, error) {
	if status.Link != peer.Connected && status.Host == 0 && o.Verb != view.Choose {
		return nil, &view.OrderError{Denial: view.NoLink} // or it would take effect who knows when
	}
	o.Round = g.state.Round().ID
	if o.Verb == view.Choose {
		o.Reign = uint32(status.Reign) ^ uint32(status.Reign>>32)
	}
	if denial := g.rules.Check(g.state, momentOf(status), from, o); denial != 0 {
		return nil, &view.OrderError{Denial: denial, Name: g.state.Seat(o.Seat).Name}
	}
	command := g.codec.EncodeOrder(o, g.viewer.Settings(status.Now))
	if o.Verb == view.Rename && from == g.at.Self && o.Seat == from {
		g.Name = o.Name
	}
	if o.Settings != nil {
		g.changedAt = status.Now
		g.viewer.Wish(status.Now, protocol.CleanSettings(*o.Settings))
	}
	return command, nil
}
