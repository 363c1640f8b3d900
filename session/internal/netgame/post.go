package netgame

import (
	"slices"
	"time"

	"maze/internal/packed"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// postEvery is how often the keeper is sent what has come for it, however fast seats ask.
	postEvery = 50 * time.Millisecond
	// maxBatch keeps one message within peer.MaxPrivate.
	maxBatch = 256
)

// A post is what a host holds for the keeper, until that is in touch.
type post struct {
	requests []view.Request // each seat's latest of each verb
	typed    []view.Seat    // whose typed names the keeper lacks
	keeper   view.Seat      // who has been sent the others
	sentAt   time.Duration
}

// deliver sends the private part of a tick's events.
func (g *Game) deliver(out peer.Outbox, events []state.Event) {
	p := &g.host.post
	for _, event := range events {
		switch e := event.(type) {
		case state.Requested:
			same := func(r view.Request) bool { return r.Seat == e.Request.Seat && r.Verb == e.Request.Verb }
			p.requests = append(slices.DeleteFunc(p.requests, same), e.Request)
		case state.Typed:
			if !slices.Contains(p.typed, e.Seat) {
				p.typed = append(p.typed, e.Seat)
			}
		case state.Answered:
			_ = out.Tell(peer.Seat(e.Seat), packed.CBOR(&protocol.Private{Reply: &e.Reply})) // a seat that gets none asks again
		}
	}
	if keeper := g.state.Keeper(); keeper != 0 && (g.at.Now-p.sentAt).Abs() >= postEvery {
		p.send(g.state, out, keeper, g.at.Now)
	}
}

func (p *post) send(game *state.State, out peer.Outbox, keeper view.Seat, now time.Duration) {
	if p.keeper != keeper {
		p.keeper, p.typed = keeper, nil
		for _, seat := range game.Seats() {
			if game.TypedName(seat.ID) != "" {
				p.typed = append(p.typed, seat.ID)
			}
		}
	}
	p.requests = slices.DeleteFunc(p.requests, func(r view.Request) bool { return game.Member(r.Seat).Presence == state.Left })
	message := protocol.Private{Requests: p.requests[:min(len(p.requests), maxBatch)]}
	for _, seat := range p.typed[:min(len(p.typed), maxBatch)] {
		message.Typed = append(message.Typed, state.Typed{Seat: seat, Name: game.TypedName(seat)})
	}
	if len(message.Requests)+len(message.Typed) > 0 && out.Tell(peer.Seat(keeper), packed.CBOR(&message)) == nil {
		p.requests, p.typed, p.sentAt = p.requests[len(message.Requests):], p.typed[len(message.Typed):], now
	}
}

// Told implements peer.Listener.
func (g *Game) Told(seat peer.Seat, data []byte) {
	message, err := protocol.DecodePrivate(data)
	if err != nil {
		return
	}
	if message.Reply != nil && g.Replied != nil {
		g.changedAt = g.at.Now
		g.Replied(view.Seat(seat), *message.Reply)
	}
	if g.owner.key == nil {
		return
	}
	for _, typed := range message.Typed {
		g.noteTyped(typed)
	}
	for _, request := range message.Requests {
		if g.Requested != nil {
			g.Requested(request)
		}
	}
}
