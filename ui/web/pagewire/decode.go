package pagewire

import (
	"encoding/json"
	"errors"
	"fmt"

	"maze/maps"
)

// Limits on what a page sends.
const (
	MinSecret = 16
	MaxSecret = 128
	// MaxCommands is in one Input. It is also how many may be unacknowledged.
	MaxCommands = 128
)

// ErrVersion is the error for a Hello of another Version.
var ErrVersion = errors.New("the page and its gateway differ in version")

// DecodeHello parses and checks a page's first message. Its version is read first,
// since the rest of another version's may not parse.
func DecodeHello(message []byte) (Hello, error) {
	var versioned struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(message, &versioned); err != nil {
		return Hello{}, err
	}
	hello := Hello{Version: versioned.Version}
	if hello.Version != Version {
		return hello, ErrVersion
	}
	switch err := json.Unmarshal(message, &hello); {
	case err != nil:
		return hello, err
	case hello.Role != Play && hello.Role != Watch && hello.Role != Edit:
		return hello, fmt.Errorf("there is no role %q", hello.Role)
	case len(hello.Secret) < MinSecret || len(hello.Secret) > MaxSecret:
		return hello, fmt.Errorf("a secret has %d to %d characters, not %d", MinSecret, MaxSecret, len(hello.Secret))
	}
	return hello, nil
}

// DecodeInput parses a later message of a page, and checks its form. Whether a
// command makes sense in the game is for the host.
func DecodeInput(message []byte) (Input, error) {
	var input Input
	if err := json.Unmarshal(message, &input); err != nil {
		return Input{}, err
	}
	if len(input.Commands) > MaxCommands {
		return Input{}, fmt.Errorf("%d commands are over the limit of %d", len(input.Commands), MaxCommands)
	}
	for _, c := range input.Commands {
		if err := c.check(); err != nil {
			return Input{}, fmt.Errorf("command %d: %w", c.Number, err)
		}
	}
	return input, nil
}

// check lets a command of an unknown kind pass, since a newer page may send one.
func (c Command) check() error {
	switch s := c.Step; {
	case s != nil && (c.Touch != nil || c.Order != nil), c.Touch != nil && c.Order != nil:
		return errors.New("it is of two kinds")
	case s != nil && (s.Direction > maps.Left || s.Heading > maps.Left):
		return errors.New("there is no such direction")
	case s != nil && (s.From < 0 || s.From >= maps.MaxSide*maps.MaxSide):
		return errors.New("there is no such cell")
	}
	return nil
}
