package tournament

import (
	"cmp"
	"slices"
	"time"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/contest/rating"
)

// A Table is the result of a tournament.
type Table struct {
	Rows            []Row // best first
	Played, Planned int   // matches
}

// Interrupted reports that some matches were not played.
func (t Table) Interrupted() bool { return t.Played < t.Planned }

// Exact reports that the clock had no say in any match that was played.
func (t Table) Exact() bool {
	return !slices.ContainsFunc(t.Rows, func(row Row) bool { return row.Outcome.Inexact })
}

// A Row is one entry's line in a Table.
type Row struct {
	entry.Entry
	rating.Rating
	Rank               int // from 1; equal ratings share a rank
	Games, Score, Wins int // a win is first place, shared or not, with some points

	// Outcome is that of the first match with its worst status. Inexact, Answers and
	// Thinking are over all its matches.
	Outcome     program.Outcome
	Troubled    int // matches with that status, unless it is OK
	Best, Worst *Showing
}

// A Showing is how an entry did in one match.
type Showing struct {
	Number, Score, Rank int
	Map                 string
	Recording           []byte
}

// A tally sums up matches, the same in whatever order they come.
type tally struct {
	rows      []Row
	outcomeOf []int            // the number of the match that each row's Outcome is from
	places    [][]rating.Place // by match; nil if it is not finished
}

func newTally(entries []entry.Entry, matches int) *tally {
	t := &tally{rows: make([]Row, len(entries)), outcomeOf: make([]int, len(entries)), places: make([][]rating.Place, matches)}
	for i, e := range entries {
		if t.rows[i].Entry = e; e.Forfeit != nil {
			t.rows[i].Outcome = *e.Forfeit
		}
	}
	return t
}

func (t *tally) add(players []int, game Game) {
	for i, player := range players {
		row, s := &t.rows[player], game.Standings[i]
		t.places[game.Number-1] = append(t.places[game.Number-1], rating.Place{Player: player, Rank: s.Rank})
		t.addOutcome(player, game.Number, game.Outcomes[i])
		if row.Games, row.Score = row.Games+1, row.Score+s.Score; s.Rank == 1 && s.Score > 0 {
			row.Wins++
		}
		showing := &Showing{game.Number, s.Score, s.Rank, game.Map, game.Recording}
		if row.Best == nil || compareShowings(showing, row.Best) > 0 {
			row.Best = showing
		}
		if row.Worst == nil || compareShowings(showing, row.Worst) < 0 {
			row.Worst = showing
		}
	}
}

func compareShowings(a, b *Showing) int {
	return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(b.Rank, a.Rank), cmp.Compare(b.Number, a.Number))
}

func (t *tally) addOutcome(player, number int, o program.Outcome) {
	row := &t.rows[player]
	was := row.Outcome
	if o.Status > was.Status {
		row.Troubled = 0
	}
	if o.Status >= was.Status && o.Status != program.OK {
		row.Troubled++
	}
	if o.Status > was.Status || o.Status == was.Status && (row.Games == 0 || number < t.outcomeOf[player]) {
		row.Outcome, t.outcomeOf[player] = o, number
	}
	row.Outcome.Inexact, row.Outcome.Answers = was.Inexact || o.Inexact, was.Answers+o.Answers
	row.Outcome.Thinking = was.Thinking + (o.Thinking-was.Thinking)/time.Duration(row.Games+1)
}

func (t *tally) table() Table {
	finished := slices.DeleteFunc(slices.Clone(t.places), func(places []rating.Place) bool { return places == nil })
	rows := t.rows
	for i, r := range rating.Fit(len(rows), finished) {
		rows[i].Rating = r
	}
	order := func(a, b Row) int { // one who has not played comes last
		return cmp.Or(cmp.Compare(min(b.Games, 1), min(a.Games, 1)), cmp.Compare(b.Value, a.Value))
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(order(a, b), cmp.Compare(b.Score, a.Score), cmp.Compare(a.Name, b.Name))
	})
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return Table{Rows: rows, Played: len(finished), Planned: len(t.places)}
}
