package pigeon

import (
	"math"
	"time"

	"maze/maps"
)

// A Cursor follows one pigeon through time. It searches the plan only when the pigeon
// moves or the plan changes, and not on every tick. The zero value is ready.
type Cursor struct {
	last        *Move // of the plan, which tells it from any other
	from, until time.Duration
	cell        maps.Point
}

// At is p.At(t).
func (c *Cursor) At(p *Plan, t time.Duration) maps.Point {
	if len(p.moves) == 0 {
		return maps.Point{}
	}
	if last := &p.moves[len(p.moves)-1]; last != c.last || t < c.from || t >= c.until {
		moves := p.Moves(t)
		*c = Cursor{last: last, from: t, until: math.MaxInt64, cell: moves[0].Cell}
		if len(moves) > 1 {
			c.until = moves[1].At
		}
	}
	return c.cell
}
