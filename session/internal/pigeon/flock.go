package pigeon

import (
	"time"

	"maze/maps"
)

// territory is how far apart pigeons like to be, in cells across and down, hedge or not.
// If they feared only runners, they would all make for the one safest corner.
const territory = 10

// ObserveFlock notes the plans of all the pigeons, so that each keeps away from the others.
// The planner keeps the slice: Redraw its elements, and the next pigeon sees the change.
func (pl *Planner) ObserveFlock(flock []Plan) { pl.flock = flock }

// A crowd is where some pigeons are at one moment.
type crowd []maps.Point

// crowdAt returns the flock at time t, but for self and those beyond radius of centre.
// It is valid until the next call.
func (pl *Planner) crowdAt(t time.Duration, self *Plan, centre maps.Point, radius int) crowd {
	pl.crowd = pl.crowd[:0]
	for i := range pl.flock {
		if p := pl.flock[i].At(t); &pl.flock[i] != self && p.Distance(centre) <= radius {
			pl.crowd = append(pl.crowd, p)
		}
	}
	return pl.crowd
}

// trespass returns how far p lies within the territories of the crowd, in all.
func (c crowd) trespass(p maps.Point) (cells int) {
	for _, q := range c {
		cells += max(territory-p.Distance(q), 0)
	}
	return cells
}
