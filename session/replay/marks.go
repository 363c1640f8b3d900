package replay

import (
	"slices"

	"maze/maps"
	"maze/session/match"
)

// marks are the cells that a program marked in one step.
type marks struct {
	Hops    []cell         `cbor:"Hops,omitempty"`    // from cell 0 to the first, and from each to the next
	Colours []match.Colour `cbor:"Colours,omitempty"` // of each, unless all are blue
	// Runs are counts of cells, in turn unmarked and marked. Older recordings have them in place of Hops.
	Runs []int `cbor:"Marks,omitempty"`
}

// marksOf keeps an answer's first MaxMarks that are on the map. A cell keeps its first place, and its last colour.
func marksOf(a match.Answer, m *maps.Map) (kept marks) {
	if len(a.Marks) == 0 {
		return kept
	}
	places, last := map[cell]int{}, cell(0)
	for i, p := range a.Marks[:min(len(a.Marks), MaxMarks)] {
		c := cellOf(p, m)
		if c < 0 {
			continue
		}
		if _, seen := places[c]; !seen {
			places[c] = len(kept.Hops)
			kept.Hops, kept.Colours, last = append(kept.Hops, c-last), append(kept.Colours, 0), c
		}
		if i < len(a.Colours) {
			kept.Colours[places[c]] = a.Colours[i]
		}
	}
	if !slices.ContainsFunc(kept.Colours, func(c match.Colour) bool { return c > 0 }) {
		kept.Colours = nil
	}
	return kept
}

func (k marks) points(m *maps.Map) (points []maps.Point) {
	var at cell
	for _, hop := range k.Hops {
		at += hop
		points = append(points, at.point(m))
	}
	for run := range slices.Chunk(k.Runs, 2) {
		at += cell(run[0])
		for range run[1] {
			points = append(points, at.point(m))
			at++
		}
	}
	return points
}

// fit reports that the marks are whole, and on a map of so many cells.
func (k marks) fit(cells int) bool {
	if len(k.Runs) > 0 {
		return len(k.Hops)+len(k.Colours) == 0 && runsFit(k.Runs, cells)
	}
	var at cell
	for _, hop := range k.Hops {
		if at += hop; at < 0 || int(at) >= cells {
			return false
		}
	}
	unknown := slices.ContainsFunc(k.Colours, func(c match.Colour) bool { return int(c) >= len(match.ColourNames) })
	return len(k.Hops) <= MaxMarks && !unknown && (len(k.Colours) == 0 || len(k.Colours) == len(k.Hops))
}

func runsFit(runs []int, cells int) bool {
	marked := 0
	for i, n := range runs {
		if n < 0 || n > cells {
			return false
		}
		cells, marked = cells-n, marked+n*(i%2)
	}
	return len(runs)%2 == 0 && marked <= MaxMarks
}
