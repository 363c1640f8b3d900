package tournament

import (
	"testing"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/session/view"
)

func TestPlayersWhoTieShareARatingAndARank(t *testing.T) {
	tally := newTally([]entry.Entry{{Name: "cy"}, {Name: "bob"}, {Name: "ann"}}, 1)
	game := Game{Number: 1}
	game.Outcomes = make([]program.Outcome, 3)
	game.Standings = []view.Standing{{Rank: 3}, {Score: 4, Rank: 1}, {Score: 4, Rank: 1}}

	tally.add([]int{0, 1, 2}, game)

	rows := tally.table().Rows
	if ann, bob, cy := rows[0], rows[1], rows[2]; ann.Rating != bob.Rating || bob.Rank != 1 || cy.Name != "cy" || cy.Rank != 3 {
		t.Errorf("got %+v", rows)
	}
}
