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

// An umpire judges the touches of one step, and gives its points. Modes act through it.
type umpire struct {
	*step
	holds      holds
	fieldKnown bool
}

func umpireOf(st *step) *umpire { return &umpire{step: st, holds: holds{all: st.game.Holds()}} }

func (u *umpire) emitHolds() {
	if u.holds.changed {
		u.emit(state.HoldsChanged{Holds: u.holds.all})
	}
}

func (u *umpire) contenders() field {
	if u.fieldKnown {
		return u.field
	}
	f, scores := field{u.field.seats[:0], u.field.contenders[:0]}, u.game.Scores()
	for _, m := range u.game.Roster() {
		if track := u.game.Track(m.Seat); m.Presence == state.Here && track != nil {
			c := judge.Contender{Trail: &track.Trail, Score: scores.Entry(m.Seat).Score()}
			if u.game.Helped(m.Seat) {
				c.Score -= helpPoints
			}
			f.seats, f.contenders = append(f.seats, m.Seat), append(f.contenders, c)
		}
	}
	u.field, u.fieldKnown = f, true
	return f
}

// emptyHanded returns the contenders who have no hold.
func (u *umpire) emptyHanded() field {
	f := u.contenders()
	if len(u.holds.all) == 0 {
		return f
	}
	free := field{u.free.seats[:0], u.free.contenders[:0]}
	for i, seat := range f.seats {
		if !u.holds.has(seat) {
			free.seats, free.contenders = append(free.seats, seat), append(free.contenders, f.contenders[i])
		}
	}
	u.free = free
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
		umpireOf(st).judgeUntil(round.PlayTime(st.at.Now - judge.RewindLimit))
	}
}

func (u *umpire) judgeUntil(to time.Duration) {
	from, mode := u.game.Judged(), u.mode()
	if to <= from {
		return
	}
	u.shelterThinkers(to)
	mode.judge(u, from, to)
	f := u.emptyHanded()
	for _, p := range u.game.Pigeons() {
		if winner, cell, ok := mode.Catcher(f.contenders, &p.Plan, from, to, u.rng); ok {
			mode.caught(u, catch{seat: f.seats[winner], pigeon: p, cell: cell, at: to})
			f = u.emptyHanded()
		}
	}
	u.emitHolds()
	u.emit(state.Judged{Until: to})
}

// award gives a seat the point for a pigeon, and shows where.
func (u *umpire) award(seat view.Seat, pigeon tally.Pigeon, cell maps.Point) {
	u.emit(state.PigeonCaught{Seat: seat, Pigeon: pigeon.Number(), Cell: cell})
	u.score(seat, pigeon)
}

func (u *umpire) score(seat view.Seat, id tally.Pigeon) {
	point := &tally.Tally{}
	point.Note(heading(u.game.Round(), u.at.Now), seat, u.game.Seat(seat).Team, id)
	u.emit(state.Scored{Tally: point})
	if f := u.contenders(); slices.Contains(f.seats, seat) {
		f.contenders[slices.Index(f.seats, seat)].Score++ // for the next tie of this step
	}
}
