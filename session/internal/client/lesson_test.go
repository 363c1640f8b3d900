package client

import (
	"slices"
	"testing"

	"maze/session/view"
)

// ranked returns the totals of pupils called a, b, c and so on, given each one's rounds.
func ranked(rounds ...[]int) (totals []view.Total) {
	for i, scores := range rounds {
		t := view.Total{Standing: view.Standing{Seat: view.Seat(i + 1), Name: string(rune('a' + i))}, Scores: scores}
		for _, score := range scores {
			t.Score += max(score, 0)
		}
		totals = append(totals, t)
	}
	rankTotals(totals)
	return totals
}

func TestClimbIsThePlacesGainedInTheLastRound(t *testing.T) {
	totals := ranked([]int{5, 0}, []int{3, 1}, []int{view.Absent, 9})

	var got [][2]int
	for _, total := range totals {
		got = append(got, [2]int{int(total.Seat), total.Climb})
	}

	if want := [][2]int{{3, 2}, {1, -1}, {2, -1}}; !slices.Equal(got, want) {
		t.Errorf("seats and climbs are %v, want %v", got, want)
	}
}

func TestAwardsGoOneEachToThoseBelowThePodium(t *testing.T) {
	totals := ranked([]int{10, 30}, []int{19, 19}, []int{18, 18}, []int{0, 12}, []int{11, 2}, []int{7, 7}, []int{0, 0})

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
