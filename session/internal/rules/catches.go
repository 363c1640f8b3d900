package rules

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/judge"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// helpPoints is how much lower a helped player's score counts, wherever the rules
// favour a low one: in ties, in where pigeons appear, and in turns.
const helpPoints = 3

// A field is the runners who can catch: those on the board and in touch.
type field struct {
	seats      []view.Seat
	contenders []judge.Contender
}

func (st *step) contenders() field {
	if st.fieldKnown {
		return st.field
	}
	f, scores := field{st.field.seats[:0], st.field.contenders[:0]}, st.game.Scores()
	for _, m := range st.game.Roster() {
		if track := st.game.Track(m.Seat); m.Presence == state.Here && track != nil {
			c := judge.Contender{Trail: &track.Trail, Score: scores.Entry(m.Seat).Score()}
			if st.game.Helped(m.Seat) {
				c.Score -= helpPoints
			}
			f.seats, f.contenders = append(f.seats, m.Seat), append(f.contenders, c)
		}
	}
	st.field, st.fieldKnown = f, true
	return f
}

// emptyHanded returns the contenders who have no hold.
func (st *step) emptyHanded() field {
	f := st.contenders()
	if len(st.holds()) == 0 {
		return f
	}
	free := field{st.free.seats[:0], st.free.contenders[:0]}
	for i, seat := range f.seats {
		if !st.isHolding(seat) {
			free.seats, free.contenders = append(free.seats, seat), append(free.contenders, f.contenders[i])
		}
	}
	st.free = free
	return free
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
	from, mode := st.game.Judged(), st.mode()
	if to <= from {
		return
	}
	mode.judge(st, from, to)
	f := st.emptyHanded()
	for _, p := range st.game.Pigeons() {
		if winner, cell, ok := mode.Catcher(f.contenders, &p.Plan, from, to, st.rng); ok {
			mode.caught(st, catch{seat: f.seats[winner], pigeon: p, cell: cell, at: to})
			f = st.emptyHanded()
		}
	}
	st.emitHolds()
	st.emit(state.Judged{Until: to})
}

// award gives a seat the point for a pigeon, and shows where.
func (st *step) award(seat view.Seat, pigeon tally.Pigeon, cell maps.Point) {
	st.emit(state.PigeonCaught{Seat: seat, Pigeon: pigeon.Number(), Cell: cell})
	st.score(seat, pigeon)
}

func (st *step) score(seat view.Seat, id tally.Pigeon) {
	point := &tally.Tally{}
	point.Note(heading(st.game.Round(), st.at.Now), seat, st.game.Seat(seat).Team, id)
	st.emit(state.Scored{Tally: point})
	if f := st.contenders(); slices.Contains(f.seats, seat) {
		f.contenders[slices.Index(f.seats, seat)].Score++ // for the next tie of this step
	}
}
