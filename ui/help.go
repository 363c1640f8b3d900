package ui

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"maze/internal/message"
	"maze/ui/terminal/canvas"
	"maze/ui/words"
)

const helpWidth = 80

// helpText returns a command's or a flag's own words as a message. A test puts those of
// every command in the catalogue.
func helpText(english string) message.Text {
	return message.Text(strings.Join(strings.Fields(english), " "))
}

// paragraphsOf returns what a command's help says of it.
func paragraphsOf(cmd *cobra.Command) []string {
	return strings.Split(cmp.Or(cmd.Long, cmd.Short), "\n\n")
}

// printHelp stands in for cobra's, which is in English and measures lines in bytes.
func (a *app) printHelp(cmd *cobra.Command, _ []string) {
	_, _ = io.WriteString(a.stdout, help(a.lang.stdout, cmd)) // nobody is left to tell
}

func help(l words.Language, cmd *cobra.Command) string {
	var sections []string
	for _, paragraph := range paragraphsOf(cmd) {
		if l != words.English {
			paragraph = strings.Join(canvas.Wrap(l.T(helpText(paragraph)), helpWidth), "\n")
		}
		sections = append(sections, strings.TrimSpace(paragraph)+"\n")
	}
	add := func(heading message.Text, lines string) {
		if lines != "" {
			sections = append(sections, l.T(heading)+"\n"+strings.TrimSuffix(lines, "\n")+"\n")
		}
	}
	usage := "  " + cmd.UseLine() + "\n"
	if cmd.HasAvailableSubCommands() {
		usage += "  " + cmd.CommandPath() + " [command]\n"
	}
	add("Usage:", usage)
	add("Examples:", cmd.Example)
	add("Available Commands:", commandList(l, cmd))
	add("Flags:", flagList(l, cmd.LocalFlags()))
	add("Global Flags:", flagList(l, cmd.InheritedFlags()))
	if cmd.HasAvailableSubCommands() {
		more := l.T(`Use "%s [command] --help" for more information about a command.`, cmd.CommandPath())
		sections = append(sections, strings.Join(canvas.Wrap(more, helpWidth), "\n")+"\n")
	}
	return strings.Join(sections, "\n")
}

func commandList(l words.Language, cmd *cobra.Command) string {
	var rows [][2]string
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() || child.Name() == "help" {
			rows = append(rows, [2]string{"  " + child.Name(), l.T(helpText(child.Short))})
		}
	}
	return describe(rows)
}

func flagList(l words.Language, flags *pflag.FlagSet) string {
	var rows [][2]string
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "      --" + flag.Name
		if flag.Shorthand != "" {
			name = "  -" + flag.Shorthand + ", --" + flag.Name
		}
		value, usage := flagUsage(l, *flag)
		rows = append(rows, [2]string{strings.TrimRight(name+" "+value, " "), usage})
	})
	return describe(rows)
}

// flagUsage returns the word for a flag's value, and what the flag does.
func flagUsage(l words.Language, flag pflag.Flag) (value, usage string) {
	flag.Usage = l.T(helpText(flag.Usage))
	value, usage = pflag.UnquoteUsage(&flag)
	for _, all := range flag.Annotations[wordsAnnotation] {
		usage += ": " + all
	}
	if d := flag.DefValue; d != "" && d != "0" && d != "false" {
		usage = l.T("%s (default %s)", usage, d)
	}
	return value, usage
}

// describe sets each description beside its term.
func describe(rows [][2]string) string {
	indent := 0
	for _, row := range rows {
		indent = max(indent, canvas.Width(row[0])+3)
	}
	var all strings.Builder
	for _, row := range rows {
		all.WriteString(canvas.Pad(row[0], indent) + strings.Join(canvas.Wrap(row[1], helpWidth-indent), "\n"+strings.Repeat(" ", indent)) + "\n")
	}
	return all.String()
}

// wordFlagError gives pflag's usual errors words that can be translated.
func wordFlagError(_ *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok && e.GetSpecifiedShortnames() == "" {
		return message.Errorf("unknown flag: --%s", e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return message.Errorf("flag needs an argument: --%s", e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return message.Errorf("invalid argument %q for %q flag: %w", e.GetValue(), "--"+e.GetFlag().Name, e.Unwrap())
	}
	return err
}
