package tournament

import (
	"context"
	"strings"

	"maze/internal/contest/entry"
	"maze/internal/contest/level"
	"maze/internal/contest/program"
)

// MarkLevels plays each of c's entries, which must be programs, on the same mazes of
// each level. It returns the results by entry, and then by level.
func (c Config) MarkLevels(ctx context.Context, levels []level.Level) ([][]level.Result, error) {
	trials := make([][]level.Trial, len(levels))
	for i, l := range levels {
		trials[i] = l.Trials(c.Seed)
	}
	results := make([][]level.Result, len(c.Entries))
	err := c.inParallel(ctx, len(c.Entries), func(ctx context.Context, i int) (err error) {
		results[i], err = markLevels(ctx, c.Entries[i], c.Limits, trials)
		return err
	})
	return results, err
}

func markLevels(ctx context.Context, e entry.Entry, limits program.Limits, levels [][]level.Trial) (results []level.Result, err error) {
	player := &program.Player{Command: e.Command, Limits: limits}
	defer player.Close()
	for _, trials := range levels {
		r := level.Result{Level: trials[0].Level, Maze: 1, Verdict: level.Failed, Best: trials[0].Best}
		if e.Forfeit != nil {
			r.Err, r.Printed = e.Forfeit.Cause, strings.Join(e.Forfeit.Errors, "\n")
		} else if r, err = level.Mark(ctx, trials, player); err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}
