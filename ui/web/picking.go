package web

import (
	"maze/internal/text"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// maxDevice bounds what a page says of its device, before its address.
const maxDevice = 12

var replyKinds = map[view.ReplyKind]pagewire.ReplyKind{
	view.ClassListed: pagewire.ClassListed, view.Granted: pagewire.Granted, view.Clash: pagewire.Clash,
	view.Dismissed: pagewire.Dismissed, view.KeptOut: pagewire.KeptOut,
}

// askOwner passes on a player's request for the class, or their pick from it.
func (p *page) askOwner(sent pagewire.Order) error {
	if p.role != pagewire.Play {
		return &view.OrderError{Denial: view.NoSeat}
	}
	device := p.visitor.address.String()
	if kind := text.Clean(sent.Name, maxDevice); kind != "" {
		device = kind + ", " + device
	}
	return p.guest.Give(view.Order{Verb: sent.Verb, Pupil: view.PupilID(sent.Pupil), Name: device})
}

// takeReplies returns the owner's new answers. They go into one frame, and are not kept.
func (p *page) takeReplies() (replies []pagewire.Reply) {
	for p.role == pagewire.Play {
		select {
		case r := <-p.guest.Replies():
			class := each(r.Class, func(l view.ListedPupil) pagewire.Pupil { return pagewire.Pupil{ID: uint32(l.ID), Name: l.Name} })
			replies = append(replies, pagewire.Reply{Kind: replyKinds[r.Kind], Class: class})
		default:
			return replies
		}
	}
	return nil
}
