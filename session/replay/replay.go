// Package replay stores a game or a match, and plays it back.
//
// A recording holds what happened and not the inputs, so it outlives a change of
// rules. Give each view to a [Writer]. [Open] the file, and ask the [Recording]
// for any frame by its number or its time. docs/replays.md outlines the format.
package replay

import (
	"errors"
	"time"

	"maze/internal/message"
	"maze/session/match"
	"maze/session/view"
)

// Extension ends the name of a recording's file.
const Extension = ".mazerec"

// Limits on a recording.
const (
	MaxSize    = 128 << 20 // bytes in the file
	MaxWord    = 64        // bytes of an answer's Word; more are cut
	MaxPrinted = 2048      // bytes of its Printed, likewise
	MaxMarks   = 4096      // cells that it marks, likewise
)

// A Frame is one moment of a recording.
type Frame struct {
	Number  int           // from 0
	Elapsed time.Duration // since the first frame

	// View is a spectator's, with times in whole milliseconds. It has nothing about the
	// network, the referee's desk or pupils' real names, and of the settings only Round,
	// Rounds, Speed and Teams. Standings, Lesson and the newest of the Results are there
	// between rounds only.
	View view.View
	// Answers are the programs' replies to View. They have no Keys, and their Marks
	// have each cell once.
	Answers []match.Answer
}

// Errors, for errors.Is.
var (
	ErrNotRecording = message.WithHint(message.Errorf("it is not a recording of maze"), `make one with --record, as in "maze match easy hard --record game.mazerec"`)
	ErrEmpty        = message.Errorf("the recording ends before its first frame")
	ErrTooLarge     = message.Errorf("a recording has at most %d MB", MaxSize>>20)
	ErrBadView      = errors.New("no game could show that view")
)

// A VersionError is a recording in a later format than this program reads.
type VersionError struct{ Version int }

func (e *VersionError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *VersionError) Wording() error {
	return message.Errorf("the recording has format %d, and this maze reads format %d", e.Version, version)
}

// Hint says what to try.
func (*VersionError) Hint() *message.Message {
	return message.New("watch it with the maze that recorded it, or a later one")
}

// A DamageError is a recording that is not as it was written.
type DamageError struct {
	Offset int // of the block that holds the damage
	Err    error
}

func (e *DamageError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *DamageError) Wording() error {
	return message.Errorf("the recording is damaged after byte %d: %v", e.Offset, e.Err)
}

func (e *DamageError) Unwrap() error { return e.Err }

// Hint says what to try.
func (e *DamageError) Hint() *message.Message {
	return message.New("copy the file again from where it was made; or keep only its first %d bytes, to watch up to the damage", e.Offset)
}
