package ui

import (
	"context"

	"github.com/spf13/cobra"

	"maze/session/feed"
	"maze/session/view"
	"maze/ui/internal/services"
)

func (a *app) watchCommand() *cobra.Command {
	var asJSON bool
	var files resultFiles
	cmd := &cobra.Command{
		Use:   "watch [GAME] [flags]",
		Short: "Show a game on the projector, or feed it to a script",
		Long: `Show a game without playing: the whole maze, the scores and where to join.
With --json, print a line when something changes, and at least one a second.

` + gameHelp,
		Example: `  maze watch "Room 12"
  maze watch --json | jq -c .players`,
		Args:              optionalGame,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if asJSON {
				return a.watchAsJSON(cmd.Context(), gameIn(args), files)
			}
			return a.joinOnScreen(cmd.Context(), view.Watching, gameIn(args), files)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print lines of JSON; needs no terminal")
	files.addTo(cmd)
	a.addWeb(cmd)
	return cmd
}

func (a *app) watchAsJSON(ctx context.Context, game string, files resultFiles) error {
	if err := files.check(); err != nil {
		return err
	}
	address, err := a.locate(ctx, game)
	if err != nil {
		return err
	}
	enter := func(o services.Options) (*services.Seat, error) {
		return o.Join(ctx, a.config(view.Serving, "watcher"), address)
	}
	return a.runHeadless(ctx, files, enter, func(ctx context.Context, s *services.Seat) error { return feed.Watch(ctx, a.stdout, s.Session) })
}
