package screen

import (
	"cmp"
	"context"
	"errors"
	"net/netip"

	"maze/internal/find"
	"maze/session"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A destination is a game to join. Without an address, its name is looked up.
type destination struct {
	name     string
	address  netip.AddrPort
	passcode string // typed for this game, and kept nowhere else
	newTurn  bool   // take a fresh seat, and leave this account's last to its pupil
}

// An outcome is a game, or the reason that there is none.
type outcome struct {
	game Game
	to   destination
	err  error
}

// An attempt is a game being started or joined, and the dialog that says so.
type attempt struct {
	app    *app
	doing  string
	cancel context.CancelFunc
	result chan outcome
}

func (a *app) try(doing string, work func(context.Context) outcome) {
	ctx, cancel := context.WithCancel(a.ctx)
	result := make(chan outcome, 1)
	a.attempt = &attempt{a, doing, cancel, result}
	a.open(a.attempt)
	a.network.Go(func() { result <- work(ctx) })
}

func (t *attempt) finished() <-chan outcome {
	if t == nil {
		return nil
	}
	return t.result
}

func (t *attempt) draw(a canvas.Area) {
	draw.Note{Title: a.T("Connecting"), Text: t.doing, Keys: []draw.Hint{cancelHint}}.Draw(a)
}

func (t *attempt) press(key keys.Key) {
	if closes(key) {
		t.app.cancelAttempt()
		t.app.back()
		if t.app.scene == nil {
			t.app.quit(nil)
		}
	}
}

// cancelAttempt ends the attempt, if any, and leaves a game that it got into too late.
func (a *app) cancelAttempt() {
	t := a.attempt
	if t == nil {
		return
	}
	a.attempt = nil
	t.cancel()
	a.network.Go(func() {
		if late := <-t.result; late.err == nil {
			late.game.Close()
		}
	})
}

// host starts the game that the options describe. One that may fold merges with others
// begun at the same moment.
func (a *app) host(passcode string, fold bool) {
	cfg, setup := a.opts.Config, a.opts.Setup
	cfg.Passcode, setup.Fold = passcode, fold
	a.start(cfg, setup, "")
}

func (a *app) start(cfg session.Config, setup session.Setup, class string) {
	a.try(a.t("Starting a game…"), func(context.Context) (o outcome) {
		o.game, o.err = a.env.Host(cfg, setup, class)
		return o
	})
}

func (a *app) resume() {
	cfg := a.opts.Config
	if a.opts.Mode == Join { // whose --passcode is another game's
		cfg.Passcode = ""
	}
	a.try(a.t("Resuming the game…"), func(context.Context) (o outcome) {
		o.game, o.err = a.env.Resume(cfg)
		return o
	})
}

func (a *app) join(to destination) {
	cfg := a.opts.Config
	doing := a.t("Looking for a game…")
	if to.name != "" {
		doing = a.t("Joining %s…", to.name)
	}
	a.try(doing, func(ctx context.Context) outcome { return a.arrive(ctx, cfg, to) })
}

// arrive joins a game. It waits for the network, and so is not for the loop.
func (a *app) arrive(ctx context.Context, cfg session.Config, to destination) outcome {
	o := outcome{to: to}
	if !to.address.IsValid() {
		if o.to.address, o.err = a.env.Find(ctx, cfg, to.name); o.err != nil {
			return o
		}
	}
	cfg.Passcode = cmp.Or(to.passcode, cfg.Passcode)
	if to.newTurn {
		cfg.NewTurn, cfg.Name = true, ""
	}
	o.game, o.err = a.env.Join(ctx, cfg, o.to.address)
	if errors.Is(o.err, session.ErrRetired) && !to.newTurn { // whoever sat here last has moved on
		o.to.newTurn = true
		return a.arrive(ctx, cfg, o.to)
	}
	return o
}

// finishAttempt takes the outcome of the attempt.
func (a *app) finishAttempt(o outcome) {
	a.attempt.cancel()
	a.attempt = nil
	a.back()
	_, several := errors.AsType[*find.SeveralError](o.err)
	switch {
	case o.err == nil:
		a.opts.Recording.Follow(o.game)
		a.enter(&play{app: a, game: o.game, to: o.to, picking: picking{wanted: a.opts.Pupil}})
		a.opts.Pupil = "" // the next lesson asks
	case a.ctx.Err() != nil:
		a.quit(nil)
	case several:
		a.showList()
		a.showMessage(a.t("There are several games. Choose one."), messageTime)
	case errors.Is(o.err, session.ErrNeedPasscode), errors.Is(o.err, session.ErrWrongPasscode):
		a.askPasscode(o)
	default:
		a.fail(a.t("Could not get into the game"), o.err)
	}
}

func (a *app) askPasscode(refused outcome) {
	p := &prompt{
		app: a, title: a.t("Passcode"), verb: "[verb] join", limit: maxLine, field: draw.Field{Secret: true},
		text: a.t("%s needs a passcode. Ask the referee for it.", cmp.Or(refused.to.name, a.t("This game"))),
		accept: func(passcode string) error {
			if passcode == "" {
				return errNoPasscode
			}
			refused.to.passcode = passcode
			a.join(refused.to)
			return nil
		},
		cancel: func() {
			if a.scene == nil {
				a.quit(refused.err)
			}
		},
	}
	if errors.Is(refused.err, session.ErrWrongPasscode) {
		p.problem = a.problem(refused.err)
	}
	a.open(p)
}

// fail explains err over the list. Someone who came by a command, and has seen
// no list, gets it as that command's error.
func (a *app) fail(title string, err error) {
	if !a.listed {
		a.quit(err)
		return
	}
	advice := a.lang().Sentence(a.lang().Hint(err))
	a.tell(draw.Note{Title: title, Problem: a.problem(err), Text: advice, Keys: []draw.Hint{closeHint}}, nil)
}

// tell goes to the list, and shows a note over it. The answer, for Enter, may be nil.
func (a *app) tell(note draw.Note, answer func()) {
	a.showList()
	if !a.over {
		a.open(&question{a, note, answer})
	}
}
