package draw

import (
	"maze/internal/message"
	"maze/session/view"
)

// verbs are the words for what the referee's "p" does.
var verbs = map[view.Verb]message.Text{view.Start: "[verb] start", view.Pause: "[verb] pause", view.Resume: "[verb] resume"}

// NextOrder returns what "p" does in v, which is nothing during the countdown.
func NextOrder(v *view.View) view.Verb {
	switch {
	case v.Frozen, v.Phase == view.Waiting, v.Phase == view.Podium:
		return view.Start
	case v.Phase == view.Play:
		return view.Pause
	case v.Phase == view.Paused:
		return view.Resume
	}
	return ""
}

// InCharge reports whether v is of a referee with all the controls, as a stand-in is not.
func InCharge(v *view.View) bool { return v.Refereeing && !v.StandingIn }

// OffersBots reports whether v is of someone alone in the waiting room.
func OffersBots(v *view.View) bool {
	return InCharge(v) && v.Phase == view.Waiting && v.Settings.Bots == 0 &&
		len(v.Players) == 1 && v.Players[0].Seat == v.Self
}

// HeldBack reports whether the name of someone who is here awaits the referee.
func HeldBack(s view.SeatInfo) bool { return s.Suspect && !s.Away && !s.Removed }
