// Package resume stores the games that this account runs on this machine, so
// that one can be carried on after a crash.
//
// A running game holds the lock of one numbered slot. So two games never write
// to one file, and a game that is still running is never resumed.
package resume

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"maze/internal/machine"
	"maze/internal/message"
)

// maxSlots bounds the games that are stored at once. Any more run unstored.
const maxSlots = 16

// Errors, for errors.Is.
var (
	ErrNone    = message.WithHint(message.Errorf("this account has no game to resume on this machine"), "leave out --resume to start a new game")
	ErrRunning = message.WithHint(message.Errorf("the last game is still running"), `get back into it with "maze join" or "maze watch"`)
	errNoSlot  = message.Errorf("all %d places for a game are in use", maxSlots)
)

// A Store is the folder for stored games. "" is one that keeps nothing.
type Store string

// A Slot is the sole right to write one of a Store's files, until Close.
type Slot struct {
	path string
	lock *flock.Flock
}

// A Stored is a game as it was last saved.
type Stored struct {
	Game
	Path string
	When time.Time
}

// path differs for each machine, since a lab may share one home folder.
func (s Store) path(slot int) string {
	return filepath.Join(string(s), fmt.Sprintf("%016x-%d.json", machine.ID(), slot))
}

// lock returns ErrRunning where another program holds the slot.
func lock(path string) (*Slot, error) {
	held := flock.New(path + ".lock") // a file of its own, since the other is replaced at each save
	if locked, err := held.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrRunning
	}
	return &Slot{path, held}, nil
}

// Claim returns a slot for a new game, which replaces the game that was there.
// It leaves alone a file that it cannot read.
func (s Store) Claim() (*Slot, error) {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return nil, err
	}
	for i := range maxSlots {
		slot, err := lock(s.path(i))
		if errors.Is(err, ErrRunning) {
			continue
		} else if err != nil {
			return nil, err
		}
		if _, err := read(slot.path); err == nil || errors.Is(err, fs.ErrNotExist) {
			return slot, nil
		}
		slot.Close()
	}
	return nil, errNoSlot
}

// Last returns the game saved last of those that are not running, and its slot.
// The error is ErrNone, ErrRunning or an *Error.
func (s Store) Last() (Stored, *Slot, error) {
	var last Stored
	var held *Slot
	failure := ErrNone
	for i := range maxSlots {
		info, err := os.Stat(s.path(i))
		if s == "" || err != nil || !info.ModTime().After(last.When) {
			continue
		}
		switch slot, err := lock(s.path(i)); {
		case err == nil:
			held.Close()
			held, last.Path, last.When = slot, slot.path, info.ModTime()
		case errors.Is(err, ErrRunning):
			failure = err
		default:
			failure = &Error{s.path(i), err}
		}
	}
	if held == nil {
		return Stored{}, nil, failure
	}
	var err error
	if last.Game, err = read(last.Path); err != nil {
		held.Close()
		return Stored{}, nil, &Error{last.Path, err}
	}
	return last, held, nil
}

// Save replaces the slot's game, whole or not at all. Only this account can read it.
func (s *Slot) Save(game Game) error { return write(s.path, game) }

// Close frees the slot, if s is one, and leaves its game stored.
func (s *Slot) Close() {
	if s != nil {
		_ = s.lock.Close() // the system frees it when the program ends
	}
}
