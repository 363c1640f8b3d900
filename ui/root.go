package ui

import (
	"strings"

	"github.com/spf13/cobra"

	"maze/internal/find"
	"maze/internal/message"
	"maze/ui/terminal/screen"
)

const gameHelp = `GAME is a title, an IP address or a host name, with :PORT where needed. Left
out, it means the one game on this network.`

const mapHelp = `MAP is a built-in name (see "maze map list"), "random", a text file, or a
folder whose mazes are played in turn.`

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	var game gameFlags
	root := &cobra.Command{
		Use:   "maze",
		Short: "Chase a pigeon through a maze, with everyone on your network",
		Long: `Chase a pigeon through a maze, with everyone on your network.

With no command, maze lists the games on this network. Enter joins one, or
starts one if there is none. In a game, w a s d or the arrows run, space stands
still, p starts and pauses, ? helps and x leaves.`,
		Example: `  maze
  maze host --watch --title "Room 12" --teams 2 --results scores.csv
  maze join 10.0.4.7`,
		Args:              noSubcommand,
		PersistentPreRunE: a.begin,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.startOnScreen(cmd, screen.List, &game, false)
		},
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetOut(a.stdout) // first, since the completion command keeps what it finds
	root.SetErr(a.stderr)
	game.addTo(root)
	a.withRecord(root)
	root.Flags().VisitAll(hide) // they preset a game started from the list, but belong under "host"
	a.addWeb(root)

	flags := root.PersistentFlags()
	flags.StringVar(&a.name, "name", "", "play as `NAME` (default: remembered, or your account's)")
	flags.StringVar(&a.iface, "interface", "", "use only the network interface `NAME`; lo keeps every packet on this machine")
	flags.StringVar(&a.passcode, "passcode", "", "the `WORD` that a game asks of those who join")
	flags.StringVar(&a.logPath, "log", "", "add a log of what happens to `FILE`")
	flags.String("lang", "", "speak the language `CODE`, such as pl (default: remembered, or your system's)") // see chooseLanguages
	flags.BoolP("help", "h", false, "show this help")
	flags.Bool("version", false, "show the version")
	complete(root, "interface", interfaceNames)
	complete(root, "lang", languageCodes)

	root.AddCommand(a.withRecord(a.teachCommand()))
	root.AddCommand(a.withRecord(a.hostCommand()), a.withRecord(a.serveCommand()), a.withRecord(a.joinCommand()), a.withRecord(a.watchCommand()))
	root.AddCommand(a.botCommand(),
		a.matchCommand(), a.tournamentCommand(), a.levelsCommand(), a.starterCommand(),
		a.replayCommand(), a.listCommand(), a.mapCommand(), a.classCommand(), a.questionsCommand(), a.marksCommand(), a.doctorCommand(), a.manCommand())
	root.SetHelpCommand(helpCommand())
	addCompletionCommand(root)
	root.SetVersionTemplate("maze {{.Version}}\n")
	root.SetHelpFunc(a.printHelp)
	root.SetFlagErrorFunc(wordFlagError)
	walk(root, func(cmd *cobra.Command) {
		cmd.Version = describeBuild()
		cmd.DisableFlagsInUseLine = cmd.HasParent()
		cmd.Flags().SortFlags = false
	})
	return root
}

// helpCommand differs from cobra's own in that an unknown topic is a wrong call.
func helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Explain a command",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, _ := cmd.Root().Find(args) // what it cannot place is in rest
			if err := noSubcommand(topic, rest); err != nil {
				return err
			}
			return topic.Help()
		},
	}
}

// addCompletionCommand adds cobra's own, except that an unknown shell is a wrong
// call. It would otherwise print help where a script was expected.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, _ := root.Find([]string{"completion"})
	cmd.Args, cmd.SuggestionsMinimumDistance = noSubcommand, root.SuggestionsMinimumDistance
	cmd.RunE = func(*cobra.Command, []string) error {
		return usagef(`"maze completion" needs one of bash, zsh, fish and powershell`)
	}
}

func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		walk(child, visit)
	}
}

// noSubcommand refuses a word that stands where a command should.
func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	err := usagef("%q is not a command of %q", args[0], cmd.CommandPath())
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return message.WithHint(err, "did you mean %q?", cmd.CommandPath()+" "+near[0])
	}
	return message.WithHint(err, "run %q", cmd.CommandPath()+" --help")
}

// group makes cmd one that only holds others.
func group(cmd *cobra.Command, children ...*cobra.Command) *cobra.Command {
	cmd.Args, cmd.SuggestionsMinimumDistance = noSubcommand, 2
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return usagef("%q needs a COMMAND", cmd.CommandPath()) }
	cmd.AddCommand(children...)
	return cmd
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usagef("%q takes one FILE, not %d", cmd.CommandPath(), len(args))
	}
	return nil
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usagef("%q takes only flags, not %q", cmd.CommandPath(), args[0])
	}
	return nil
}

func optionalGame(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return message.WithHint(usagef("%q takes one GAME, not %d", cmd.CommandPath(), len(args)),
			"put a title with spaces in quotes: %s %q", cmd.CommandPath(), strings.Join(args, " "))
	}
	return find.Check(gameIn(args))
}

// gameIn returns the GAME that optionalGame accepted, or "".
func gameIn(args []string) string { return strings.Join(args, "") }
