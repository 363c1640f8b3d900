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
	"slices"
	"time"

	"github.com/gofrs/flock"

	"maze/internal/machine"
	"maze/internal/message"
)

const (
	// maxSlots bounds the games that are stored at once.
	maxSlots = 32
	// recent is how long a game that crashed comes before newer ones: a school day.
	recent = 12 * time.Hour
)

// Errors, for errors.Is.
var (
	ErrNone    = message.WithHint(message.Errorf("this account has no game to resume on this machine"), "leave out --resume to start a new game")
	ErrRunning = message.WithHint(message.Errorf("the last game is still running"), `get back into it with "maze join" or "maze watch"`)
	ErrInUse   = message.Errorf("end the lesson that is running first")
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

// Crashed reports that the game was cut short, recently enough to go on with.
func (s Stored) Crashed() bool { return !s.Left && s.IsRecent() }

// IsRecent reports that the game was saved within a school day.
func (s Stored) IsRecent() bool { return time.Since(s.When) < recent }

// An entry is a file of the store.
type entry struct {
	Stored
	err error // why it cannot be read
}

// entries returns every file, the newest first.
func (s Store) entries() (all []entry) {
	for i := range maxSlots {
		if info, err := os.Stat(s.path(i)); s != "" && err == nil {
			game, err := read(s.path(i))
			all = append(all, entry{Stored{game, s.path(i), info.ModTime()}, err})
		}
	}
	slices.SortStableFunc(all, func(a, b entry) int { return b.When.Compare(a.When) })
	return all
}

// crashesFirst is entries, with the games that crashed recently at the front.
func (s Store) crashesFirst() []entry {
	var first, rest []entry
	for _, e := range s.entries() {
		if e.err == nil && e.Crashed() {
			first = append(first, e)
		} else {
			rest = append(rest, e)
		}
	}
	return append(first, rest...)
}

// Games returns those that can be read, running or not, the newest first.
func (s Store) Games() (games []Stored) {
	for _, e := range s.entries() {
		if e.err == nil {
			games = append(games, e.Stored)
		}
	}
	return games
}

// Take returns the game's slot, or ErrRunning.
func (s Stored) Take() (*Slot, error) { return lock(s.Path) }

// IsRunning reports whether some program holds the game's slot.
func (s Stored) IsRunning() bool {
	slot, err := s.Take()
	slot.Close()
	return errors.Is(err, ErrRunning)
}

// Claim returns a slot for a new game. Only when none is empty does it take the oldest
// game's, and then never that of one which has crashed recently, or cannot be read.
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
		if _, err := os.Stat(slot.path); errors.Is(err, fs.ErrNotExist) {
			return slot, nil
		}
		slot.Close()
	}
	for _, old := range slices.Backward(s.Games()) {
		if old.Crashed() {
			continue
		}
		if slot, err := old.Take(); err == nil {
			return slot, nil
		}
	}
	return nil, errNoSlot
}

// Last returns the game to resume, and its slot: of those that are not running, the last
// to have Crashed, or else the last saved. The error is ErrNone, ErrRunning or an *Error.
func (s Store) Last() (Stored, *Slot, error) {
	failure := ErrNone
	for _, e := range s.crashesFirst() {
		slot, err := e.Take()
		if errors.Is(err, ErrRunning) {
			failure = err
			continue
		}
		if err == nil {
			e.Game, err = read(e.Path) // it may have been saved again meanwhile
		}
		if err != nil {
			slot.Close()
			return Stored{}, nil, &Error{e.Path, err}
		}
		return e.Stored, slot, nil
	}
	return Stored{}, nil, failure
}

// Remove deletes the games that pick chooses. If one is running it deletes none, and returns ErrInUse.
func (s Store) Remove(pick func(Game) bool) error {
	var slots []*Slot
	defer func() {
		for _, slot := range slots {
			slot.Close()
		}
	}()
	for _, game := range slices.DeleteFunc(s.Games(), func(g Stored) bool { return !pick(g.Game) }) {
		slot, err := game.Take()
		if errors.Is(err, ErrRunning) {
			return ErrInUse
		} else if err != nil {
			return err
		}
		slots = append(slots, slot)
	}
	var err error
	for _, slot := range slots {
		err = errors.Join(err, slot.Empty())
	}
	return err
}

// Empty deletes the slot's game, if it has one.
func (s *Slot) Empty() error {
	if err := os.Remove(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Save replaces the slot's game, whole or not at all. Only this account can read it.
func (s *Slot) Save(game Game) error { return write(s.path, game) }

// Close frees the slot, if s is one, and leaves its game stored.
func (s *Slot) Close() {
	if s != nil {
		_ = s.lock.Close() // the system frees it when the program ends
	}
}
