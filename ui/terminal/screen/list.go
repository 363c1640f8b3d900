package screen

import (
	"slices"
	"strings"
	"time"

	"maze/discovery"
	"maze/internal/store/resume"
	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

const (
	// answerTime is how long a new list may be empty just because no answer has
	// come yet. It allows for one lost question.
	answerTime = 500 * time.Millisecond
	// explainAfter is how long a list stays empty before it says why that may be.
	explainAfter = 3 * time.Second
	// crashTime is how long after a crash Enter resumes the game: about a lesson.
	crashTime = time.Hour
)

// A list is the scene that shows the games on the LAN.
type list struct {
	app      *app
	browser  Browser
	opened   time.Time
	games    []discovery.Game
	chosen   int
	last     resume.Stored // the game that can be resumed, if it has a Path
	passcode string        // for a game started from this list, and for no other
	eager    bool          // Enter was pressed before any answer had come
}

// showList goes to the list, which is then also where a failure leads back to.
func (a *app) showList() {
	if _, showing := a.scene.(*list); showing {
		return
	}
	b, err := a.env.Browse(a.opts.Config)
	if err != nil {
		a.quit(err)
		return
	}
	l := &list{app: a, browser: b, opened: time.Now()}
	if a.opts.Mode == List { // with Join, --passcode is another game's
		l.passcode = a.opts.Config.Passcode
	}
	a.listed = true
	a.enter(l)
	var last resume.Stored
	a.background(func() (err error) {
		last, err = a.env.LastGame()
		return err
	}, func(error) { l.last = last }) // "u" gives the reason that there is none
	l.update()
}

func (l *list) changed() <-chan struct{} { return l.browser.Changed() }
func (l *list) rest() time.Duration      { return 0 }
func (l *list) close()                   { l.app.network.Go(l.browser.Close) }

// update keeps the same game chosen while others come and go.
func (l *list) update() {
	games := l.browser.Games()
	if len(l.games) > 0 {
		id := l.games[l.chosen].ID
		if i := slices.IndexFunc(games, func(g discovery.Game) bool { return g.ID == id }); i >= 0 {
			l.chosen = i
		}
	}
	l.games = games
	l.choose(l.chosen)
	if l.eager {
		l.enter()
	}
}

func (l *list) choose(i int) { l.chosen = max(0, min(i, len(l.games)-1)) }

// resumable reports whether there is a stored game that nobody has carried on.
func (l *list) resumable() bool {
	return l.last.Path != "" && !slices.ContainsFunc(l.games, func(g discovery.Game) bool { return g.Title == l.last.Title })
}

func (l *list) crashed() bool {
	return l.resumable() && !l.last.Left && time.Since(l.last.When) < crashTime
}

func (l *list) draw(a canvas.Area) {
	cfg := l.app.opts.Config
	page := draw.List{
		Games: l.games, Chosen: l.chosen, Message: l.app.currentMessage(),
		Name: cfg.Name, Watching: cfg.Role == view.Watching, Passcode: l.passcode != "",
		Explain: time.Since(l.opened) >= explainAfter,
	}
	if l.resumable() {
		page.Resumable, page.Crashed = l.last.Title, l.crashed()
	}
	page.Draw(a)
}

func (l *list) press(key keys.Key) {
	a := l.app
	command := key.Command()
	if l.eager && command != 'x' && command != keys.Escape {
		return // typed ahead, for the game
	}
	l.eager = false
	switch {
	case command == keys.Enter:
		l.enter()
	case command == 'n':
		a.host(l.passcode, false)
	case command == 'u':
		a.resume()
	case command == 'a':
		l.askAddress("")
	case command >= '0' && command <= '9':
		l.askAddress(string(rune(key)))
	case command == 'r':
		a.askOwnName(a.opts.Config.Name, func(string) error { return nil })
	case command == 'v':
		l.switchRole()
	case command == 'c':
		l.askPasscode()
	case command == 't':
		a.quit(ErrTeach)
	case command == 'l':
		a.chooseLanguage()
	case command == '?':
		a.open(help{a, &view.View{}})
	case command == 'x':
		a.quit(nil)
	case key.Direction() == maps.Up:
		l.choose(l.chosen - 1)
	case key.Direction() == maps.Down:
		l.choose(l.chosen + 1)
	}
}

// enter joins the chosen game, or starts or resumes one once it is clear that there is none.
func (l *list) enter() {
	l.eager = false
	switch {
	case len(l.games) > 0:
		game := l.games[l.chosen]
		l.app.join(destination{name: l.app.lang().Title(game.Title), address: game.Address})
	case time.Since(l.opened) < answerTime:
		l.eager = true
	case l.crashed():
		l.app.resume()
	default:
		l.app.host(l.passcode, true)
	}
}

func (l *list) switchRole() {
	if role := &l.app.opts.Config.Role; *role == view.Watching {
		*role = view.Playing
	} else {
		*role = view.Watching
	}
}

func (l *list) askAddress(start string) {
	l.app.open(&prompt{
		app: l.app, title: l.app.t("Join by address"), verb: "[verb] join", limit: maxLine, field: draw.Field{Text: start},
		text: l.app.t("Type the address that is on the host's screen, such as 10.0.4.7 or 10.0.4.7:6293."),
		accept: func(line string) error {
			if line = strings.TrimSpace(line); line == "" {
				return errNoAddress
			}
			l.app.join(destination{name: line})
			return nil
		},
	})
}

func (l *list) askPasscode() {
	l.app.open(&prompt{
		app: l.app, title: l.app.t("Passcode"), verb: "[verb] set", limit: maxLine,
		text: l.app.t("Everyone will need this to join a game that you start. Leave it empty for none."),
		accept: func(line string) error {
			l.passcode = line
			return nil
		},
	})
}
