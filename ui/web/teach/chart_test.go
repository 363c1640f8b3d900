package teach

import (
	"slices"
	"testing"

	"maze/internal/gradebook"
	"maze/session/view"
)

func TestEachPupilCountsOnceInTheClassAverage(t *testing.T) {
	pupil := func(right, asked int) gradebook.Row {
		return gradebook.Row{Lines: []*gradebook.Line{{Accuracy: gradebook.Accuracy{Asked: asked, Right: right}}, nil}}
	}

	got := measure(percentRight).means(2, pupil(50, 50), pupil(1, 5), pupil(0, 0))

	if want := []float64{60, view.Absent}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
