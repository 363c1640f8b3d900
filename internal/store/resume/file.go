package resume

import (
	"encoding/json"
	"hash/crc32"
	"os"

	"maze/internal/atomicfile"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
)

const (
	// version changes only when an older maze would misread the file.
	version = 1
	// maxSize bounds what is read, in bytes. A class's game takes a few thousand.
	maxSize = 32 << 20
)

// Why a stored game cannot be read, for errors.Is.
var (
	ErrDamaged = message.WithHint(message.Errorf("it is damaged"), "leave out --resume to start a new game; the file is left as it is")
	ErrNewer   = message.WithHint(message.Errorf("it is from a newer maze"), "resume it with the newer maze, or leave out --resume to start a new game")
)

// An Error says why the game in a file cannot be resumed.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *Error) Wording() error {
	return message.Errorf("cannot resume the game in %s: %v", e.Path, e.Err)
}
func (e *Error) Unwrap() error { return e.Err }

// A Game is all that it takes to carry on. Fields may be added, never changed.
type Game struct {
	ID         uint64 `json:"id,omitempty"`     // the game's; 0 where a release saved it
	Secret     []byte `json:"secret,omitempty"` // the owner's, or none on any other peer
	Title      string `json:"title"`
	Name       string `json:"name"`     // of the seat that runs it
	Watching   bool   `json:"watching"` // from the projector's view
	Interface  string `json:"interface"`
	Passcode   string `json:"passcode"`
	Port       uint16 `json:"port"`
	WebPort    uint16 `json:"web_port"` // where pages wait for it; 0 for none
	Results    string `json:"results"`  // the file's absolute path, or ""
	Totals     string `json:"totals"`   // likewise
	Left       bool   `json:"left"`     // maze ended properly, and did not crash
	Checkpoint []byte `json:"checkpoint"`

	// Only the owner stores these.
	Memory Memory  `json:"memory,omitzero"`
	Visits []Visit `json:"visits,omitempty"`
}

// A file is the stored form. The checksum catches damage that is still JSON.
type file struct {
	Version int             `json:"version"`
	CRC32   uint32          `json:"crc32"` // of Game's bytes
	Game    json.RawMessage `json:"game"`
}

func write(path string, game Game) error {
	body, err := json.Marshal(game)
	if err != nil {
		return err
	}
	data, err := json.Marshal(file{version, crc32.ChecksumIEEE(body), body})
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'), 0o600)
}

func read(path string) (Game, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Game{}, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxSize {
		return Game{}, ErrDamaged
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return Game{}, err
	}
	return decode(data)
}

func decode(data []byte) (Game, error) {
	var f file
	var game Game
	err := json.Unmarshal(data, &f)
	switch {
	case f.Version > version: // whatever it has made of the other fields
		return Game{}, ErrNewer
	case err != nil, f.Version < 1, f.CRC32 != crc32.ChecksumIEEE(f.Game), json.Unmarshal(f.Game, &game) != nil:
		return Game{}, ErrDamaged
	}
	game.Title = text.Clean(game.Title, view.MaxTitle)
	return game, nil
}
