package replay

import (
	"reflect"
	"testing"
	"time"

	"maze/maps"
	"maze/session/view"
)

// The release wrote this file, and read these tables from it. Package playback checks its every frame.
func TestReleasedRecordingKeepsItsPodiumAndAwards(t *testing.T) {
	const ann, bob, cy, dee = 17525623130843291220, 10812828343074399125, 18186324705204861513, 9220279794478389147
	const lucja, zoe = 11143642068537617915, 9659362571911025534
	line := func(seat view.Seat, name string, team view.Team, score, rank int) view.Standing {
		return view.Standing{Seat: seat, Name: name, Team: team, Score: score, Rank: rank}
	}
	results := []view.Result{{ID: 9385605854897534556, Round: 3, Ended: 34144 * time.Millisecond, Map: "starter", Standings: []view.Standing{
		line(ann, "Ann", 1, 6, 1), line(dee, "Dee", 2, 6, 1), line(bob, "Bob", 2, 4, 3),
		line(lucja, "Łucja", 2, 2, 4), line(cy, "Cy", 1, 1, 5), line(zoe, "Zoe", 1, 0, 6),
	}}}
	whole := view.Lesson{
		Rounds: []int{1, 2, 3}, Teams: []view.TeamScore{{Team: 2, Score: 25}, {Team: 1, Score: 15}}, Final: true,
		Totals: []view.Total{
			{Standing: line(dee, "Dee", 2, 13, 1), Scores: []int{0, 7, 6}},
			{Standing: line(bob, "Bob", 2, 10, 2), Scores: []int{6, 0, 4}},
			{Standing: line(ann, "Ann", 1, 9, 3), Scores: []int{0, 3, 6}, Climb: 1},
			{Standing: line(cy, "Cy", 1, 6, 4), Scores: []int{0, 5, 1}, Climb: -1},
			{Standing: line(lucja, "Łucja", 2, 2, 5), Scores: []int{0, 0, 2}},
			{Standing: line(zoe, "Zoe", 1, 0, 6), Scores: []int{0, 0, 0}, Climb: -1},
		},
		Awards: []view.Award{{Kind: view.MostImproved, Seat: lucja, Name: "Łucja", Value: 2}, {Kind: view.BestRound, Seat: cy, Name: "Cy", Value: 5}},
	}
	r, err := Open("testdata/4c73f99/lesson" + Extension)
	if err != nil {
		t.Fatal(err)
	}

	last := framesOf(t, r)[r.Len()-1].View

	if !reflect.DeepEqual(last.Results, results) || !reflect.DeepEqual(last.Lesson, whole) {
		t.Errorf("got %+v\nand %+v", last.Results, last.Lesson)
	}
}

// Whoever renumbers one of these in view must convert it here, since users' files hold the number.
func TestStoredNumbersKeepTheirMeaning(t *testing.T) {
	got := [][]uint8{
		{uint8(view.Waiting), uint8(view.Countdown), uint8(view.Play), uint8(view.Paused), uint8(view.Podium)},
		{uint8(view.Classic), uint8(view.Together), uint8(view.Carry), uint8(view.Flee)},
		{uint8(view.NormalSpeed), uint8(view.Slow), uint8(view.Fast)},
		{uint8(view.MostImproved), uint8(view.BestRound), uint8(view.Steadiest), uint8(view.BestFinish)},
	}

	if want := [][]uint8{{0, 1, 2, 3, 4}, {0, 1, 2, 3}, {0, 1, 2}, {1, 2, 3, 4}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the phases, modes, speeds and awards are %v, and files have %v", got, want)
	}
}

func TestEveryFieldOfAPlayerIsRecorded(t *testing.T) {
	for field := range reflect.TypeFor[view.Player]().Fields() {
		frame, want := twoRounds(t)[0], view.Player{}
		switch value := reflect.ValueOf(&want).Elem().FieldByIndex(field.Index); {
		case value.CanInt():
			value.SetInt(2)
		case value.CanUint():
			value.SetUint(2)
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		case value.Kind() == reflect.String:
			value.SetString("ann")
		default:
			value.Set(reflect.ValueOf(maps.Point{X: 2, Y: 1}))
		}
		frame.View.Players = []view.Player{want}

		got := framesOf(t, open(t, record(t, frame)))[0].View.Players[0]

		if got != want {
			t.Errorf("%s is lost: add it to player.go", field.Name)
		}
	}
}
