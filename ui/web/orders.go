package web

import (
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// give gives an order, from the seat that the page acts as.
func (p *page) give(sent pagewire.Order) (err error) {
	hasCode := sent.Code != ""
	if !p.orders.Allow() || hasCode && !p.visitor.spendCode() {
		return errTooManyOrders
	}
	o := view.Order{Verb: sent.Verb, Seat: view.Seat(sent.Seat), Name: sent.Name, On: sent.On, Team: sent.Team, Code: sent.Code}
	switch {
	case sent.Verb == view.AskForClass, sent.Verb == view.Pick:
		return p.askOwner(sent)
	case sent.Verb == view.Choose:
		return p.choose(sent)
	case sent.Verb == view.Answer, sent.Verb == view.Retire, sent.Verb == view.EndLesson:
		return &view.OrderError{Denial: view.OnlyTheOwner} // they are the keeper's, who writes them down first
	case sent.Verb == view.Configure:
		o.Settings, err = p.gateway.configured(sent, p.isOwners())
	case sent.Map != nil:
		o.Map, err = p.gateway.unpack(sent.Map)
	}
	if err != nil {
		return err
	}
	if hasCode { // which is slow to hash, on purpose
		p.gateway.slowJob.Lock()
		defer p.gateway.slowJob.Unlock()
	}
	if p.sharesSeat(p.gateway.scenes.recent()) {
		return p.gateway.session.Give(o)
	}
	return p.guest.Give(o)
}

// sharesSeat reports that the page's orders are those of the gateway's own seat.
func (p *page) sharesSeat(scene *session.Scene) bool {
	return p.guest == nil || p.trusted && scene.Refereeing
}
