package ui

import (
	"context"
	"errors"
	"time"

	"maze/session"
	"maze/ui/internal/services"
)

// runHeadless takes a seat by enter, keeps it with no screen until ctx, the session or
// report ends, and then leaves. Meanwhile it saves finished rounds to files, if any.
// Report runs apart, so that a reader who stalls it holds up nothing else.
func (a *app) runHeadless(
	ctx context.Context, files resultFiles,
	enter func(services.Options) (*services.Seat, error), report func(context.Context, *services.Seat) error,
) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	stderr := newPrinter(a.stderr, a.lang.stderr)
	defer stderr.close()
	recorder := files.newRecorder()
	seat, err := enter(a.services(recorder, stderr.warn))
	if err != nil {
		return errors.Join(err, closeResults(recorder, stderr))
	}

	a.followHeadless(ctx, seat.Session, stderr)
	reported := make(chan error, 1)
	go func() {
		reported <- report(ctx, seat)
		stop()
	}()
	watchSaving(ctx, seat, recorder, stderr)
	stop()
	seat.Close() // first, since the others are waiting for the hand-over

	if err := errors.Join(failureOf(seat.Session), closeResults(recorder, stderr)); err != nil {
		return err
	}
	select {
	case err := <-reported:
		return err
	case <-time.After(outputWait):
		return nil // nothing can interrupt a write to standard output
	}
}

// failureOf returns why a session has ended, unless that is the end of its lesson.
func failureOf(s *session.Session) error {
	if errors.Is(s.Err(), session.ErrEnded) {
		return nil
	}
	return s.Err()
}
