package ui

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"maze/internal/gradebook"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/internal/questions"
	"maze/internal/questions/setfile"
	"maze/ui/words"
)

func (a *app) questionsCommand() *cobra.Command {
	return group(&cobra.Command{
		Use: "questions COMMAND", Short: "Work with sets of questions", Example: "  maze questions list\n  maze questions check capitals.csv",
	}, a.questionsListCommand(), a.questionsCheckCommand())
}

func (a *app) questionsListCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "Print the sets of questions",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			l := a.lang.stdout
			var rows [][]string // no heading, so that every line begins with a name
			sets, err := keeper.Sets(gradebook.Default())
			for _, set := range sets {
				about := l.Error(set.Title)
				if set.ID != 0 {
					about = l.T("Your questions")
				}
				rows = append(rows, []string{set.Name, countQuestions(l, set.Size), about})
			}
			return errors.Join(printTable(a.stdout, rows), err)
		},
	}
}

// setNames offers the sets, and files where none of those fits.
func setNames(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	sets, _ := keeper.Sets(gradebook.Default()) // the command itself will say what is wrong
	for _, set := range sets {
		names = append(names, set.Name)
	}
	return names, cobra.ShellCompDirectiveDefault
}

func countQuestions(l words.Language, n int) string {
	return l.N(n, "%d question", "%d questions", n)
}

func (a *app) questionsCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check FILE [flags]",
		Short:   "Say how a file of questions is read, and what is skipped",
		Example: "  maze questions check capitals.csv",
		Args:    oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			reading, err := setfile.Load(args[0])
			if err != nil && !errors.Is(err, questions.ErrEmpty) {
				return err
			}
			a.warn(message.Errors(reading.Warnings)...)
			var printErr error
			if asJSON {
				printErr = printJSON(a.stdout, questionsCheckOf(reading))
			} else {
				printErr = printQuestions(a.stdout, a.lang.stdout, reading.Set)
				a.warn(message.Errors(reading.Skipped)...)
			}
			if err != nil {
				return err
			}
			return printErr
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the questions and the skipped lines as JSON")
	return cmd
}

// printQuestions prints a set as a teacher would type it, and then its size.
func printQuestions(w io.Writer, l words.Language, set questions.Set) error {
	_, err := fmt.Fprintln(w, strings.TrimSpace(setfile.Text(set)+"\n"+countQuestions(l, len(set.Questions))))
	return err
}

// A questionsCheck is what "questions check --json" prints. None of its lists is null.
type questionsCheck struct {
	Questions []questions.Question `json:"questions"`
	Skipped   []skippedLine        `json:"skipped"`
}

type skippedLine struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func questionsCheckOf(reading setfile.Reading) questionsCheck {
	check := questionsCheck{[]questions.Question{}, []skippedLine{}}
	for _, q := range reading.Set.Questions {
		q.Wrong = append([]string{}, q.Wrong...)
		check.Questions = append(check.Questions, q)
	}
	for _, skip := range reading.Skipped {
		check.Skipped = append(check.Skipped, skippedLine{skip.Line, skip.Reason.Error()})
	}
	return check
}
