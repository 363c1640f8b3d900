package screen

import (
	"context"
	"net/netip"

	"maze/discovery"
	"maze/internal/store/resume"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

// A display is a terminal.Terminal, or a test's stand-in.
type display interface {
	Keys() <-chan keys.Key
	Resized() <-chan struct{}
	Lost() <-chan struct{}
	Clear(*canvas.Canvas)
	Show(*canvas.Canvas)
}

// An Environment is the network and what this account has stored. The Game or Browser
// that comes with an error is not to be used.
type Environment interface {
	Browse(session.Config) (Browser, error)
	Find(ctx context.Context, cfg session.Config, name string) (netip.AddrPort, error)
	// Host takes a class as --class does: a file, the name of a kept one, or "" for the flag's.
	Host(cfg session.Config, setup session.Setup, class string) (Game, error)
	Join(context.Context, session.Config, netip.AddrPort) (Game, error)
	Resume(session.Config) (Game, error)
	// LastGame returns what Resume would carry on.
	LastGame() (resume.Stored, error)
	// Classes returns the names of the kept classes.
	Classes() ([]string, error)
	// Sets returns the names of the kept sets of questions, and Set one of those, a built-in one, or nil for "".
	Sets() ([]string, error)
	Set(name string) (*view.QuestionSet, error)
	// SetFromFile also keeps the set, as --questions does.
	SetFromFile(path string) (set *view.QuestionSet, warnings []error, err error)
	Remember(name string) error
	RememberLanguage(code string) error
	// Warnings gets what goes wrong beside a game, and stops nothing.
	Warnings() <-chan error
}

// A Browser follows the games on the LAN, as a discovery.Browser does.
type Browser interface {
	Games() []discovery.Game
	Changed() <-chan struct{}
	Close()
}

// A Game is a session.Session, with what runs beside it on this machine.
type Game interface {
	View() view.View
	Changed() <-chan struct{}
	Done() <-chan struct{}
	Err() error
	Close()

	Steer(maps.Direction)
	Give(view.Order) error
	Replies() <-chan view.Reply

	// Page returns the address for browsers that a view has, or "".
	Page(view.View) string

	// Lesson and OwnName never wait. OwnName is the name behind a made-up one, or "".
	Lesson() Lesson
	OwnName(view.Seat) string
	// Settle, Displace and Strike may wait for a disk.
	Settle(asker view.Seat, allow bool) error
	Displace(asker view.Seat) error
	Strike(round view.RoundID, struck bool) error
}

// A Lesson is what the owner's screen knows of a game, and no other.
type Lesson struct {
	Class    string // or ""
	Passcode string // or ""
	Missing  []string
	Clashes  []Clash
	Last     LastRound // zero until one has ended
	Trouble  error     // why marks are not being saved, or what keeps browsers out
}

// A Clash is a seat that asks to be a pupil who is playing at another.
type Clash struct {
	Seat          view.Seat
	Pupil, Device string
}

// A LastRound is the one that ended last.
type LastRound struct {
	ID     view.RoundID
	Number int
	Struck bool
}
