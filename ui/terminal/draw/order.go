package draw

import (
	"maze/internal/message"
	"maze/session/view"
)

// An Order is what the referee's "p" does.
type Order = message.Text

// The orders.
const (
	Start  Order = "[verb] start"
	Pause  Order = "[verb] pause"
	Resume Order = "[verb] resume"
)

// NextOrder returns what "p" does in v, which is nothing during the countdown.
func NextOrder(v *view.View) Order {
	switch {
	case v.Frozen, v.Phase == view.Waiting, v.Phase == view.Podium:
		return Start
	case v.Phase == view.Play:
		return Pause
	case v.Phase == view.Paused:
		return Resume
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
