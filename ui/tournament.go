package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/contest/tournament"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/session/replay"
	"maze/ui/words"
)

const defaultGames = 20

var tournamentHeader = []string{"rank", "name", "rating", "low", "high", "games", "wins", "score", "status"}

// tournamentFlags are a tournament's.
type tournamentFlags struct {
	matchFlags
	games, jobs int
	report      string
}

func (a *app) tournamentCommand() *cobra.Command {
	flags := tournamentFlags{matchFlags: matchFlags{header: tournamentHeader}}
	cmd := &cobra.Command{
		Use:   "tournament [flags] PLAYER...",
		Short: "Rank bots over many matches",
		Long: `Rank bots over many matches, in which everyone gets the same mazes and starts in
turn. Ctrl-C ends it early, with the results so far.

` + playerHelp,
		Example: `  maze tournament class easy normal hard --results marks.csv --report all.html
  maze tournament --games 100 old.py new.py`,
		Args: flags.playersOrClass,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case flags.games < 1 || flags.games > tournament.MaxGames:
				return usagef("--games is from 1 to %d, not %d", tournament.MaxGames, flags.games)
			case cmd.Flags().Changed("jobs") && flags.jobs < 1 || flags.jobs > tournament.MaxJobs:
				return usagef("--jobs is from 1 to %d, not %d", tournament.MaxJobs, flags.jobs)
			}
			if err := a.loadMatchFlags(cmd, &flags.matchFlags); err != nil {
				return err
			}
			return a.runTournament(cmd.Context(), &flags, args)
		},
	}
	flags.addTo(cmd)
	flags.addClass(cmd)
	cmd.Flags().IntVar(&flags.games, "games", defaultGames, "give each player `N` matches")
	cmd.Flags().IntVar(&flags.jobs, "jobs", 0, "play `N` matches at once (default: one for each core)")
	cmd.Flags().StringVar(&flags.record, "record", "", "record every match in `FOLDER`, for \"maze replay\"")
	cmd.Flags().StringVar(&flags.report, "report", "", "save a page with a chart and matches to watch as `FILE` (default: "+reportName+" in --record's folder)")
	return cmd
}

func (a *app) runTournament(ctx context.Context, flags *tournamentFlags, players []string) error {
	defer collectLess()()
	field, class, err := a.gather(ctx, &flags.matchFlags, players, 2, tournament.MaxEntries)
	if err != nil {
		return err
	}
	defer field.Close()
	if err := flags.prepare(); err != nil {
		return err
	}
	c := tournament.Config{
		Settings: flags.settings, Seed: flags.seed, Entries: field.Entries, Limits: flags.limits,
		Games: flags.games, Jobs: cmp.Or(flags.jobs, runtime.GOMAXPROCS(0)), Record: flags.report != "",
	}
	a.say("%d players have %d matches each, with seed %d.", len(c.Entries), c.Games, c.Seed)
	told := map[string]program.Status{}
	if err := c.Try(ctx, func(e entry.Entry, o program.Outcome) {
		if troubleOf(words.English, o, &flags.matchFlags) != "" {
			told[e.Name] = o.Status
			a.explainOutcome(e.Name, o, &flags.matchFlags)
		}
	}); err != nil {
		return err
	}

	var unrecorded error
	progress := newProgress(a.stderr, a.lang.stderr)
	c.Finished = func(g tournament.Game) {
		progress.advance(g.Of)
		if flags.record != "" {
			unrecorded = cmp.Or(unrecorded, saveRecording(flags.record, g))
		}
	}
	table, err := c.Run(ctx)
	if progress.end(); err != nil || table.Played == 0 {
		return cmp.Or(err, ctx.Err())
	}
	for _, row := range table.Rows {
		if status, known := told[row.Name]; !known || status != row.Outcome.Status {
			a.explainOutcome(row.Name, row.Outcome, &flags.matchFlags)
		}
	}
	var unreported error
	if flags.report == "" {
		a.say("For a chart, and matches to watch, add --report %s.", reportName)
	} else if unreported = saveReport(a.lang.files, flags, table, field.Skipped); unreported == nil {
		a.say("Saved %s. Open it in a browser.", flags.report)
	}
	r := tournamentResult(c.Seed, table, field)
	r.Players = inClassOrder(class, r.Players, func(p ranked) string { return p.Name }, func(name string) ranked {
		return ranked{Name: name, Status: program.Missing, rated: &rated{}}
	})
	caption := a.lang.stdout.T("Seed %d, %d of %d matches. LOW to HIGH is the rating's 95%% interval.", c.Seed, table.Played, table.Planned)
	return errors.Join(unrecorded, unreported, a.publish(&flags.matchFlags, r, caption, tournamentSheet(r)))
}

// prepare makes the folder of recordings, and checks that no file of another kind would be replaced.
func (f *tournamentFlags) prepare() error {
	if f.record != "" {
		if err := os.MkdirAll(f.record, 0o777); err != nil {
			return message.WithHint(err, "give --record a folder that you can write to")
		}
		f.report = cmp.Or(f.report, filepath.Join(f.record, reportName))
		items, _ := os.ReadDir(f.record) // if it cannot be listed, it holds nothing of ours
		for _, item := range items {
			if ours, _ := filepath.Match("match-[0-9]*"+replay.Extension, item.Name()); !ours {
				continue
			}
			if err := checkRecording(filepath.Join(f.record, item.Name())); err != nil {
				return err
			}
		}
	}
	return cmp.Or(checkDistinct(f.report, f.results), checkReport(f.report))
}

func saveRecording(folder string, g tournament.Game) error {
	path := filepath.Join(folder, fmt.Sprintf("match-%0*d%s", len(strconv.Itoa(g.Of)), g.Number, replay.Extension))
	if err := cmp.Or(os.WriteFile(path, g.Recording, 0o666), g.RecordErr); err != nil {
		return message.Errorf("match %d is not wholly recorded: %w", g.Number, err)
	}
	return nil
}

func tournamentResult(seed uint64, table tournament.Table, field *entry.Field) ranking {
	r := ranking{Seed: seed, Matches: table.Played, Interrupted: table.Interrupted(), Exact: table.Exact() && !table.Interrupted()}
	for _, row := range table.Rows {
		r.Players = append(r.Players, ranked{
			Name: row.Name, Score: row.Score, Rank: row.Rank, Status: row.Outcome.Status, File: row.File,
			rated: &rated{Games: row.Games, Wins: row.Wins, Rating: row.Value, Low: row.Low, High: row.High},
		})
	}
	r.Skipped, r.Identical = skippedOf(field.Skipped), field.Identical()
	return r
}

func tournamentSheet(r ranking) spreadsheet.Table {
	sheet := spreadsheet.Table{spreadsheet.Texts(tournamentHeader...)}
	for _, p := range r.Players {
		row := []spreadsheet.Cell{spreadsheet.Int(p.Rank), spreadsheet.Text(p.Name)}
		for _, n := range []int{p.Rating, p.Low, p.High, p.Games, p.Wins, p.Score} {
			row = append(row, spreadsheet.Int(n))
		}
		if p.Status == program.Missing { // so that no 0 is taken for a mark
			clear(row)
			row[1] = spreadsheet.Text(p.Name)
		}
		sheet = append(sheet, append(row, spreadsheet.Text(p.Status.String())))
	}
	return sheet
}
