package ui

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/ui/words"
)

func (a *app) classCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:                        "class COMMAND",
		Short:                      "Work with class lists",
		Example:                    "  maze class check 7b.csv",
		Args:                       noSubcommand,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return message.WithHint(usagef("%q needs a COMMAND", cmd.CommandPath()), "run %q", cmd.CommandPath()+" --help")
		},
	}
	cmd.AddCommand(a.classListCommand(), a.classCheckCommand(), a.classRemoveCommand())
	return cmd
}

// A classCheck is what "class check --json" prints.
type classCheck struct {
	Pupils   []string `json:"pupils"`
	Warnings []string `json:"warnings"`
}

func (a *app) classCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check FILE [flags]",
		Short:   "Say how a class list is read, or why it cannot be",
		Example: "  maze class check 7b.csv",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("%q takes one FILE, not %d", cmd.CommandPath(), len(args))
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			list, err := classlist.Load(args[0], classlist.Options{})
			if err != nil {
				return err
			}
			if asJSON {
				warnings := append([]string{}, words.Texts(words.English, list.Warnings)...)
				return json.NewEncoder(a.stdout).Encode(classCheck{list.Names(), warnings})
			}
			a.warn(message.Errors(list.Warnings)...)
			return printPupils(a.stdout, list.Pupils)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the names and warnings as JSON")
	return cmd
}

// printPupils gives each a line, with the register's id if there is one.
func printPupils(w io.Writer, pupils []classlist.Pupil) error {
	var rows [][]string
	for _, p := range pupils {
		rows = append(rows, []string{p.Name, p.ID})
	}
	if !slices.ContainsFunc(pupils, func(p classlist.Pupil) bool { return p.ID != "" }) {
		for i := range rows {
			rows[i] = rows[i][:1]
		}
	}
	return printTable(w, rows)
}
