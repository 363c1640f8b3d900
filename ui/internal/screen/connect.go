package screen

import (
	"cmp"
	"context"
	"errors"
	"net/netip"

	"maze/session"
	"maze/ui/internal/canvas"
	"maze/ui/internal/draw"
	"maze/ui/internal/find"
	"maze/ui/internal/hint"
	"maze/ui/internal/keys"
)

// A destination is a game to join. Without an address, its name is looked up.
type destination struct {
	name    string
	address netip.AddrPort
}

// An outcome is a game, or the reason that there is none.
type outcome struct {
	game game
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
	a.chores.Go(func() { result <- work(ctx) })
}

func (t *attempt) finished() <-chan outcome {
	if t == nil {
		return nil
	}
	return t.result
}

func (t *attempt) draw(a canvas.Area) {
	draw.Note{Title: "Connecting", Text: t.doing, Keys: []draw.Hint{cancelHint}}.Draw(a)
}

func (t *attempt) press(key keys.Key) {
	if closes(key) {
		t.app.abandon()
		t.app.back()
		if t.app.scene == nil {
			t.app.quit(nil)
		}
	}
}

// abandon ends the attempt, if any, and leaves a game that it got into too late.
func (a *app) abandon() {
	t := a.attempt
	if t == nil {
		return
	}
	a.attempt = nil
	t.cancel()
	a.chores.Go(func() {
		if late := <-t.result; late.err == nil {
			late.game.Close()
		}
	})
}

// host starts a game. One that may fold merges with others begun at the same moment.
func (a *app) host(fold bool) {
	cfg, setup := a.opts.Config, a.opts.Setup
	setup.Fold = fold
	a.try("Starting a game…", func(context.Context) (o outcome) {
		o.game, o.err = a.world.host(cfg, setup)
		return o
	})
}

func (a *app) join(to destination) {
	cfg := a.opts.Config
	doing := "Looking for a game…"
	if to.name != "" {
		doing = "Joining " + to.name + "…"
	}
	a.try(doing, func(ctx context.Context) outcome {
		o := outcome{to: to}
		if !to.address.IsValid() {
			o.to.address, o.err = a.world.find(ctx, cfg, to.name)
		}
		if o.err == nil {
			o.game, o.err = a.world.join(ctx, cfg, o.to.address)
		}
		return o
	})
}

// arrive takes the outcome of the attempt.
func (a *app) arrive(o outcome) {
	a.attempt.cancel()
	a.attempt = nil
	a.back()
	_, several := errors.AsType[*find.SeveralError](o.err)
	switch {
	case o.err == nil:
		a.enter(&play{app: a, game: o.game})
	case a.ctx.Err() != nil:
		a.quit(nil)
	case several:
		a.showList()
		a.say("There are several games. Choose one.", messageTime)
	case errors.Is(o.err, session.ErrNeedPasscode), errors.Is(o.err, session.ErrWrongPasscode):
		a.askPasscode(o)
	default:
		a.fail("Could not get into the game", o.err)
	}
}

func (a *app) askPasscode(refused outcome) {
	p := &prompt{
		app: a, title: "Passcode", verb: "join", limit: maxLine, field: draw.Field{Secret: true},
		text: cmp.Or(refused.to.name, "This game") + " needs a passcode. Ask the referee for it.",
		accept: func(passcode string) error {
			if passcode == "" {
				return errors.New("type the passcode first")
			}
			a.opts.Config.Passcode = passcode
			a.join(refused.to)
			return nil
		},
		cancel: func() {
			a.opts.Config.Passcode = "" // a wrong guess must not guard a game started later
			if a.scene == nil {
				a.quit(refused.err)
			}
		},
	}
	if errors.Is(refused.err, session.ErrWrongPasscode) {
		p.problem = problem(refused.err)
	}
	a.open(p)
}

// fail explains err over the list. Someone who came by a command, and has seen
// no list, gets it as that command's error.
func (a *app) fail(title string, err error) {
	if a.opts.Mode != List {
		a.quit(err)
		return
	}
	a.showList()
	if !a.over {
		a.open(&notice{a, draw.Note{Title: title, Problem: problem(err), Text: sentence(hint.For(err))}})
	}
}
