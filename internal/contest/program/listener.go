package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"maze/internal/message"
	"maze/maps"
)

const (
	// maxLine is how much of a line is looked at and shown, in bytes.
	maxLine = 120
	// maxComplaints bounds the different lines that are shown as nonsense.
	maxComplaints = 5
	// A program that prints floodLines within floodTime is flooding. Reading
	// then rests for a moment, which holds the program back too.
	floodLines = 500
	floodTime  = 100 * time.Millisecond
	floodRest  = 10 * time.Millisecond
	// steerGap spaces the commands that reach the game.
	steerGap = 5 * time.Millisecond
)

// A listener turns a program's output into key presses.
type listener struct {
	warn     func(error)
	answered func()      // called with each command
	heard    atomic.Bool // a command has come
	// turns holds two commands, as a runner holds two quick turns. When it is
	// full the older goes, so that a flood never plays out late.
	turns chan maps.Direction

	complaints map[string]bool
	flooded    bool
}

func newListener(warn func(error), answered func()) *listener {
	return &listener{warn: warn, answered: answered, turns: make(chan maps.Direction, 2), complaints: map[string]bool{}}
}

// listen reads output until it ends.
func (l *listener) listen(output io.Reader) {
	reader := bufio.NewReaderSize(output, 4096)
	batchBegan := time.Now()
	for count, continued := 1, false; ; count++ {
		line, err := reader.ReadSlice('\n')
		if !continued {
			l.take(line)
		}
		continued = errors.Is(err, bufio.ErrBufferFull)
		if err != nil && !continued {
			return
		}
		if count%floodLines == 0 {
			if time.Since(batchBegan) < floodTime {
				l.throttle(line)
			}
			batchBegan = time.Now()
		}
	}
}

func (l *listener) take(line []byte) {
	word := trim(line)
	turn, kind := parse(word)
	if kind == textLine {
		l.complain(word)
	}
	if len(word) > 0 && kind.answers() {
		l.heard.Store(true)
		l.answered()
	}
	if kind != keyLine {
		return
	}
	if len(l.turns) == cap(l.turns) {
		select {
		case <-l.turns:
		default:
		}
	}
	l.turns <- turn
}

func (l *listener) complain(line []byte) {
	if len(l.complaints) == maxComplaints {
		return
	}
	shown := quote(line)
	if l.complaints[shown] {
		return
	}
	l.complaints[shown] = true
	err := message.Errorf("the program printed %s, which is not up, down, left, right, stop or pass", shown)
	switch len(l.complaints) {
	case 1:
		err = message.Errorf("%w; print your own notes to standard error", err)
	case maxComplaints:
		err = message.Errorf("%w; no more such lines will be shown", err)
	}
	l.warn(err)
}

func (l *listener) throttle(line []byte) {
	if !l.flooded {
		l.flooded = true
		l.warn(message.Errorf("the program floods its output with lines such as %s; print at most one command for each line that you read", quote(bytes.TrimSpace(line))))
	}
	time.Sleep(floodRest)
}

// quote shows the start of line, with whatever a terminal would obey escaped.
func quote(line []byte) string {
	if len(line) > maxLine {
		return fmt.Sprintf("%q...", line[:maxLine])
	}
	return fmt.Sprintf("%q", line)
}

// steer passes commands on to runner until ctx ends.
func (l *listener) steer(ctx context.Context, runner Runner) {
	for {
		select {
		case <-ctx.Done():
			return
		case turn := <-l.turns:
			runner.Steer(turn)
			time.Sleep(steerGap)
		}
	}
}
