package ui

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/terminal/screen"
)

func (a *app) hostCommand() *cobra.Command {
	var game gameFlags
	var watch bool
	cmd := &cobra.Command{
		Use:   "host [flags]",
		Short: "Start a game and play in it",
		Long: `Start a game and play in it. You are the referee: p starts a round. If you
leave, another machine takes over and the game goes on.

` + mapHelp,
		Example: `  maze host --bots 3
  maze host --watch --title "Room 12" --teams 2 --results scores.csv
  maze host --resume`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.startOnScreen(cmd, screen.Host, &game, watch)
		},
	}
	cmd.Flags().BoolVar(&watch, "watch", false, "referee from the projector view, without playing")
	game.addResume(cmd)
	game.addTo(cmd)
	a.addWeb(cmd)
	return cmd
}

func (a *app) joinCommand() *cobra.Command {
	var files resultFiles
	cmd := &cobra.Command{
		Use:   "join [GAME] [flags]",
		Short: "Play in a game",
		Long:  "Play in a game, before or after it has started.\n\n" + gameHelp,
		Example: `  maze join
  maze join "Room 12" --name ann
  maze join 10.0.4.7:6293`,
		Args:              optionalGame,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.joinOnScreen(cmd.Context(), view.Playing, gameIn(args), files)
		},
	}
	files.addTo(cmd)
	a.addWeb(cmd)
	return cmd
}

func (a *app) startOnScreen(cmd *cobra.Command, mode screen.Mode, game *gameFlags, watch bool) error {
	setup, warnings, err := game.load(cmd)
	if err != nil {
		return err
	}
	if game.resume {
		mode = screen.Resume
	}
	role := view.Playing
	if watch {
		role = view.Watching
	}
	err = a.show(cmd.Context(), role, game, screen.Options{Mode: mode, Setup: setup, Warnings: warnings})
	if errors.Is(err, screen.ErrTeach) {
		return a.teach(cmd, setup, game)
	}
	return err
}

func (a *app) joinOnScreen(ctx context.Context, role view.Role, game string, files resultFiles) error {
	setup := session.Setup{Settings: view.DefaultSettings()}
	return a.show(ctx, role, &gameFlags{files: files}, screen.Options{Mode: screen.Join, Game: game, Setup: setup})
}

func (a *app) show(ctx context.Context, role view.Role, game *gameFlags, opts screen.Options) error {
	cfg, warnings := a.personConfig(role)
	opts.Config, opts.Warnings, opts.Recorder = cfg, append(opts.Warnings, warnings...), game.files.newRecorder()
	opts.Recording, opts.Pupil, opts.Language = a.recording, a.name, a.lang.screen()
	beside := a.services(opts.Recorder, nil)
	beside.Class = game.classID
	err := screen.Run(ctx, opts, newEnvironment(beside))
	if errors.Is(err, screen.ErrNoTerminal) {
		err = message.WithHint(message.Errorf("cannot show the game: %w", err),
			`run maze in a terminal window; "maze serve", "maze watch --json" and "maze bot" need none`)
	}
	stderr := newPrinter(a.stderr, a.lang.stderr)
	defer stderr.close()
	return errors.Join(err, closeResults(opts.Recorder, stderr))
}
