package client

import (
	"reflect"
	"slices"
	"testing"

	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// gameOf returns a game whose seats 1, 2, 3 and so on are called a, b, c, given each one's rounds.
func gameOf(seats ...[]int) *state.State {
	game := &state.State{}
	game.Apply(state.StageSet{Round: state.Round{ID: 1000}})
	for i, scores := range seats {
		game.Apply(state.SeatChanged{Seat: state.Seat{ID: view.Seat(i + 1), Name: string(rune('a' + i))}})
		for round, score := range scores {
			if score != view.Absent {
				addScore(game, view.RoundID(round+1), round+1, view.Seat(i+1), score)
			}
		}
	}
	return game
}

func addScore(game *state.State, id view.RoundID, number int, seat view.Seat, points int) {
	ledger := &tally.Ledger{}
	ledger.Add(tally.NewSummary(tally.Heading{ID: id, Number: number, Over: true}, []tally.Counter{{Seat: seat, Points: points}}))
	game.Apply(state.Totalled{Ledger: ledger})
}

func lessonIn(game *state.State) view.Lesson {
	lesson, _ := lessonOf(game, scorerOf(game))
	return lesson
}

func TestClimbIsThePlacesGainedInTheLastRound(t *testing.T) {
	totals := lessonIn(gameOf([]int{5, 0}, []int{3, 1}, []int{view.Absent, 9})).Totals

	var got [][2]int
	for _, total := range totals {
		got = append(got, [2]int{int(total.Seat), total.Climb})
	}

	if want := [][2]int{{3, 2}, {1, -1}, {2, -1}}; !slices.Equal(got, want) {
		t.Errorf("seats and climbs are %v, want %v", got, want)
	}
}

func TestRoundsWithOneNumberAddUpInOneColumn(t *testing.T) {
	game := gameOf([]int{5, 2})
	addScore(game, 77, 2, 1, 4) // from the far side of a split

	lesson := lessonIn(game)

	if got := lesson.Totals[0]; !slices.Equal(lesson.Rounds, []int{1, 2}) || !slices.Equal(got.Scores, []int{5, 6}) || got.Score != 11 {
		t.Errorf("got rounds %v and %+v", lesson.Rounds, got)
	}
}

func TestTheSumOfOldRoundsCountsButHasNoColumn(t *testing.T) {
	game := gameOf([]int{view.Absent, view.Absent, 2})
	addScore(game, 0, 2, 1, 40)

	lesson := lessonIn(game)

	if got := lesson.Totals[0]; !slices.Equal(lesson.Rounds, []int{3}) || !slices.Equal(got.Scores, []int{2}) || got.Score != 42 {
		t.Errorf("got rounds %v and %+v", lesson.Rounds, got)
	}
}

func TestARoundUnderWayIsNoPartOfTheLessonYet(t *testing.T) {
	game := gameOf([]int{5})
	before, point := lessonIn(game), &tally.Tally{}
	point.Note(tally.Heading{ID: 2, Number: 2}, 1, 0, 1)

	game.Apply(state.StageSet{Round: state.Round{ID: 2, Number: 2, Status: state.Running}})
	game.Apply(state.Scored{Tally: point})

	if got := lessonIn(game); !reflect.DeepEqual(got, before) {
		t.Errorf("got %+v, want %+v", got, before)
	}
}

func TestAwardsGoOneEachToThoseBelowThePodium(t *testing.T) {
	totals := lessonIn(gameOf([]int{10, 30}, []int{19, 19}, []int{18, 18}, []int{0, 12}, []int{11, 2}, []int{7, 7}, []int{0, 0})).Totals

	got := awards(totals)

	want := []view.Award{
		{Kind: view.MostImproved, Seat: 4, Name: "d", Value: 12},
		{Kind: view.BestRound, Seat: 5, Name: "e", Value: 11},
		{Kind: view.Steadiest, Seat: 6, Name: "f", Value: 7},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
