package rules

import (
	"cmp"
	"math"
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
)

// Together is the class against the flock. Pigeons never tire, and all who corner
// one score.
type Together struct{ Classic }

const (
	// A runner has closed a way out if, closingTime before the catch, they were the
	// first along that way and within closingSteps, and have come nearer since.
	closingTime  = 300 * time.Millisecond
	closingSteps = 12

	// leastFlock gives two or three players enough chances to corner one.
	leastFlock = 4

	// The first goal is firstGoal pigeons a minute for each player. Each time that
	// it is met it grows by goalGrowth, and by one. A round with no limit counts as
	// endlessRound.
	firstGoal    = 0.55
	goalGrowth   = 1.25
	endlessRound = 3 * time.Minute
)

// NewPlanner implements Mode.
func (Together) NewPlanner(m *maps.Map, pace time.Duration) Planner {
	return pigeon.NewTirelessPlanner(m, pace)
}

func (m Together) flock(s *state.State) int {
	if s.Settings().Pigeons > 0 {
		return m.Classic.flock(s)
	}
	return max(m.Classic.flock(s), leastFlock)
}

func (Together) goal(s *state.State, round state.Round) int {
	first := firstGoal * float64(max(s.Players(), s.Settings().Bots)) * cmp.Or(round.Length, endlessRound).Minutes()
	return int(min(math.Ceil(first*math.Pow(goalGrowth, float64(round.GoalsMet))), math.MaxInt16)) + round.GoalsMet
}

func (Together) caught(u *umpire, c catch) {
	if !c.shared {
		awardClosers(u, c)
	}
	u.award(c.seat, c.pigeon.ID, c.cell)
}

// awardClosers searches outwards from a catch, and stops at each runner that it meets.
func awardClosers(u *umpire, c catch) {
	f, then := u.contenders(), c.at-closingTime
	cells := make([]maps.Point, len(f.seats))
	for i, runner := range f.contenders {
		cells[i] = runner.Trail.At(then)
	}
	u.search.Begin(u.game.Map())
	u.search.Push(c.cell, 0)
	for p, steps, ok := u.search.Pop(); ok && steps < closingSteps; p, steps, ok = u.search.Pop() {
		if steps == 0 || !slices.Contains(cells, p) {
			u.search.Expand(p, steps)
		}
	}
	// Each way out has one closer, and the catcher has closed their own, so running as a pair gains nothing.
	wayOut := func(cell maps.Point) maps.Point {
		if path := u.search.Path(nil, cell, nil); len(path) > 0 {
			return path[0]
		}
		return c.cell
	}
	closed := []maps.Point{c.cell, wayOut(u.game.Track(c.seat).Trail.At(then))}
	for _, i := range u.rng.Perm(len(f.seats)) {
		was, met := u.search.Steps(cells[i])
		is, near := u.search.Steps(f.contenders[i].Trail.At(c.at))
		if closing := met && near && is < was && f.seats[i] != c.seat; closing && !slices.Contains(closed, wayOut(cells[i])) {
			closed = append(closed, wayOut(cells[i]))
			u.award(f.seats[i], c.pigeon.ID, c.cell)
		}
	}
}
