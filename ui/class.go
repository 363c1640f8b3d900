package ui

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/ui/words"
)

func (a *app) classCommand() *cobra.Command {
	return group(&cobra.Command{Use: "class COMMAND", Short: "Work with class lists", Example: "  maze class check 7b.csv"},
		a.classListCommand(), a.classCheckCommand(), a.classRemoveCommand())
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
		Args:    oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			list, err := classlist.Load(args[0], classlist.Options{})
			if err != nil {
				return err
			}
			if asJSON {
				warnings := append([]string{}, words.Texts(words.English, list.Warnings)...)
				return printJSON(a.stdout, classCheck{list.Names(), warnings})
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
