package screen

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"maze/discovery"
	"maze/internal/store/resume"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

// A fake is the terminal, the network and the game, all in memory. It writes
// down what the screen asks of them.
type fake struct {
	mu       sync.Mutex
	size     [2]int
	ascii    bool
	frame    canvas.Canvas
	frames   int
	games    []discovery.Game
	view     view.View
	calls    []string
	passcode string // that joining needs
	refusal  error  // of any join or order
	findErr  error
	hold     chan struct{} // if set, a join and remembering a name wait until it is closed
	ended    error
	stored   resume.Stored
	retired  bool // this account's seat
	lesson   Lesson
	ownNames map[view.Seat]string
	classes  []string
	replies  chan view.Reply
	warned   chan error
	settings view.Settings // as last configured

	keys                         chan keys.Key
	changes, resized, lost, done chan struct{}
}

func (f *fake) with(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fake) call(format string, args ...any) (refusal error) {
	f.with(func() { f.calls, refusal = append(f.calls, fmt.Sprintf(format, args...)), f.refusal })
	return refusal
}

func (f *fake) Keys() <-chan keys.Key    { return f.keys }
func (f *fake) Resized() <-chan struct{} { return f.resized }
func (f *fake) Lost() <-chan struct{}    { return f.lost }

func (f *fake) Clear(c *canvas.Canvas) {
	f.with(func() {
		c.Reset(f.size[0], f.size[1])
		c.ASCII = f.ascii
	})
}

func (f *fake) Show(c *canvas.Canvas) {
	f.with(func() {
		f.frame.CopyFrom(c)
		f.frames++
	})
}

func (f *fake) Browse(session.Config) (Browser, error) { return fakeBrowser{f}, nil }

func (f *fake) Find(_ context.Context, _ session.Config, name string) (netip.AddrPort, error) {
	_ = f.call("find %s", name)
	return address(9), f.findErr
}

func (f *fake) Host(cfg session.Config, setup session.Setup, class string) (Game, error) {
	if class != "" {
		_ = f.call("class %s", class)
		f.with(func() { f.settings = setup.Settings })
	}
	return &fakeGame{fake: f}, f.call("host name=%s role=%d passcode=%s fold=%v", cfg.Name, cfg.Role, cfg.Passcode, setup.Fold)
}

func (f *fake) Join(_ context.Context, cfg session.Config, to netip.AddrPort) (Game, error) {
	err := f.call("join %v%s", to, map[bool]string{true: " as a new turn"}[cfg.NewTurn])
	f.stall()
	switch {
	case f.retired && !cfg.NewTurn:
		err = session.ErrRetired
	case f.passcode != "" && cfg.Passcode == "":
		err = session.ErrNeedPasscode
	case f.passcode != cfg.Passcode:
		err = session.ErrWrongPasscode
	}
	return &fakeGame{fake: f}, err
}

func (f *fake) Resume(session.Config) (Game, error) { return &fakeGame{fake: f}, f.call("resume game") }
func (f *fake) LastGame() (resume.Stored, error)    { return f.stored, nil }
func (f *fake) Warnings() <-chan error              { return f.warned }

func (f *fake) Classes() ([]string, error) { return f.classes, nil }

func (f *fake) Sets() ([]string, error) { return []string{"Rivers"}, nil }

func (f *fake) Set(name string) (set *view.QuestionSet, err error) {
	if name != "" {
		set = setNamed(name)
	}
	return set, nil
}

func (f *fake) SetFromFile(path string) (*view.QuestionSet, []error, error) {
	return setNamed(path), nil, nil
}

func (f *fake) Remember(name string) error {
	f.stall()
	return f.call("remember %s", name)
}

func (f *fake) RememberLanguage(code string) error { return f.call("language %s", code) }

func (f *fake) stall() {
	var hold chan struct{}
	if f.with(func() { hold = f.hold }); hold != nil {
		<-hold
	}
}

type fakeBrowser struct{ *fake }

func (b fakeBrowser) Changed() <-chan struct{} { return b.changes }
func (b fakeBrowser) Close()                   {}

func (b fakeBrowser) Games() (games []discovery.Game) {
	b.with(func() { games = slices.Clone(b.games) })
	return games
}

type fakeGame struct {
	*fake
	closed sync.Once
}

func (g *fakeGame) Changed() <-chan struct{} { return g.changes }
func (g *fakeGame) Done() <-chan struct{}    { return g.done }
func (g *fakeGame) Err() error               { return g.ended }
func (g *fakeGame) Close()                   { g.closed.Do(func() { _ = g.call("close") }) }

func (g *fakeGame) Replies() <-chan view.Reply { return g.replies }

func (g *fakeGame) Page(v view.View) string {
	if len(v.Pages) == 0 {
		return ""
	}
	return fmt.Sprintf("http://%v/", v.Pages[0])
}

func (g *fakeGame) Lesson() (lesson Lesson) {
	g.with(func() { lesson = g.lesson })
	return lesson
}

func (g *fakeGame) OwnName(seat view.Seat) string { return g.ownNames[seat] }

func (g *fakeGame) Displace(asker view.Seat) error {
	return g.call("displace %d", asker)
}

func (g *fakeGame) Settle(asker view.Seat, allow bool) error {
	return g.call("settle %d %v", asker, allow)
}

func (g *fakeGame) Strike(round view.RoundID, struck bool) error {
	return g.call("strike %d %v", round, struck)
}

func (g *fakeGame) Steer(d maps.Direction) {
	_ = g.call("%s", [...]string{"stop", "up", "right", "down", "left"}[d])
}

func (g *fakeGame) View() (v view.View) {
	g.with(func() { v = g.view })
	return v
}

// Give writes down the verb, and the fields that are set.
func (g *fakeGame) Give(o view.Order) error {
	if s := o.Settings; s != nil {
		g.with(func() { g.settings, g.view.Settings = *s, *s })
		if err := s.Check(); err != nil {
			return err
		}
	}
	fields := strings.Fields(fmt.Sprintln(o.Verb, o.Seat, o.Pupil, o.Team, o.On, o.Asking, o.Choice))
	fields = slices.DeleteFunc(append(fields, o.Name, o.Code), func(f string) bool { return f == "0" || f == "false" || f == "" })
	return g.call("%s", strings.Join(fields, " "))
}
