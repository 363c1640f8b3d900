package session

import (
	"errors"
	"log/slog"

	"maze/peer"
)

// Version is the version of the protocol. Peers that differ in it refuse each other.
const Version = 1

// DefaultPort is the UDP port that a game uses if it is free.
const DefaultPort = 6293

// A Role is what a participant does.
type Role uint8

// The roles.
const (
	Playing  Role = iota // a person with a runner
	Watching             // a person with none, who referees only a game that they started
	Botting              // a program with a runner
	Serving              // a program with none
)

// Config describes one participant.
type Config struct {
	// Name is a wish. The host tells duplicates apart, and gives a friendly name
	// in place of "" or of an account that a whole lab shares, such as "student".
	Name string
	Role Role
	// Level, with Botting, has a built-in bot steer. Otherwise the caller does.
	Level Level

	Interface string // the one network interface to use; "" for all
	Passcode  string
	// SeatDir is where the keys of seats are kept, so that a restart finds its
	// seat. If it is "" or cannot be written, a temporary folder is used.
	SeatDir string
	Log     *slog.Logger // nil discards
}

// Setup describes a new game.
type Setup struct {
	Title string // "" names it after its first host
	Port  int    // 0 means DefaultPort, or any free port if that is taken
	Start bool   // begin the first round at once
	// Fold lets the game merge with others that have it set, until a round starts.
	Fold     bool
	Settings Settings
}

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
