package netgame

import (
	"time"

	"maze/internal/text"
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

// EncodeOrder returns a seat's order as a command, or why it may not give it.
func (g *Game) EncodeOrder(status peer.Status, from view.Seat, o rules.Order) ([]byte, error) {
	if status.Link != peer.Connected && status.Host == 0 {
		return nil, &view.OrderError{Denial: view.NoLink} // or it would take effect who knows when
	}
	o.Round = g.state.Round().ID
	if denial := g.rules.Check(g.state, momentOf(status), from, o); denial != 0 {
		return nil, &view.OrderError{Denial: denial, Name: g.state.Seat(o.Seat).Name}
	}
	command := g.codec.EncodeOrder(o, g.viewer.Settings(status.Now).Custom)
	if o.Settings != nil {
		wish := *o.Settings
		wish.Map, g.changedAt = text.Clean(wish.Map, view.MaxTitle), status.Now
		g.viewer.Wish(status.Now, wish)
	}
	return command, nil
}

// Order sends the host an order of this participant's.
func (g *Game) Order(status peer.Status, out peer.Outbox, o rules.Order) error {
	command, err := g.EncodeOrder(status, view.Seat(status.Self), o)
	if err == nil {
		_, err = out.Command(status.Now, command)
	}
	return err
}
