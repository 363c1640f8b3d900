// Package prefs keeps what maze remembers between runs: the player's name and
// language, and the folders for seat keys and stored games. Nothing that goes wrong here stops a game.
package prefs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"maze/internal/atomicfile"
	"maze/internal/machine"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
)

const (
	// version changes only when an older maze would misread the file.
	version = 1
	// maxSize bounds what is read, in bytes. A real file has under 400.
	maxSize = 64 << 10
)

var (
	errDamaged = errors.New("damaged")
	errNewer   = errors.New("newer")
)

// settings is the content of the file.
type settings struct {
	Version  int    `json:"version"`
	Name     string `json:"name"`
	Language string `json:"language,omitempty"`
}

// SeatDir returns the folder for session.Config.SeatDir, or "" with no home.
func SeatDir() string { return place("seats") }

// GameDir returns the folder for games that can be resumed, or "" with no home.
func GameDir() string { return place("games") }

// Name returns the remembered name, or else the account's, or "" where that is
// shared. The name is always fit to use; the error, one line, is a warning that
// the file was passed over.
func Name() (string, error) {
	path := settingsPath()
	kept, err := load(path)
	switch {
	case errors.Is(err, errDamaged):
		return accountName(), message.As(err, "%s is damaged; changing your name sets it aside", path)
	case errors.Is(err, errNewer):
		return accountName(), message.As(err, "%s is from a newer maze, and is left as it is", path)
	case kept.Name == "":
		return accountName(), nil
	}
	return kept.Name, nil
}

// SaveName remembers name for this account on this machine. A damaged file is
// first set aside, and one from a newer maze is never replaced.
func SaveName(name string) error {
	if err := save(settingsPath(), func(s *settings) { s.Name = text.Clean(name, view.MaxName) }); err != nil {
		return message.Errorf("the name will not be remembered: %w", err)
	}
	return nil
}

// Language returns the code of the language that was last chosen on screen, or "".
func Language() string {
	kept, _ := load(settingsPath()) // Name gives the warning
	return kept.Language
}

// SaveLanguage remembers a language's code, as SaveName does a name.
func SaveLanguage(code string) error {
	if err := save(settingsPath(), func(s *settings) { s.Language = code }); err != nil {
		return message.Errorf("the language will not be remembered: %w", err)
	}
	return nil
}

// settingsPath names one file per machine. In a lab where all share a home
// folder, one pupil's name would otherwise become everyone's.
func settingsPath() string { return place(fmt.Sprintf("settings-%016x.json", machine.ID())) }

func place(name string) string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "maze", name)
}

func load(path string) (settings, error) {
	info, err := os.Stat(path)
	if err != nil {
		return settings{}, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxSize {
		return settings{}, errDamaged
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return settings{}, err
	}
	return decode(data)
}

func decode(data []byte) (settings, error) {
	var s settings
	err := json.Unmarshal(data, &s)
	switch {
	case s.Version > version: // whatever it has made of the other fields
		return settings{}, errNewer
	case err != nil || s.Version < 1:
		return settings{}, errDamaged
	}
	s.Name = text.Clean(s.Name, view.MaxName)
	return s, nil
}

func save(path string, change func(*settings)) error {
	if path == "" {
		return message.Errorf("there is no home folder")
	}
	s, err := load(path)
	switch {
	case errors.Is(err, errNewer):
		return message.As(err, "%s is from a newer maze, and is left as it is", path)
	case errors.Is(err, errDamaged):
		err = setAside(path)
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return err
	}
	s.Version = version
	change(&s)
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'), 0o600)
}

// setAside renames a damaged file, to a name that no earlier one has.
func setAside(path string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); err != nil {
			return os.Rename(path, aside)
		}
	}
}
