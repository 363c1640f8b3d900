package rules

import (
	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// FlyPigeons keeps every plan safe and long enough, and the flock at its size.
// It is due every pigeon.Reaction.
type FlyPigeons struct{}

func (FlyPigeons) decide(st *step) {
	round := st.game.Round()
	if round.Phase(st.at.Now) != view.Play || Frozen(st.game, st.at) {
		return
	}
	if key := (plannerKey{st.game.Map(), round.Speed, round.Mode}); key != st.plannerFor {
		st.planner, st.plannerFor = st.mode().NewPlanner(key.board, round.Pace()), key
	}
	now, f := round.PlayTime(st.at.Now), umpireOf(st).contenders()
	feared := make([]maps.Point, 0, len(f.contenders))
	for _, c := range f.contenders {
		if !needsFirstPoint(round, c, now) {
			feared = append(feared, c.Trail.At(now-pigeon.Reaction))
		}
	}
	st.planner.Observe(feared)
	flock := make([]pigeon.Plan, len(st.game.Pigeons()))
	for i, p := range st.game.Pigeons() {
		flock[i] = p.Plan
	}
	st.planner.ObserveFlock(flock)
	for i, p := range st.game.Pigeons() {
		if tail, changed := st.planner.Redraw(now, &flock[i], st.rng); changed {
			p.Plan = flock[i]
			st.emit(state.PigeonTurned{Pigeon: p, Tail: tail})
		}
	}
	// A flock that has become too large shrinks as its pigeons are caught.
	for i := range st.mode().flock(st.game) - len(st.game.Pigeons()) {
		number := st.game.Hatched() + uint32(i) + 1
		var near *maps.Point
		if underdog, ok := st.mode().Underdog(f.contenders, now, st.rng); ok && (number%2 == 0 || len(feared) < len(f.contenders)) {
			near = new(f.contenders[underdog].Trail.At(now - pigeon.Reaction))
		}
		id := tally.Pigeon(st.at.Reign)<<32 | tally.Pigeon(number)
		plan := st.planner.Hatch(now, feared, near, st.rng)
		st.emit(state.PigeonHatched{Pigeon: state.Pigeon{ID: id, Plan: plan}})
		flock = append(flock, plan)
		st.planner.ObserveFlock(flock)
	}
}
