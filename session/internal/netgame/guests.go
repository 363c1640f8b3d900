package netgame

import (
	"maze/peer"
	"maze/session/internal/client"
	"maze/session/view"
)

// PositionOf returns how any seat stands at the moment of status.
func (g *Game) PositionOf(status peer.Status, seat view.Seat) client.Position {
	return client.PositionOf(g.state, momentOf(status), seat)
}
