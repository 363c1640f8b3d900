package ui

import (
	"bytes"

	"maze/internal/contest/entry"
	"maze/internal/contest/tournament"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/ui/web/report"
	"maze/ui/words"
)

// reportName is the report's file in a folder of recordings, unless --report names another.
const reportName = "report.html"

func saveReport(l words.Language, flags *tournamentFlags, table tournament.Table, skips []entry.Skip) error {
	t := report.Tournament{
		Language: l, Seed: flags.seed, Exact: table.Exact(), Interrupted: table.Interrupted(), Settings: flags.settings, Matches: table.Played,
	}
	for _, s := range skips {
		t.Skipped = append(t.Skipped, report.Skip{Path: s.Path, Reason: skipReason(l, s)})
	}
	for _, row := range table.Rows {
		p := report.Player{
			Name: row.Name, Builtin: row.Level != 0, Status: l.T(statuses[row.Outcome.Status]), Trouble: troubleOf(l, row.Outcome, &flags.matchFlags),
			Rank: row.Rank, Games: row.Games, Score: row.Score, Wins: row.Wins, Rating: row.Value, Low: row.Low, High: row.High,
			Best: (*report.Match)(row.Best), Worst: (*report.Match)(row.Worst),
		}
		if p.Trouble != "" {
			p.Errors, p.Troubled = row.Outcome.Errors, row.Troubled
		}
		t.Players = append(t.Players, p)
	}
	var page bytes.Buffer
	err := report.Write(&page, t)
	if err == nil {
		err = spreadsheet.Replace(flags.report, page.Bytes())
	}
	if err != nil {
		return message.Errorf("cannot save %s: %w", flags.report, err)
	}
	return nil
}
