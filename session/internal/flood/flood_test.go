package flood

import (
	"math"
	"testing"

	"maze/maps"
)

func TestSpreadCountsStepsFromTheNearestSourceUpToItsRadius(t *testing.T) {
	m := maps.Random(8, 1)
	var f Field

	cells := f.Spread(m, 9, m.Cell(0), m.Cell(150), maps.Point{X: -1})

	for i := range m.Floor() {
		p, want := m.Cell(i), math.MaxInt
		for _, q := range Around(p) {
			if n, ok := f.Steps(q); ok {
				want = min(want, n+1)
			}
		}
		if i == 0 || i == 150 {
			want = 0
		}
		if got, ok := f.Steps(p); ok != (want <= 9) || ok && got != want {
			t.Errorf("%v of %d cells is %d steps away (%v), want %d", p, len(cells), got, ok, want)
		}
	}
}

func TestNewSearchForgetsTheLast(t *testing.T) {
	m := maps.Random(8, 1)
	for _, top := range []uint32{0, math.MaxInt32 - 5} {
		var f Field
		f.Begin(m)
		f.top = top
		f.Spread(m, 1000, m.Cell(0))

		f.Begin(m)

		for i := range m.Floor() {
			if !f.Fresh(m.Cell(i)) {
				t.Fatalf("from mark %d, %v is still reached", top, m.Cell(i))
			}
		}
	}
}

func TestPathGoesCellByCellToItsEnd(t *testing.T) {
	m := maps.Random(8, 1)
	at, to := m.Cell(0), m.Cell(m.Floor()-1)
	var f Field
	f.Spread(m, 1000, at)

	for _, next := range f.Path(nil, to, nil) {
		if !m.Open(next) || Toward(at, next) == maps.None {
			t.Fatalf("it goes from %v to %v", at, next)
		}
		at = next
	}

	if at != to {
		t.Errorf("it ends at %v, want %v", at, to)
	}
}
