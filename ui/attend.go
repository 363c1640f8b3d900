package ui

import (
	"context"
	"errors"
	"time"

	"maze/session"
	"maze/ui/internal/results"
)

const (
	// resultsGap is how often the results are looked at for a finished round.
	resultsGap = 100 * time.Millisecond
	// outputWait is how long a reader that has stalled may delay the exit.
	outputWait = 200 * time.Millisecond
)

func checkResults(path string) error {
	if path == "" {
		return nil
	}
	return results.Check(path)
}

// attend keeps a seat with no screen until ctx, the session or report ends, and
// then leaves. Meanwhile it adds finished rounds to the file at path, if any.
// Report runs apart, so that a reader who stalls it holds up nothing else.
func (a *app) attend(ctx context.Context, seat *session.Session, path string, report func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	notes := newPrinter(a.stderr)
	defer notes.close()

	reported := make(chan error, 1)
	go func() {
		reported <- report(ctx)
		stop()
	}()
	scorer := scorer{recorder: results.New(path), notes: notes}
	if path != "" {
		scorer.follow(ctx, seat)
	}
	select {
	case <-ctx.Done():
	case <-seat.Done():
	}
	stop()
	last := seat.View()
	seat.Close() // first, since the others are waiting for the hand-over

	if err := errors.Join(seat.Err(), scorer.finish(last)); err != nil {
		return err
	}
	select {
	case err := <-reported:
		return err
	case <-time.After(outputWait):
		return nil // nothing can interrupt a write to standard output
	}
}

// A scorer keeps the results file where nobody is there to be asked about it.
type scorer struct {
	recorder *results.Recorder
	notes    *printer
}

func (s scorer) follow(ctx context.Context, seat *session.Session) {
	ticker := time.NewTicker(resultsGap)
	defer ticker.Stop()
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-seat.Done():
			return
		case <-ticker.C:
		}
		err := s.recorder.Record(seat.View())
		if err != nil && !failing {
			s.notes.print(warning(err.Error() + "; maze keeps trying, and saves them elsewhere if it ends first"))
		} else if err == nil && failing {
			s.notes.print("The results are saved after all.\n")
		}
		failing = err != nil
	}
}

// finish saves what is left, in another place if it must.
func (s scorer) finish(last session.View) error {
	_ = s.recorder.Record(last) // Flush tries again, and says why not
	err := s.recorder.Flush()
	if err == nil {
		return nil
	}
	elsewhere := results.Suggest(s.recorder.Path())
	if elsewhere == "" || s.recorder.SaveTo(elsewhere) != nil {
		return err
	}
	s.notes.print(warning(err.Error() + "; they are in " + elsewhere + " instead"))
	return nil
}
