package ui

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"maze/internal/gradebook"
	"maze/internal/message"
)

func (a *app) classListCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "Print the classes that are kept",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			book, l := gradebook.Default(), a.lang.stdout
			classes, err := book.Classes()
			if err != nil {
				return err
			}
			if len(classes) == 0 {
				_, err := io.WriteString(a.stderr, a.lang.stderr.T("No classes yet.")+"\n")
				return err
			}
			activities, err := book.Activities()
			if err != nil {
				return err
			}
			var rows [][]string // no heading, so that every line begins with a name
			for _, class := range classes {
				pupils, lessons := len(class.Listed()), activities[class.ID].Lessons
				rows = append(rows, []string{class.Name, l.N(pupils, "%d pupil", "%d pupils", pupils), l.N(lessons, "%d lesson", "%d lessons", lessons)})
			}
			return printTable(a.stdout, rows)
		},
	}
}

func (a *app) classRemoveCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME",
		Short:             "Delete a class and its marks for good",
		Args:              oneClass,
		ValidArgsFunction: classNames,
		RunE: func(_ *cobra.Command, args []string) error {
			book := gradebook.Default()
			class, err := classNamed(book, args[0])
			if err != nil {
				return err
			}
			return book.DeleteClass(class.ID)
		},
	}
}

func classNamed(book *gradebook.Book, name string) (gradebook.Class, error) {
	class, err := book.ClassNamed(name)
	if errors.Is(err, gradebook.ErrNotFound) {
		err = message.WithHint(err, "run %q", "maze class list")
	}
	return class, err
}

func oneClass(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usagef("%q takes one class, not %d", cmd.CommandPath(), len(args))
	}
	return nil
}

func optionalClass(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return oneClass(cmd, args)
}

func classNames(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		classes, _ := gradebook.Default().Classes() // the command itself will say what is wrong
		for _, class := range classes {
			names = append(names, class.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
