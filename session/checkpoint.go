package session

import (
	"cmp"

	"maze/peer"
)

// Checkpoint returns the whole game as this seat holds it, for Resume. It
// includes the game's passcode, so store it where only its owner can read it.
func (s *Session) Checkpoint() ([]byte, error) { return s.peer.Checkpoint() }

// Resume hosts the game of a checkpoint, from the moment at which that was made.
// Everyone who comes back has their seat and their score. It fails with
// ErrCheckpointDamaged or ErrCheckpointVersion if it cannot read the checkpoint.
// It listens on port, or for 0 on DefaultPort, or on any other if that is taken.
func Resume(config Config, checkpoint []byte, port uint16) (*Session, error) {
	return open(config, func(s *Session, pc peer.Config) (*peer.Peer, error) {
		return onPort(cmp.Or(port, DefaultPort), pc, func(pc peer.Config) (*peer.Peer, error) { return peer.Resume(pc, s.game, checkpoint) })
	})
}
