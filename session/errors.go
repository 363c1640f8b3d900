package session

import (
	"errors"

	"maze/peer"
)

// Errors to test for with errors.Is.
var (
	ErrNoAnswer      = peer.ErrNoAnswer
	ErrPortTaken     = peer.ErrPortTaken
	ErrVersion       = peer.ErrVersion
	ErrNeedPasscode  = peer.ErrNeedPasscode
	ErrWrongPasscode = peer.ErrWrongPasscode
	ErrFull          = errors.New("the game is full")
	ErrLocked        = errors.New("the referee has locked the game")
	ErrRemoved       = errors.New("the referee has removed you from the game")
)

// A refusal keeps the host's own words for one of this package's errors.
type refusal struct {
	error
	kind error
}

func (r refusal) Unwrap() error { return r.kind }

// explain translates an error from peer.
func explain(err error) error {
	if errors.Is(err, peer.ErrNoSeat) {
		return refusal{err, ErrFull}
	}
	if r, ok := errors.AsType[*peer.Refusal](err); ok {
		if kind := map[int]error{refusedFull: ErrFull, refusedLocked: ErrLocked, refusedRemoved: ErrRemoved}[r.Code]; kind != nil {
			return refusal{err, kind}
		}
	}
	return err
}
