package program

import (
	"context"
	"errors"
	"slices"
	"time"

	"maze/internal/contest/program/process"
	"maze/internal/contest/script"
	"maze/internal/message"
	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

// exitTime is how long a program has to end by itself once its input has.
const exitTime = 200 * time.Millisecond

// Why a program left a match early, for errors.Is. The others are ErrStart, and
// those of package process.
var (
	ErrEnded = message.Errorf("ended before the match did")
	ErrFlood = message.Errorf("too much output")
	ErrStuck = message.Errorf("stopped reading")
)

// limitErrors end a program at a step that depends on the clock.
var limitErrors = []error{ErrFlood, process.ErrMemory, process.ErrProcesses, process.ErrDisk}

// Limits are what a program may use in a match.
type Limits struct {
	Timeout time.Duration // for one answer
	Memory  int64         // in bytes
}

// A Status is how a program fared. Of two, the greater is the worse.
type Status uint8

// The statuses.
const (
	OK      Status = iota
	Slow           // an answer came after the timeout, or it got stuck
	Silent         // it never answered
	Crashed        // it ended early, or was ended for passing a limit
	Missing        // a pupil on the class list has handed in none
)

func (s Status) String() string { return [...]string{"ok", "slow", "silent", "crashed", "missing"}[s] }

// MarshalText gives JSON the word.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// An Outcome is what is known of a program after a match.
type Outcome struct {
	Status   Status
	Cause    error    // why it left early, if it did
	Inexact  bool     // the clock had a say in which step got which answer
	Errors   []string // the last lines of its standard error
	Stray    string   // the first line of its output that meant nothing
	Answers  int
	Thinking time.Duration // the mean wait for an answer, the first aside
}

// A link is the way to a running program.
type link interface {
	send(line []byte) // never waits; the line is the link's until it is read
	unread() bool
	// collect waits a while for output, and reports whether anything happened.
	collect(wait time.Duration, into *output) (busy bool)
	AwaitsInput() bool
	// stop ends the program, collects its last words, and returns how it ended.
	stop(into *output) error
}

// A Lockstep is a program in one match. It implements match.Program.
type Lockstep struct {
	link    link // nil once the program has gone
	encoder script.Encoder
	output  output
	turn    turnTaking
	cause   error
}

// Start runs the program for a match, with a seed for its random numbers. If it
// cannot, its runner stands still, and Close says why.
func (c Command) Start(limits Limits, seed uint32) *Lockstep {
	link, err := c.link(limits.Memory)
	l := &Lockstep{link: link, encoder: script.Encoder{Seed: seed}, output: output{function: c.Function}, cause: err}
	if running, ok := link.(processLink); ok {
		l.output.folder = running.folder
	}
	l.turn = turnTaking{link: link, output: &l.output, timeout: limits.Timeout}
	return l
}

// Ask implements match.Program. Nothing queues behind a line that is unread.
func (l *Lockstep) Ask(v view.View) {
	if l.link != nil && l.turn.begin(v.Settings.Speed.Pace()) {
		l.link.send(l.encoder.Line(v))
	}
}

// Answer implements match.Program. Once the program has gone, each answer is its last words.
func (l *Lockstep) Answer(ctx context.Context) match.Answer {
	reply := l.await(ctx)
	if reply.Error != nil {
		l.Close()
		l.cause = reply.Error
		l.output.keep(reply.Printed + "\n" + reply.Error.Trace)
		reply = l.output.lastWords()
	}
	answer := reply.Answer()
	if l.link == nil {
		answer.Keys = []maps.Direction{maps.None}
	} else {
		answer.Keys = l.output.keys
	}
	return answer
}

// await returns the reply to the last line. If the program has to go, it sets cause.
func (l *Lockstep) await(ctx context.Context) script.Reply {
	if l.link == nil {
		return l.output.lastWords()
	}
	l.output.keys = nil
	if l.cause = l.turn.await(ctx); l.cause == nil {
		return l.output.endStep()
	}
	if err := l.link.stop(&l.output); err != nil && errors.Is(l.cause, ErrEnded) {
		l.cause = err
	}
	l.link = nil
	l.output.tail = append(l.output.notes, l.output.tail...)
	return l.output.lastWords()
}

// Close ends the program. How it takes the end of the match counts for nothing.
func (l *Lockstep) Close() Outcome {
	if l.link != nil {
		_ = l.link.stop(&output{})
		l.link = nil
	}
	t := &l.turn
	o := Outcome{
		Cause: l.cause, Errors: LastLines(l.output.tail), Stray: l.output.stray, Answers: t.answers,
		Thinking: t.thinking / time.Duration(max(t.answers-1, 1)),
		Inexact:  t.inexact || slices.ContainsFunc(limitErrors, func(limit error) bool { return errors.Is(l.cause, limit) }),
	}
	switch stuck := errors.Is(l.cause, ErrStuck); {
	case l.cause != nil && !stuck:
		o.Status = Crashed
	case t.answers == 0:
		o.Status = Silent
	case t.late || stuck:
		o.Status = Slow
	}
	return o
}

// A processLink is a link to a real program.
type processLink struct {
	*pipes
	*process.Tree
	folder string // its copy in the sandbox, or ""
}

func (c Command) link(memory int64) (link, error) {
	spec, err := c.spec()
	if err != nil {
		return nil, err
	}
	if c.Sandbox != nil {
		if err := c.Sandbox.confine(&spec); err != nil {
			return nil, cannotRun(c.Args[0], err)
		}
	}
	p, theirs, err := newPipes()
	if err != nil {
		Remove(spec.Folder)
		return nil, cannotRun(c.Args[0], err)
	}
	spec.Stdin, spec.Stdout, spec.Stderr, spec.Memory = theirs[0], theirs[stdout], theirs[stderr], memory
	tree, err := process.Start(spec)
	if p.started(theirs); err != nil {
		p.close()
		Remove(spec.Folder)
		return nil, cannotRun(c.Args[0], err)
	}
	return processLink{p, tree, spec.Folder}, nil
}

func (p processLink) stop(into *output) error {
	defer Remove(p.folder)
	defer p.close()
	p.endInput()
	select {
	case <-p.Done():
	case <-time.After(exitTime):
	}
	err := p.Stop()
	for limit := into.size + MaxOutput; into.size < limit; {
		if !p.collect(0, into) {
			break
		}
	}
	return err
}
