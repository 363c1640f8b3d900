package program

import (
	"bytes"
	"context"
	"errors"
	"time"

	"maze/internal/contest/program/process"
	"maze/internal/message"
	"maze/maps"
	"maze/session/feed"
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
)

func (s Status) String() string { return [...]string{"ok", "slow", "silent", "crashed"}[s] }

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

// A link is the way to a running program. Tests have one with a pretended clock.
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
	line    bytes.Buffer
	encoder *feed.Encoder
	output  output
	turn    turnTaking
	cause   error
}

// Start runs the program for a match. If it cannot, its runner stands still, and
// Close says why.
func (c Command) Start(limits Limits) *Lockstep {
	link, err := c.link(limits.Memory)
	l := newLockstep(link, limits.Timeout)
	l.cause = err
	return l
}

func newLockstep(link link, timeout time.Duration) *Lockstep {
	l := &Lockstep{link: link}
	l.encoder, l.turn = feed.NewEncoder(&l.line), turnTaking{link: link, output: &l.output, timeout: timeout}
	return l
}

// Ask implements match.Program. Nothing queues behind a line that is unread.
func (l *Lockstep) Ask(v view.View) {
	if l.link != nil && l.turn.begin(v.Settings.Speed.Pace()) {
		l.line.Reset()
		_ = l.encoder.Encode(v) // a buffer takes everything
		l.link.send(l.line.Bytes())
	}
}

// Answer implements match.Program.
func (l *Lockstep) Answer(ctx context.Context) match.Answer {
	if l.link == nil {
		return match.Answer{}
	}
	if l.cause = l.turn.await(ctx); l.cause == nil {
		return l.output.endStep()
	}
	if err := l.link.stop(&l.output); err != nil && errors.Is(l.cause, ErrEnded) {
		l.cause = err
	}
	l.link, l.output.answer.Keys = nil, []maps.Direction{maps.None}
	return l.output.endStep()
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
		Inexact:  t.inexact || errors.Is(l.cause, ErrFlood) || errors.Is(l.cause, process.ErrMemory) || errors.Is(l.cause, process.ErrProcesses),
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
}

func (c Command) link(memory int64) (link, error) {
	spec, err := c.spec()
	if err != nil {
		return nil, err
	}
	p, theirs, err := newPipes()
	if err != nil {
		return nil, cannotRun(c.Args[0], err)
	}
	spec.Stdin, spec.Stdout, spec.Stderr, spec.Memory = theirs[0], theirs[stdout], theirs[stderr], memory
	tree, err := process.Start(spec)
	if p.started(theirs); err != nil {
		p.close()
		return nil, cannotRun(c.Args[0], err)
	}
	return processLink{p, tree}, nil
}

func (p processLink) stop(into *output) error {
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
