// Package program lets a pupil's own program steer a runner: the game goes to
// its standard input as JSON lines, and commands come from its standard output.
// A [Program] plays in a live game, and a [Lockstep] in a match. Whatever the
// program does, only its own runner suffers.
package program

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"maze/internal/contest/script"
	"maze/internal/message"
	"maze/maps"
	"maze/session/feed"
	"maze/session/view"
)

// patience is how many seconds a program may go without reading, or play
// without a first command, before its author is told.
const patience = 5

// ErrCrash is a program that has failed, for errors.Is.
var ErrCrash = message.WithHint(errors.New("crashed"), "whatever it said about the cause is above")

// A Runner is a seat to steer, such as a *session.Session.
type Runner interface {
	feed.Source
	Steer(maps.Direction)
}

// A Program is a command that plays in a live game.
type Program struct {
	Command
	Stderr io.Writer   // gets the program's own standard error
	Warn   func(error) // gets advice for the author, from several goroutines
}

// Run lets the program steer runner until it ends by itself, or ctx does.
// Either way, the program and all that it started are gone when Run returns.
func (p Program) Run(ctx context.Context, runner Runner) error {
	alive, stop := context.WithCancel(ctx)
	defer stop()
	spec, err := p.spec()
	if err != nil {
		return err
	}
	if p.Function {
		spec.Args = append(slices.Clip(spec.Args), script.LiveFlag)
	}
	child, err := start(alive, spec, p.Stderr)
	if err != nil {
		return cannotRun(p.Args[0], err)
	}
	defer child.close()

	watch := &stopwatch{runner: runner, unread: child.input.unread, warn: p.Warn}
	commands := newListener(func(advice error) {
		if ctx.Err() == nil { // or it is about a line that maze itself cut short
			p.Warn(advice)
		}
	}, watch.answered)
	var workers sync.WaitGroup
	workers.Go(func() { _ = feed.Play(alive, timedInput{child.input, runner}, runner) }) // fails only as the program ends
	workers.Go(func() { commands.listen(child.output) })
	workers.Go(func() { commands.steer(alive, runner) })
	workers.Go(func() { p.advise(alive, runner, child.input, commands) })
	workers.Go(func() { watch.run(alive) })

	select {
	case <-child.Done():
	case <-ctx.Done():
	}
	stopped := ctx.Err() != nil
	err = child.Stop()
	stop()
	child.release()
	workers.Wait()
	if err != nil && !stopped {
		return message.As(ErrCrash, "the bot %q crashed: %w", runner.View().Name, err)
	}
	return nil
}

// A timedInput adds the time left to each line of the feed.
type timedInput struct {
	*input
	source feed.Source
}

func (t timedInput) Write(line []byte) (int, error) {
	_, err := t.input.Write(script.WithTimeLeft(slices.Clone(line), t.source.View()))
	return len(line), err
}

// advise points out the two mistakes that show no symptom but a still runner.
func (p Program) advise(ctx context.Context, runner Runner, in *input, commands *listener) {
	second := time.NewTicker(time.Second)
	defer second.Stop()
	for age, played := 1, 0; ; age++ {
		select {
		case <-ctx.Done():
			return
		case <-second.C:
		}
		if age == patience && !in.wasRead.Load() {
			p.Warn(message.Errorf("the program has read nothing in %d s; the game is on its standard input, one line of JSON at a time", patience))
		}
		if runner.View().Phase != view.Play || !in.wasRead.Load() || commands.heard.Load() {
			continue
		}
		if played++; played == patience {
			p.Warn(message.Errorf("the program has given no command in %d s of play; end each with a newline, and flush the output", patience))
		}
	}
}
