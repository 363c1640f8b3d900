// Package feed writes a game as lines of JSON, for scripts and pupils' bots.
package feed

import (
	"context"
	"io"
	"reflect"
	"time"

	"maze/maps"
	"maze/session/view"
)

const (
	// tick is the least time between two lines.
	tick = 30 * time.Millisecond
	// heartbeat is the most. It keeps the promised second on a busy machine too.
	heartbeat = 750 * time.Millisecond
)

// A Source is a seat in a game, such as a *session.Session.
type Source interface {
	View() view.View
	Changed() <-chan struct{}
}

// A Retracter is a writer that can take back a line that nobody has begun to
// read, so that a slow reader finds the newest state and no backlog.
type Retracter interface {
	// Retract takes back the last write and reports true, or else waits until
	// all of it has been read.
	Retract() (bool, error)
}

// Watch writes source's views to w, one Write to a line, until ctx ends or a
// write fails. Nothing queues: after a slow write comes the newest view.
func Watch(ctx context.Context, w io.Writer, source Source) error {
	return (&feed{out: w, encoder: NewEncoder(w), source: source}).run(ctx)
}

// Play is Watch for a seat with a runner. Each line names that runner as "you",
// so none is written while the runner is off the board.
func Play(ctx context.Context, w io.Writer, source Source) error {
	return (&feed{out: w, encoder: NewEncoder(w), source: source, playing: true}).run(ctx)
}

type feed struct {
	out     io.Writer
	encoder *Encoder
	source  Source
	playing bool

	last     state
	priorMap *maps.Map // what the reader has if the last line is taken back
}

func (f *feed) run(ctx context.Context) error {
	overdue := time.NewTimer(0)
	defer overdue.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-f.source.Changed():
			if !f.hasChanged() {
				continue
			}
		case <-overdue.C:
		}
		if err := f.write(); err != nil {
			return err
		}
		overdue.Reset(heartbeat)
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(tick):
		}
	}
}

func (f *feed) hasChanged() bool {
	v := f.source.View()
	return f.isReady(v) && (v.Map != f.encoder.sentMap || !reflect.DeepEqual(stateOf(v), f.last))
}

// isReady reports whether view has all that a reader may count on.
func (f *feed) isReady(v view.View) bool {
	if v.Map == nil {
		return false
	}
	for _, p := range v.Players {
		if p.Seat == v.Self {
			return true
		}
	}
	return !f.playing
}

func (f *feed) write() error {
	if r, ok := f.out.(Retracter); ok {
		retracted, err := r.Retract()
		if err != nil {
			return err
		}
		if retracted {
			f.encoder.sentMap = f.priorMap
		}
	}
	v := f.source.View() // only now, since Retract may have waited
	if !f.isReady(v) {
		return nil
	}
	f.last, f.priorMap = stateOf(v), f.encoder.sentMap
	return f.encoder.Encode(v)
}
