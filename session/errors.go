package session

import (
	"maze/peer"
	"maze/session/internal/netgame"
)

// Errors to test for with errors.Is.
var (
	ErrNoAnswer      = peer.ErrNoAnswer
	ErrPortTaken     = peer.ErrPortTaken
	ErrVersion       = peer.ErrVersion
	ErrNeedPasscode  = peer.ErrNeedPasscode
	ErrWrongPasscode = peer.ErrWrongPasscode
	ErrReplaced      = peer.ErrReplaced
	ErrFull          = netgame.ErrFull
	ErrLocked        = netgame.ErrLocked
	ErrRemoved       = netgame.ErrRemoved
	ErrNoBots        = netgame.ErrNoBots
	ErrRetired       = netgame.ErrRetired // its pupil has taken another seat
	ErrEnded         = netgame.ErrEnded   // the owner has ended the lesson

	ErrCheckpointDamaged = peer.ErrCheckpointDamaged
	ErrCheckpointVersion = peer.ErrCheckpointVersion
)

// Errors to look into with errors.As.
//
//nolint:revive // the one comment is for all
type (
	NoAnswerError  = peer.NoAnswerError  // is an ErrNoAnswer
	PortTakenError = peer.PortTakenError // is an ErrPortTaken
	VersionError   = peer.VersionError   // is an ErrVersion
	FullError      = netgame.FullError   // is an ErrFull
)
