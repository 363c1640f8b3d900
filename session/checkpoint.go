package session

import "maze/peer"

// Checkpoint returns the whole game as this seat holds it, for Resume. It
// includes the game's passcode, so store it where only its owner can read it.
func (s *Session) Checkpoint() ([]byte, error) { return s.peer.Checkpoint() }

// Resume hosts the game of a checkpoint, from the moment at which that was made.
// Everyone who comes back has their seat and their score. It fails with
// ErrCheckpointDamaged or ErrCheckpointVersion if it cannot read the checkpoint.
func Resume(config Config, checkpoint []byte) (*Session, error) {
	return open(config, func(s *Session, pc peer.Config) (*peer.Peer, error) {
		return onDefaultPort(pc, func(pc peer.Config) (*peer.Peer, error) { return peer.Resume(pc, s.game, checkpoint) })
	})
}
