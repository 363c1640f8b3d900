package ui

import (
	"context"
	"errors"
	"time"

	"maze/session"
)

// runHeadless keeps a seat with no screen until ctx, the session or report ends, and
// then leaves. Meanwhile it saves finished rounds to files, if any.
// Report runs apart, so that a reader who stalls it holds up nothing else.
func (a *app) runHeadless(ctx context.Context, seat *session.Session, files resultFiles, report func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	stderr := newPrinter(a.stderr)
	defer stderr.close()

	a.followHeadless(ctx, seat, stderr)
	reported := make(chan error, 1)
	go func() {
		reported <- report(ctx)
		stop()
	}()
	recorder := files.newRecorder()
	if files != (resultFiles{}) {
		record(ctx, seat, recorder, stderr)
	}
	select {
	case <-ctx.Done():
	case <-seat.Done():
	}
	stop()
	recorder.Record(seat.View())
	seat.Close() // first, since the others are waiting for the hand-over

	if err := errors.Join(seat.Err(), closeResults(recorder, stderr)); err != nil {
		return err
	}
	select {
	case err := <-reported:
		return err
	case <-time.After(outputWait):
		return nil // nothing can interrupt a write to standard output
	}
}
