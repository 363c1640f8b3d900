package rules

import (
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// holdAfter is longer than any stall whose touches still count.
	holdAfter = 1500 * time.Millisecond
	// A held round goes on at most regather after the first player is back.
	regather = 3 * time.Second
	// holdLimit ends the wait for a class that has gone, and shortHold does so sooner
	// if someone is playing at the host's own machine.
	holdLimit = 10 * time.Minute
	shortHold = time.Minute
	// oneFault is how far apart the silences of one fault can begin.
	oneFault = 10 * time.Second
)

// AwaitPages pauses a round while the host hears none of the players on other machines,
// and resumes it when they are back. Terminals can carry on under another host.
// Pages cannot, and would be marked zero for a round that they missed.
type AwaitPages struct{}

func (AwaitPages) decide(st *step) {
	switch round := st.game.Round(); {
	case round.Status == state.Running && !round.TimeIsUp(st.at.Now):
		a := attendanceOf(st, max(round.Resumed, st.at.Now-oneFault))
		// One page that falls asleep does not stop someone who is playing here.
		if a.here == 0 && a.silentPages > min(a.local, 1) && st.at.Now-a.lastHeard >= holdAfter {
			rounds{st}.pause(true)
		}
	case round.Status == state.Paused && round.Held:
		releaseHold(st, round, attendanceOf(st, round.Stopped-oneFault))
	}
}

// releaseHold notes in Resumed when the first player came back.
func releaseHold(st *step, round state.Round, a attendance) {
	limit := holdLimit
	if a.local > 0 {
		limit = shortHold
	}
	someoneCame := round.Resumed > round.Stopped
	switch {
	case a.silentPages == 0, st.at.Now-round.Stopped >= limit, a.here > 0 && someoneCame && st.at.Now-round.Resumed >= regather:
		rounds{st}.resume()
	case a.here > 0 && !someoneCame:
		round.Resumed = st.at.Now
		st.emit(state.RoundChanged{Round: round})
	}
}

// An attendance counts the people who play.
type attendance struct {
	local, here int // in touch: on the host's machine, and on others
	silentPages int
	lastHeard   time.Duration // of those
}

// attendanceOf leaves out those who have been silent since before a game time.
func attendanceOf(st *step, since time.Duration) (a attendance) {
	machine := st.game.Seat(st.at.Self).Machine
	for _, m := range st.game.Roster() {
		switch seat := st.game.Seat(m.Seat); {
		case seat.Role != view.Playing || !seat.Active():
		case m.Presence == state.Here && seat.Machine == machine:
			a.local++
		case m.Presence == state.Here:
			a.here++
		case m.Presence == state.Silent && m.Guest && seat.Machine != machine && m.Since >= since:
			a.silentPages, a.lastHeard = a.silentPages+1, max(a.lastHeard, m.Since)
		}
	}
	return a
}
