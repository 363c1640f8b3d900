package netgame

import (
	"slices"
	"testing"

	"maze/session/marks"
)

func (s keeperSeat) Picks(pupils []marks.Pupil) []marks.Sitting { return s.p.Picks(pupils) }

func TestTheOwnerReadsThePicksBackFromTheGame(t *testing.T) {
	l := newKeptLesson(t, 1)

	picks := l.teacher.Picks([]marks.Pupil{l.ids["Di"], l.ids["Ann"]})

	if want := []marks.Sitting{{Seat: l.devices["Ann"].seat(), Pupil: l.ids["Ann"]}}; !slices.Equal(picks, want) {
		t.Errorf("got %v, want %v", picks, want)
	}
}
