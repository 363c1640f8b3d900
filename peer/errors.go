package peer

import (
	"errors"
	"net/netip"
	"time"

	"maze/internal/message"
	"maze/internal/text"
	"maze/peer/internal/wire"
)

// Errors to test for with errors.Is.
var (
	ErrNoAnswer      = message.Errorf("no answer")
	ErrPortTaken     = message.WithHint(message.Errorf("another program is using the port"), "leave out --port to take any free one, or join the game that is there")
	ErrVersion       = message.WithHint(message.Errorf("the game uses another protocol version"), `"maze --version" shows each machine's version; copy the newer maze to both`)
	ErrNeedPasscode  = message.WithHint(message.Errorf("the game needs a passcode"), "ask the referee for it, and give it with --passcode")
	ErrWrongPasscode = message.WithHint(message.Errorf("wrong passcode"), "check it with the referee; each wrong guess means a longer wait")
	ErrNoSeat        = message.Errorf("all %d seats are taken", wire.MaxSeats)
	ErrReplaced      = message.Errorf("another program with the same key has taken this seat")
	ErrBacklog       = errors.New("too many messages are waiting")
	ErrNotLinked     = errors.New("that seat has no link to this peer")
	ErrCannotHost    = message.Errorf("that seat cannot host the game now")
	ErrClosed        = message.Errorf("the peer has left the game")

	ErrCheckpointDamaged = message.Errorf("the saved game is damaged")
	ErrCheckpointVersion = message.Errorf("the game was saved by another version of the program")
)

// A VersionError is ErrVersion, with each side's Config.Version. Equal versions
// mean that the programs differ.
type VersionError struct {
	Host, Own int
	Address   netip.AddrPort // of the peer that refused this one
}

func (e *VersionError) Unwrap() error { return ErrVersion }

func (e *VersionError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *VersionError) Wording() error {
	if e.Host == e.Own {
		return message.Errorf("%v: the host is running a different program", ErrVersion)
	} else if e.Host < e.Own {
		return message.Errorf("%v: the host has version %d and you have version %d, so the host must update", ErrVersion, e.Host, e.Own)
	}
	return message.Errorf("%v: the host has version %d and you have version %d, so you must update", ErrVersion, e.Host, e.Own)
}

// A NoAnswerError is ErrNoAnswer, with the address that was tried.
type NoAnswerError struct {
	Address netip.AddrPort
	Waited  time.Duration // by Join; zero from Ping
}

func (e *NoAnswerError) Unwrap() error { return ErrNoAnswer }

func (e *NoAnswerError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *NoAnswerError) Wording() error {
	if e.Waited == 0 {
		return message.Errorf("no answer from %v", e.Address)
	}
	return message.Errorf("no answer from %v after %d s", e.Address, e.Waited.Round(time.Second)/time.Second)
}

// Hint says what to try.
func (e *NoAnswerError) Hint() *message.Message {
	if e.Address.Addr().IsLoopback() {
		return message.New(`no game on this machine has that port; "maze list" shows those there are`)
	}
	return message.New(`a firewall on that machine may block UDP; run "maze doctor %s"`, e.Address)
}

// A PortTakenError is ErrPortTaken, with the UDP port.
type PortTakenError struct{ Port uint16 }

func (e *PortTakenError) Unwrap() error { return ErrPortTaken }

func (e *PortTakenError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *PortTakenError) Wording() error {
	return message.Errorf("cannot listen on UDP port %d: %v", e.Port, ErrPortTaken)
}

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
func errorOf(g wire.Goodbye, version int, from netip.AddrPort) error {
	switch g.Cause {
	case wire.OtherVersion:
		return &VersionError{Host: g.Version, Own: version, Address: from}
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
