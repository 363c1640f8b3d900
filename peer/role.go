package peer

import (
	"net/netip"

	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A role is what a peer is doing, with the state that only that needs. A method
// that can end the role returns the next one, and otherwise its receiver.
//
//	idle ─> joiner ─> follower <─> seeker ─> host ─> resigner ─> idle
//
// Besides these, idle becomes host by founding a game, and a follower by being
// named heir. A host that meets a better one, or hands over, becomes a follower.
// Any role but host leaves by becoming idle.
type role interface {
	// start runs once the role is the node's.
	start()
	// handle takes an event from a link that is not pending admission.
	handle(e link.Event) role
	// advance does whatever is due.
	advance() role
	// leave says goodbye on the role's links.
	leave() role

	// describe fills in what the role knows of the host.
	describe(s *Status)
	// stance fills in where the role stands in an election, for one seat or with zero for any.
	stance(r *wire.Report, to uint64)
	// onReport takes a question or an answer from a seat of this game.
	onReport(from netip.AddrPort, r wire.Report) role
	// onPong takes the answer to a ping.
	onPong(from netip.AddrPort, number uint64)
	// meet takes the address of a host that was found by other means.
	meet(address netip.AddrPort)
}

// idle is a peer that is in no game. Other roles embed it, for what they ignore.
type idle struct{}

func (idle) start()                                    {}
func (idle) handle(link.Event) role                    { return idle{} }
func (idle) advance() role                             { return idle{} }
func (idle) leave() role                               { return idle{} }
func (idle) describe(*Status)                          {}
func (idle) stance(*wire.Report, uint64)               {}
func (idle) onReport(netip.AddrPort, wire.Report) role { return idle{} }
func (idle) onPong(netip.AddrPort, uint64)             {}
func (idle) meet(netip.AddrPort)                       {}
