package ui

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/session/replay"
	"maze/ui/terminal"
	"maze/ui/terminal/playback"
)

func (a *app) replayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "replay FILE [flags]",
		Short: "Watch a recording, or print it as the feed",
		Long: `Watch what --record kept of a match or a game. Space pauses, left and right go
one step, + and - change the speed, b and f jump 10 s, and 0 to 9 jump to that
tenth. Up and down choose the program whose answers are shown, o shows what it
printed at full size, and x leaves.`,
		Example: `  maze match ann.py hard --record ann.mazerec
  maze replay ann.mazerec
  maze replay ann.mazerec --json | jq -c .answers`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			return explainReplay(args[0], a.replay(cmd.Context(), args[0], asJSON))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each frame; needs no terminal")
	return cmd
}

func (a *app) replay(ctx context.Context, path string, asJSON bool) error {
	recording, err := replay.Open(path)
	if err != nil {
		return err
	}
	if asJSON {
		if !recording.Complete() {
			a.warn(message.Errorf("%s is cut short, and plays for %v", path, recording.Duration().Round(time.Second/10)))
		}
		return playback.Print(ctx, recording, a.stdout)
	}
	screen, err := terminal.Open()
	if err != nil {
		return err
	}
	defer screen.Close()
	return playback.Watch(ctx, recording, screen, a.lang.screen())
}

// explainReplay names the file in err, and adds the way out.
func explainReplay(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == path {
		err = failed.Err
	}
	err = message.Errorf("cannot play %s: %w", path, err)
	if errors.Is(err, terminal.ErrNone) {
		return message.WithHint(err, `run maze in a terminal window; "maze replay --json" needs none`)
	}
	return err
}
