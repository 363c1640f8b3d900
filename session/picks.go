package session

import (
	"maze/peer"
	"maze/session/marks"
)

// Picks returns, after Own, where the game was last told that some pupils sit, oldest first.
func (s *Session) Picks(pupils []marks.Pupil) (picks []marks.Sitting) {
	s.lookEvenIfEnded(func(peer.Status) { picks = s.game.Picks(pupils) })
	return picks
}
