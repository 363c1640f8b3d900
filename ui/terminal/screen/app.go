package screen

import (
	"context"
	"strings"
	"sync"
	"time"

	"maze/internal/message"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

const (
	// heartbeat is how often the loop looks at its own deadlines.
	heartbeat = 500 * time.Millisecond
	// messageTime is how long the answer to a key stays, and warningTime a warning.
	messageTime = 4 * time.Second
	warningTime = 12 * time.Second
)

// A layer is something on show that takes keys: a scene, or a dialog over one.
type layer interface {
	press(keys.Key)
	draw(canvas.Area)
}

// A scene is the bottom layer: the list, or a game.
type scene interface {
	layer
	// changed gets a value when update may find a change.
	changed() <-chan struct{}
	// rest returns how long a change must wait after a frame. Keys never wait.
	rest() time.Duration
	update()
	close()
}

// An app is the state of the screen. Only the loop touches it.
type app struct {
	ctx     context.Context
	opts    Options
	display display
	env     Environment

	scene   scene    // nil until there is a list or a game
	dialogs []layer  // only the last is shown, and takes the keys
	attempt *attempt // to get into a game, or nil
	frame   canvas.Canvas

	message      string
	messageUntil time.Time

	network  sync.WaitGroup // work on the network, which all ends in time
	jobs     int            // background jobs under way
	finished chan func()    // has room for what every job leaves to the loop

	listed bool // the list has been on show
	over   bool
	err    error
}

func run(ctx context.Context, opts Options, d display, env Environment) error {
	a := &app{ctx: ctx, opts: opts, display: d, env: env, finished: make(chan func(), maxJobs)}
	defer func() {
		a.cancelAttempt()
		a.enter(nil)
		a.network.Wait()
		a.awaitJobs()
	}()
	if d.Clear(&a.frame); !a.frame.ASCII { // which can show only English
		a.frame.Language = opts.Language
	}
	a.showWarnings(opts.Warnings)
	switch opts.Mode {
	case List:
		a.showList()
	case Host:
		a.host(opts.Config.Passcode, false)
	case Resume:
		a.resume()
	case Join:
		a.join(destination{name: opts.Game})
	}
	a.loop()
	return a.err
}

// loop draws a frame after every event. It reads the scene's changes only once the
// scene has rested, which is what bounds the output of a crowded game.
func (a *app) loop() {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for a.refresh(); !a.over; {
		var changed <-chan struct{}
		var rested <-chan time.Time
		if a.scene != nil {
			if rest := a.scene.rest(); rest > 0 {
				rested = time.After(rest)
			} else {
				changed = a.scene.changed()
			}
		}
		select {
		case key := <-a.display.Keys():
			a.press(key)
		case outcome := <-a.attempt.finished():
			a.finishAttempt(outcome)
		case finish := <-a.finished:
			a.jobs--
			finish()
		case err := <-a.opts.Recording.Failed():
			a.showMessage(a.problem(err), warningTime)
		case err := <-a.env.Warnings():
			a.showMessage(a.problem(err), warningTime)
		case <-rested:
			continue
		case <-changed:
		case <-beat.C:
		case <-a.display.Resized():
		case <-a.display.Lost():
			a.quit(nil)
		case <-a.ctx.Done():
			a.quit(nil)
		}
		a.refresh()
	}
}

func (a *app) refresh() {
	if a.scene != nil && !a.over {
		a.scene.update()
	}
	if a.over {
		return
	}
	a.display.Clear(&a.frame)
	if area := a.frame.Area(); !draw.Fits(area) {
		draw.TooSmall(area)
	} else {
		if a.scene != nil {
			a.scene.draw(area)
		}
		if n := len(a.dialogs); n > 0 {
			a.dialogs[n-1].draw(area)
		}
	}
	a.display.Show(&a.frame)
}

func (a *app) press(key keys.Key) {
	switch n := len(a.dialogs); {
	case key == keys.Interrupt:
		a.quit(nil)
	case n > 0:
		a.dialogs[n-1].press(key)
	case a.scene != nil:
		a.scene.press(key)
	}
}

// enter replaces the scene, and closes every dialog.
func (a *app) enter(s scene) {
	if a.scene != nil {
		a.scene.close()
	}
	a.scene, a.dialogs = s, nil
}

func (a *app) open(dialog layer) { a.dialogs = append(a.dialogs, dialog) }

// back closes the dialog on top.
func (a *app) back() { a.dialogs = a.dialogs[:len(a.dialogs)-1] }

func (a *app) lang() words.Language { return a.frame.Language }

// t translates text.
func (a *app) t(text message.Text, args ...any) string { return a.lang().T(text, args...) }

// problem returns err as a sentence, or "" for nil.
func (a *app) problem(err error) string { return a.lang().Problem(err) }

func (a *app) quit(err error) { a.over, a.err = true, err }

// showMessage shows a message for a while.
func (a *app) showMessage(text string, d time.Duration) {
	a.message, a.messageUntil = text, time.Now().Add(d)
}

func (a *app) showWarnings(warnings []error) {
	a.showMessage(strings.Join(words.Texts(a.lang(), warnings), " · "), warningTime)
}

// showError shows err, if there is one.
func (a *app) showError(err error) {
	if err != nil {
		a.showMessage(a.problem(err), messageTime)
	}
}

// currentMessage returns the message that is on show, or "".
func (a *app) currentMessage() string {
	if time.Now().Before(a.messageUntil) {
		return a.message
	}
	return ""
}
