package session

import (
	"time"

	"maze/peer"
	"maze/session/internal/state"
)

// AnnouncePage tells the game that this peer serves browsers on a TCP port, or with
// 0 that it has stopped. It then shows in View.Pages, and in the host's advert.
func (s *Session) AnnouncePage(port uint16) { s.announce(func(r *state.Report) { r.Page = port }) }

// Attend says whether a person is at this Serving seat, as through a browser on its
// machine. If the seat is the owner's, it then has the controls.
func (s *Session) Attend(on bool) { s.announce(func(r *state.Report) { r.Attended = on }) }

// ReportCrash tells the game that the program which steered this seat has died. Its
// row says so for the rest of the round, even after Close. It waits up to a second
// for the host to hear.
func (s *Session) ReportCrash() {
	s.announce(func(r *state.Report) { r.Crashed = true })
	for deadline, heard := time.Now().Add(peer.LagAfter), false; !heard && time.Now().Before(deadline); time.Sleep(peer.TickEvery) {
		if s.peer.Look(func(peer.Status) { heard = s.game.Reported() }) != nil {
			return
		}
	}
}

func (s *Session) announce(change func(*state.Report)) {
	_ = s.peer.Do(func(peer.Status, peer.Outbox) { change(&s.game.Report) }) // ended: there is nobody to tell
}
