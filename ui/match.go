package ui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/contest/tournament"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/session/label"
	"maze/session/view"
)

func (a *app) matchCommand() *cobra.Command {
	flags := matchFlags{header: []string{"rank", "name", "score", "status"}}
	cmd := &cobra.Command{
		Use:   "match [flags] PLAYER...",
		Short: "Play one round between bots, as fast as they answer",
		Long: `Play one round between bots, with no network. The game waits for every answer,
so one seed and the same answers give the same match on any machine.

` + playerHelp,
		Example: `  maze match ann.py bob.js hard
  maze match --seed 7 --record ann.mazerec ann.py "bob=java Bob.java"`,
		Args: somePlayers,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := a.loadMatchFlags(cmd, &flags); err != nil {
				return err
			}
			return a.runMatch(cmd.Context(), &flags, args)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&flags.record, "record", "", "record the match in `FILE`, for \"maze replay\"")
	return cmd
}

func (a *app) runMatch(ctx context.Context, flags *matchFlags, players []string) error {
	defer collectLess()()
	if err := cmp.Or(checkDistinct(flags.record, flags.results), checkRecording(flags.record)); err != nil {
		return err
	}
	field, _, err := a.gather(ctx, flags, players, 1, view.MaxPlayers)
	if err != nil {
		return err
	}
	defer field.Close()
	m := tournament.Match{
		Settings: flags.settings, Seed: flags.seed, Entries: field.Entries, Limits: flags.limits,
		Title: fmt.Sprintf("Match with seed %d", flags.seed),
	}
	var recording *os.File
	if flags.record != "" {
		if recording, err = os.Create(flags.record); err != nil {
			return err
		}
		m.Record = recording
	}

	began := time.Now()
	played, err := m.Play(ctx)
	if recording != nil {
		played.RecordErr = cmp.Or(played.RecordErr, recording.Close())
	}
	if err != nil {
		return err
	}
	a.say("Played %s of game in %.2f s.", view.FormatLength(m.Settings.Round), time.Since(began).Seconds())
	for i, e := range field.Entries {
		a.explainOutcome(e.Name, played.Outcomes[i], flags)
	}
	result := matchResult(m, played)
	err = a.publish(flags, result, a.lang.stdout.T("Seed %d, on %s.", m.Seed, played.Map), matchSheet(result))
	if played.RecordErr != nil {
		err = cmp.Or(err, message.Errorf("the recording %s is cut short: %w", flags.record, played.RecordErr))
	}
	return err
}

func matchResult(m tournament.Match, played tournament.Played) ranking {
	r := ranking{Seed: m.Seed, Exact: true, Map: played.Map}
	for i, s := range played.Standings {
		outcome := played.Outcomes[i]
		r.Exact = r.Exact && !outcome.Inexact
		r.Players = append(r.Players, ranked{Name: m.Entries[i].Name, Score: s.Score, Rank: s.Rank, Status: outcome.Status, Team: label.Team(s.Team)})
	}
	slices.SortFunc(r.Players, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Name, b.Name)) })
	for _, t := range played.Teams {
		r.Teams = append(r.Teams, teamScore{label.Team(t.Team), t.Score})
	}
	return r
}

func matchSheet(r ranking) spreadsheet.Table {
	sheet := spreadsheet.Table{spreadsheet.Texts("rank", "name", "team", "score", "status")}
	for _, p := range r.Players {
		sheet = append(sheet, []spreadsheet.Cell{
			spreadsheet.Int(p.Rank), spreadsheet.Text(p.Name), spreadsheet.Text(p.Team), spreadsheet.Int(p.Score), spreadsheet.Text(p.Status.String()),
		})
	}
	if r.Teams == nil {
		const teamColumn = 2
		for i, row := range sheet {
			sheet[i] = slices.Delete(row, teamColumn, teamColumn+1)
		}
	}
	return sheet
}
