package ui

import (
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"maze/session"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/internal/services"
	"maze/ui/words"
)

// eventGap is the least time between two looks at the game for events.
const eventGap = 100 * time.Millisecond

func (a *app) serveCommand() *cobra.Command {
	var game gameFlags
	cmd := &cobra.Command{
		Use:   "serve [flags]",
		Short: "Start a game with no screen",
		Long: `Start a game with no screen, and print a line for each thing that happens. The
first person to join is the referee. Ctrl-C hands the game to a player.

` + mapHelp,
		Example: `  maze serve --title "Room 12" --results scores.csv
  maze serve --interface lo --start --round 0
  maze serve --resume`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.serve(cmd, &game) },
	}
	game.addResume(cmd)
	game.addTo(cmd)
	a.addWeb(cmd)
	return cmd
}

func (a *app) serve(cmd *cobra.Command, game *gameFlags) error {
	setup, mapWarnings, err := game.load(cmd)
	if err != nil {
		return err
	}
	if err := game.files.check(); err != nil {
		return err
	}
	cfg, nameWarnings := a.personConfig(view.Serving)
	a.warn(append(mapWarnings, nameWarnings...)...)
	enter := func(o services.Options) (*services.Seat, error) {
		if game.resume {
			return o.Resume(cfg)
		}
		return o.Host(cfg, setup)
	}
	return a.runHeadless(cmd.Context(), game.files, enter, func(ctx context.Context, s *session.Session) error {
		logEvents(ctx, a.stdout, a.lang.stdout, s)
		return nil
	})
}

// logEvents prints the event log until ctx ends. The game outlives its reader.
func logEvents(ctx context.Context, w io.Writer, l words.Language, seat *session.Session) {
	var before view.View
	for {
		if v := phrase.Names(l, seat.View()); v.Map != nil {
			for _, line := range events(l, before, v) {
				_, _ = io.WriteString(w, time.Now().Format(time.TimeOnly)+"  "+line+"\n")
			}
			before = v
		}
		time.Sleep(eventGap)
		select {
		case <-ctx.Done():
			return
		case <-seat.Changed():
		}
	}
}
