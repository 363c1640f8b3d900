package rules

import (
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// A field is the runners who can catch: those on the board and in touch.
type field struct {
	seats      []view.Seat
	contenders []judge.Contender
}

func (st *step) contenders() field {
	f, scores := field{st.field.seats[:0], st.field.contenders[:0]}, st.game.Scores()
	for _, m := range st.game.Roster() {
		if track := st.game.Track(m.Seat); m.Presence == state.Here && track != nil {
			f.seats = append(f.seats, m.Seat)
			f.contenders = append(f.contenders, judge.Contender{Trail: &track.Trail, Score: scores.Entry(m.Seat).Score()})
		}
	}
	st.field = f
	return f
}

// JudgeCatches decides the moments for which every step should now be in.
type JudgeCatches struct{}

func (JudgeCatches) decide(st *step) {
	switch round := st.game.Round(); {
	case !round.UnderWay():
	case Frozen(st.game, st.at): // what is touched meanwhile counts for nothing
		st.emit(state.Judged{Until: round.PlayTime(st.at.Now)})
	default:
		st.judgeUntil(round.PlayTime(st.at.Now - judge.RewindLimit))
	}
}

func (st *step) judgeUntil(to time.Duration) {
	from := st.game.Judged()
	if to <= from {
		return
	}
	f := st.contenders()
	for _, p := range st.game.Pigeons() {
		if winner, cell, ok := st.mode.Catcher(f.contenders, &p.Plan, from, to, st.rng); ok {
			st.award(f.seats[winner], p.ID, cell)
			f.contenders[winner].Score++
		}
	}
	st.emit(state.Judged{Until: to})
}

func (st *step) award(seat view.Seat, pigeon tally.Pigeon, cell maps.Point) {
	point := &tally.Tally{}
	point.Note(heading(st.game.Round(), st.at.Now), seat, st.game.Seat(seat).Team, pigeon)
	st.emit(state.PigeonCaught{Seat: seat, Pigeon: pigeon.Number(), Cell: cell}, state.Scored{Tally: point})
}
