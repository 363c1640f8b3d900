package peer

import (
	"errors"
	"fmt"

	"maze/internal/text"
	"maze/peer/internal/wire"
)

// Errors to test for with errors.Is.
var (
	ErrNoAnswer      = errors.New("no answer")
	ErrPortTaken     = errors.New("another program is using the port")
	ErrVersion       = errors.New("the game uses another protocol version")
	ErrNeedPasscode  = errors.New("the game needs a passcode")
	ErrWrongPasscode = errors.New("wrong passcode")
	ErrNoSeat        = fmt.Errorf("all %d seats are taken", wire.MaxSeats)
	ErrReplaced      = errors.New("another program with the same key has taken this seat")
	ErrBacklog       = errors.New("too many commands await the host's answer")
	ErrClosed        = errors.New("the peer has left the game")
)

// maxReason keeps a refusal within the one packet that closes a connection.
const maxReason = 200

// A Refusal is a game's own reason to turn a seat away.
type Refusal struct {
	Code   int    // for the game to define
	Reason string // one short line, for a person
}

func (r *Refusal) Error() string { return r.Reason }

func (r *Refusal) goodbye() wire.Goodbye {
	return wire.Goodbye{Cause: wire.Refused, Code: r.Code, Reason: text.Clean(r.Reason, maxReason)}
}

// errorOf returns the error that a goodbye stands for, or nil if it leaves room
// to try again.
func errorOf(g wire.Goodbye, version int) error {
	switch g.Cause {
	case wire.OtherVersion:
		return versionError(g.Version, version)
	case wire.NeedPasscode:
		return ErrNeedPasscode
	case wire.WrongPasscode:
		return ErrWrongPasscode
	case wire.NoSeat:
		return ErrNoSeat
	case wire.Replaced:
		return ErrReplaced
	case wire.Refused:
		return &Refusal{Code: g.Code, Reason: text.Clean(g.Reason, maxReason)}
	default:
		return nil
	}
}

func versionError(theirs, ours int) error {
	const both = "%w: the host has version %d and you have version %d, so %s must update"
	switch {
	case theirs > ours:
		return fmt.Errorf(both, ErrVersion, theirs, ours, "you")
	case theirs < ours:
		return fmt.Errorf(both, ErrVersion, theirs, ours, "the host")
	}
	return fmt.Errorf("%w: the host is running a different program", ErrVersion)
}
