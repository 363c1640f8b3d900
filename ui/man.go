package ui

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"maze/ui/words"
)

// manCommand prints the help of every command as one manual page, for
// packaging. Cobra's own generator makes a page for each command, and would
// link a Markdown and a YAML library into the game.
func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Short:  "Print the manual page",
		Hidden: true,
		Args:   noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(a.stdout, manual(cmd.Root()))
			return err
		},
	}
}

const manualEnd = `.SH EXIT STATUS
0 for success, 1 for a failure and 2 for a wrong call.
.SH FILES
.TP
.I ~/.config/maze/
The gradebook, saved games, the remembered name and language, and the keys that get a player their seat back.
.TP
.I /usr/share/doc/maze/docs/
The guides to playing, teaching, maps and bots.
`

func manual(root *cobra.Command) string {
	page := fmt.Sprintf(".TH MAZE 6\n.SH NAME\nmaze \\- %s\n.SH SYNOPSIS\n.B maze\n[COMMAND] [flags]\n.SH DESCRIPTION\n%s\n",
		strings.ToLower(root.Short), roff(root.Long))
	page += ".SH OPTIONS\nEvery command takes these.\n" + manualFlags(root.PersistentFlags()) + ".SH COMMANDS\n"
	walk(root, func(cmd *cobra.Command) {
		if !cmd.HasParent() || cmd.Hidden || cmd.Parent().Hidden {
			return
		}
		page += ".SS " + roff(cmd.UseLine()) + "\n" + roff(cmp.Or(cmd.Long, cmd.Short+".")) + "\n" + manualFlags(cmd.LocalFlags())
		if cmd.Example != "" {
			page += ".PP\n.EX\n" + roff(cmd.Example) + "\n.EE\n"
		}
	})
	return page + manualEnd
}

func manualFlags(flags *pflag.FlagSet) string {
	var list strings.Builder
	flags.VisitAll(func(flag *pflag.Flag) {
		value, usage := flagUsage(words.English, *flag)
		fmt.Fprintf(&list, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), value, roff(usage))
	})
	return list.String()
}

var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, `"`, `\(dq`, "'", `\(aq`, "\n\n", "\n.PP\n", "\n.", "\n\\&.").Replace
