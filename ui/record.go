package ui

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/internal/store/capture"
	"maze/session"
)

// withRecord gives a command that takes a seat the flag --record. While it runs,
// a.recording is ready to follow that seat.
func (a *app) withRecord(cmd *cobra.Command) *cobra.Command {
	path := cmd.Flags().String("record", "", `record the game in `+"`FILE`"+`, for "maze replay"`)
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if a.recording, err = capture.Start(*path); err != nil {
			return message.WithHint(err, "give --record a file in a folder that you can write to")
		}
		if a.recording != nil && a.recording.Path != *path {
			a.warn(message.Errorf("%s is there already, so this recording is %s", *path, a.recording.Path))
		}
		return errors.Join(run(cmd, args), a.recording.Close())
	}
	return cmd
}

// followHeadless records a seat with no screen, and warns if that fails before ctx ends.
func (a *app) followHeadless(ctx context.Context, seat *session.Session, stderr *printer) {
	a.recording.Follow(seat)
	go func() {
		select {
		case err := <-a.recording.Failed():
			stderr.warn(err)
		case <-ctx.Done():
		}
	}()
}
