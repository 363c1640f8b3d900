package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"maze/internal/contest/entry"
	"maze/internal/contest/level"
	"maze/internal/contest/program"
	"maze/internal/contest/script"
	"maze/internal/contest/tournament"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/ui/words"
)

// levelMarks are what levels prints with --json. Their fields may be added to, never changed.
type levelMarks struct {
	Seed      uint64        `json:"seed"`
	Players   []levelPlayer `json:"players"`
	Identical [][]string    `json:"identical,omitempty"`
	Skipped   []skipped     `json:"skipped,omitempty"`
}

type levelPlayer struct {
	Name    string      `json:"name"`
	Levels  []levelMark `json:"levels"`
	File    string      `json:"file,omitempty"`
	Missing bool        `json:"missing,omitempty"`

	results []level.Result
	twins   []string // whose programs are identical to theirs
}

type levelMark struct {
	Level  string `json:"level"`
	Solved bool   `json:"solved"`
	Steps  int    `json:"steps"`
	Best   int    `json:"best"`
	Looked int    `json:"looked,omitempty"`
	Result string `json:"result"`
}

func (a *app) levelsCommand() *cobra.Command {
	flags := matchFlags{header: levelHeader()}
	cmd := &cobra.Command{
		Use:   "levels [flags] [PLAYER...]",
		Short: "List the coding levels, or mark programs on them",
		Long:  "List the coding levels, or play each of them with each program, on fresh mazes.\n\n" + playerHelp,
		Example: `  maze levels ann.py
  maze levels download.zip --class 7b --results marks.csv
  maze levels --class 7b`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && flags.class == "" {
				return a.listLevels(flags.json)
			}
			if err := flags.check(cmd); err != nil {
				return err
			}
			return a.runLevels(cmd.Context(), &flags, args)
		},
	}
	flags.addProgramFlags(cmd)
	flags.addClass(cmd)
	return cmd
}

func (a *app) listLevels(asJSON bool) error {
	type listed struct {
		Level string   `json:"level"`
		Task  string   `json:"task"`
		Hints []string `json:"hints"`
	}
	var all []listed
	var rows [][]string
	for _, l := range level.All {
		all = append(all, listed{l.Name, l.Task.String(), words.Texts(words.English, l.Hints(false))})
		rows = append(rows, []string{l.Name, a.lang.stdout.T(l.Task)})
		for _, hint := range words.Texts(a.lang.stdout, l.Hints(false)) {
			rows = append(rows, []string{"", "- " + hint})
		}
	}
	if asJSON {
		return a.printJSON(map[string][]listed{"levels": all})
	}
	return printTable(a.stdout, rows)
}

func (a *app) runLevels(ctx context.Context, flags *matchFlags, players []string) error {
	defer collectLess()()
	if len(players) == 0 {
		return a.markHandIns(ctx, flags)
	}
	field, class, err := a.gather(ctx, flags, players, 1, tournament.MaxEntries)
	if err != nil {
		return err
	}
	defer field.Close()
	if i := slices.IndexFunc(field.Entries, func(e entry.Entry) bool { return e.Level != 0 }); i >= 0 {
		return usagef("levels are for programs, and %s is a built-in bot", field.Entries[i].Name)
	}
	c := tournament.Config{Seed: flags.seed, Entries: field.Entries, Limits: flags.limits, Jobs: runtime.GOMAXPROCS(0)}
	results, err := c.MarkLevels(ctx, level.All)
	if err != nil {
		return err
	}
	marks := levelMarks{Seed: c.Seed, Identical: field.Identical(), Skipped: skippedOf(field.Skipped)}
	for i, e := range field.Entries {
		player := levelPlayerOf(e, results[i])
		if at := slices.IndexFunc(marks.Identical, func(group []string) bool { return slices.Contains(group, e.Name) }); at >= 0 {
			player.twins = slices.DeleteFunc(slices.Clone(marks.Identical[at]), func(name string) bool { return name == e.Name })
		}
		marks.Players = append(marks.Players, player)
		a.explainFailure(e.Name, results[i], flags)
	}
	marks.Players = inClassOrder(class, marks.Players, func(p levelPlayer) string { return p.Name }, func(name string) levelPlayer {
		return levelPlayer{Name: name, Levels: []levelMark{}, Missing: true}
	})
	return cmp.Or(saveResults(flags.results, levelSheet(marks)), a.printLevelMarks(flags.json, marks))
}

func levelPlayerOf(e entry.Entry, results []level.Result) levelPlayer {
	p := levelPlayer{Name: e.Name, File: e.File, results: results}
	for _, r := range results {
		p.Levels = append(p.Levels, levelMark{r.Level, r.Verdict == level.Solved, r.Steps, r.Best, r.Looked, r.Wording().Error()})
	}
	return p
}

// explainFailure shows a program's first error in full. The table has a line for each.
func (a *app) explainFailure(name string, results []level.Result, flags *matchFlags) {
	i := slices.IndexFunc(results, func(r level.Result) bool { return r.Err != nil })
	if i < 0 {
		return
	}
	lastWords := results[i].Printed
	if thrown, ok := errors.AsType[*script.Error](results[i].Err); ok {
		lastWords += "\n" + thrown.Trace
	}
	trouble := crashOf(a.lang.stderr, results[i].Err, flags)
	if errors.Is(results[i].Err, program.ErrSlow) || errors.Is(results[i].Err, program.ErrStuck) {
		trouble = a.lang.stderr.T(stuck)
	}
	a.say("%s: %s", name+", "+results[i].Level, trouble)
	a.quote(strings.Split(strings.TrimLeft(lastWords, "\n"), "\n"))
}

func (p levelPlayer) solved() (count int) {
	for _, l := range p.Levels {
		if l.Solved {
			count++
		}
	}
	return count
}

func (a *app) printLevelMarks(asJSON bool, marks levelMarks) error {
	if asJSON {
		return a.printJSON(marks)
	}
	l := a.lang.stdout
	var text strings.Builder
	for _, p := range marks.Players {
		if p.Missing {
			fmt.Fprintf(&text, "%s: %s\n\n", p.Name, l.T(missingStatus))
			continue
		}
		text.WriteString(l.T("%s: %d of %d solved", p.Name, p.solved(), len(p.results)) + "\n")
		var rows [][]string
		for _, r := range p.results {
			rows = append(rows, []string{"  " + r.Level, words.Texts(l, []*message.Message{r.Wording()})[0]})
		}
		_ = printTable(&text, rows) // a builder takes everything
		text.WriteString("\n")
	}
	_, err := io.WriteString(a.stdout, text.String()+l.T("Seed %d. Each level was tried on up to %d mazes.", marks.Seed, level.Mazes)+"\n")
	return err
}

func levelHeader() []string {
	header := []string{"name", "solved"}
	for _, l := range level.All {
		header = append(header, l.Name)
	}
	return append(header, "file", "identical to")
}

// levelSheet has a 1 for each level that is solved, and no mark where nothing was handed in.
func levelSheet(marks levelMarks) spreadsheet.Table {
	sheet := spreadsheet.Table{spreadsheet.Texts(levelHeader()...)}
	for _, p := range marks.Players {
		row := make([]spreadsheet.Cell, 2+len(level.All))
		row[0] = spreadsheet.Text(p.Name)
		if !p.Missing {
			row[1] = spreadsheet.Int(p.solved())
		}
		for i, l := range p.Levels {
			if !errors.Is(p.results[i].Err, errNotHandedIn) {
				row[2+i] = spreadsheet.Int(map[bool]int{true: 1}[l.Solved])
			}
		}
		sheet = append(sheet, append(row, spreadsheet.Texts(p.File, strings.Join(p.twins, ", "))...))
	}
	return sheet
}
