package ui

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"maze/discovery"
	"maze/internal/message"
	"maze/internal/store/resume"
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
		a.warn(crashWarnings(o.Store)...)
		o.Class = game.classID
		return o.Host(cfg, setup)
	}
	return a.runHeadless(cmd.Context(), game.files, enter, func(ctx context.Context, s *services.Seat) error {
		if s.Passcode() != a.passcode { // one that was typed stays out of logs
			_, _ = io.WriteString(a.stdout, time.Now().Format(time.TimeOnly)+"  "+a.lang.stdout.T("%s: %s", a.lang.stdout.T("Passcode"), s.Passcode())+"\n")
		}
		logEvents(ctx, a.stdout, a.lang.stdout, s)
		return nil
	})
}

// crashWarnings tells one who starts a new game of another that has crashed.
func crashWarnings(store resume.Store) []error {
	last, slot, err := store.Last()
	slot.Close()
	if err != nil || !last.Crashed() {
		return nil
	}
	return []error{message.Errorf("%q was cut short, and is still saved; --resume carries it on", last.Title)}
}

// logEvents prints the event log until ctx ends. The game outlives its reader.
func logEvents(ctx context.Context, w io.Writer, l words.Language, seat *services.Seat) {
	var before view.View
	var told string
	for {
		v, obstacle := phrase.Names(l, seat.View()), seat.Obstacle()
		if errors.Is(obstacle, discovery.ErrOnlyIPv6) {
			v.Pages = nil // no browser joins at 127.0.0.1
		}
		var lines []string
		if v.Map != nil {
			lines, before = events(l, before, v), v
		}
		if obstacle != nil && obstacle.Error() != told {
			lines, told = append(lines, l.Problem(obstacle)), obstacle.Error()
		}
		for _, line := range lines {
			_, _ = io.WriteString(w, time.Now().Format(time.TimeOnly)+"  "+line+"\n")
		}
		time.Sleep(eventGap)
		select {
		case <-ctx.Done():
			return
		case <-seat.Changed():
		case <-time.After(time.Second): // an obstacle is no change of the game's
		}
	}
}
