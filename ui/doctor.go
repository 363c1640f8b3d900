package ui

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"maze/internal/message"
	"maze/ui/internal/doctor"
)

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor [GAME]",
		Short: "Say why a game cannot be found or joined",
		Long: `Check this machine's network and terminal and, given a game, the path to it.
Run it on a machine that cannot join, with the address on the host's screen.

GAME is a title, an IP address or a host name, with :PORT where needed.`,
		Example: `  maze doctor
  maze doctor 10.0.4.7`,
		Args:              optionalGame,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			opts := doctor.Options{Interface: a.iface, Game: gameIn(args), Terminal: describeTerminal(), Language: a.lang.stdout}
			healthy, err := doctor.Run(cmd.Context(), a.stdout, opts)
			if err == nil && !healthy {
				return message.WithHint(message.Errorf("something is in the way of playing"), "the report says what to try")
			}
			return err
		},
	}
}

// describeTerminal looks at standard error too, in case the report goes to a file.
func describeTerminal() doctor.Terminal {
	t := doctor.Terminal{
		Term:   os.Getenv("TERM"),
		Locale: cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")),
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if width, height, err := term.GetSize(int(stream.Fd())); err == nil {
			t.Attached, t.Width, t.Height = true, width, height
		}
	}
	return t
}
