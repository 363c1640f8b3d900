package report

import (
	"fmt"
	"math"
	"slices"
)

const mostTicks = 7

// An axis is the chart's scale, in round numbers that take in every interval.
type axis struct{ Ticks []int }

func axisFor(players []Player) axis {
	var ends []int
	for _, p := range players {
		if p.Games > 0 {
			ends = append(ends, p.Low, p.High)
		}
	}
	if len(ends) == 0 {
		return axis{}
	}
	low, high := float64(slices.Min(ends)), float64(slices.Max(ends))
	for n := 0; ; n++ {
		gap := [...]float64{1, 2, 5}[n%3] * math.Pow10(n/3)
		first, last := int(math.Floor(low/gap)), int(math.Floor(high/gap))+1
		if last-first >= mostTicks {
			continue
		}
		var a axis
		for i := first; i <= last; i++ {
			a.Ticks = append(a.Ticks, i*int(gap))
		}
		return a
	}
}

// At returns how far along the axis a rating is, as a percentage.
func (a axis) At(rating int) string {
	first, last := a.Ticks[0], a.Ticks[len(a.Ticks)-1]
	return fmt.Sprintf("%.1f%%", 100*float64(rating-first)/float64(last-first))
}
