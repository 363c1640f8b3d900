package rules

import (
	"time"

	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// A Verb is what an Order asks for.
type Verb uint8

// The orders. Each says what should be, not what should change, so one that comes
// late or from two referees does no harm. They travel as numbers.
const (
	Start Verb = iota + 1
	Pause
	Resume
	End
	Configure
	Rename
	Remove
)

// An Order is a request of the referee's, or a player's change of name.
type Order struct {
	Verb     Verb
	Round    view.RoundID // the one on the sender's screen
	Seat     view.Seat
	Name     string
	Settings *view.Settings
}

// Check returns why a seat may not give an order, or zero. The sender runs it to
// answer at once, and the host again because it does not trust the sender.
func (r *Rules) Check(s *state.State, at state.Moment, from view.Seat, o Order) view.Denial {
	refereeing := Referee(s, at.Now).ID == from
	switch {
	case s.Seat(from).ID == 0:
		return view.NoSeat
	case o.Verb == Rename && o.Seat == from && !refereeing:
		if s.Seat(from).NamedBy != 0 {
			return view.NameChosen
		}
		return checkName(o.Name)
	case !refereeing:
		return view.NotReferee
	case o.Verb == Configure && o.Settings != nil:
		return 0
	case o.Verb == Rename, o.Verb == Remove:
		return r.checkTarget(s, from, o)
	case o.Verb >= Start && o.Verb <= End:
		return checkTiming(s, at, o)
	}
	return view.UnknownOrder
}

func checkName(name string) view.Denial {
	if text.Clean(name, view.MaxName) == "" {
		return view.BlankName
	}
	return 0
}

func (r *Rules) checkTarget(s *state.State, from view.Seat, o Order) view.Denial {
	arrival := s.Arrival(o.Seat)
	switch {
	case !s.Seat(o.Seat).Active():
		return view.NoSuchPlayer
	case arrival < s.Arrival(from):
		return view.Senior
	case standsIn(s, from) && (arrival == len(s.Roster()) || s.Roster()[arrival].Presence != state.Here):
		return view.Away
	case o.Verb == Rename:
		return checkName(o.Name)
	case o.Seat == from:
		return view.RemoveSelf
	case r.isHostedBot(s, o.Seat):
		return view.HostedBot
	}
	return 0
}

func checkTiming(s *state.State, at state.Moment, o Order) view.Denial {
	switch round := s.Round(); {
	case o.Round != round.ID:
		return view.RoundOver
	case o.Verb == Start && round.UnderWay() && !round.TimeIsUp(at.Now) && !Stranded(s, at):
		return view.UnderWay
	case o.Verb == Pause && round.Status != state.Running, o.Verb == End && !round.UnderWay():
		return view.NotPlaying
	case o.Verb == Resume && round.Status != state.Paused:
		return view.NotPaused
	}
	return 0
}

func (o Order) decideFor(st *step, from state.Seat, _ time.Duration) {
	if denial := st.Check(st.game, st.at, from.ID, o); denial != 0 {
		st.emit(state.OrderRefused{Seat: from.ID, Denial: denial, About: o.Seat})
		return
	}
	switch target := st.game.Seat(o.Seat); o.Verb {
	case Start:
		st.startRound()
	case Pause:
		st.pause()
	case Resume:
		st.resume()
	case End:
		st.endRound()
	case Configure:
		st.configure(*o.Settings, state.Revision{By: from.ID, At: st.at.Now})
	case Rename:
		st.emit(state.SeatChanged{Seat: renamed(target, namesOf(st.game), o.Name, from.ID)})
	case Remove:
		target.RemovedBy, target.Barred = from.ID, target.Machine != from.Machine
		st.emit(state.SeatChanged{Seat: target})
	}
}
