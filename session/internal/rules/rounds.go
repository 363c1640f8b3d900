package rules

import (
	"math"
	"time"

	"maze/internal/packed"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

const (
	// Countdown is the time from the start of a round to its first step.
	Countdown = 3 * time.Second
	// UnattendedPodium is how long the podium shows in a game with no referee,
	// before the next round starts by itself.
	UnattendedPodium = 10 * time.Second
)

// NewGame opens the waiting room of a game with no seats.
type NewGame struct {
	Title    string
	Settings view.Settings
}

func (in NewGame) decide(st *step) {
	st.emit(
		state.Loaded{Title: in.Title, BotSeed: packed.AppendFixed(nil, st.rng.Uint64(), st.rng.Uint64())},
		state.SettingsChanged{Settings: in.Settings},
	)
	st.setStage(state.Round{ID: view.RoundID(st.rng.Uint64()), Number: 1}, in.Settings)
}

// TakeOver makes this copy of the game the host's. It picks up from when the last
// host was last heard, so that catches made in the silence count.
type TakeOver struct{ Heard time.Duration }

func (in TakeOver) decide(st *step) {
	st.emit(state.TookOver{Since: min(max(in.Heard, st.at.Now-state.MissedStepsLimit), st.at.Now)})
	if round := st.game.Round(); round.UnderWay() {
		st.noteRound(round, 0) // the last host should have, but nothing here rests on that
	}
}

// StartRound starts one with no referee's order.
type StartRound struct{}

func (StartRound) decide(st *step) { st.startRound() }

// AdvanceRound ends a round that has been judged to its end, and starts the next
// where nobody else would.
type AdvanceRound struct{}

func (AdvanceRound) decide(st *step) {
	switch round := st.game.Round(); {
	case round.Solo && !st.at.CutOff:
		round.Solo = false
		st.emit(state.RoundChanged{Round: round})
	case Frozen(st.game, st.at):
	case round.Status == state.Over:
		if st.at.Now-round.Stopped >= UnattendedPodium && st.game.Players() > 0 && Referee(st.game, st.at).ID == 0 && !Final(st.game) && !st.game.LessonOver() {
			st.startRound()
		}
	case round.UnderWay() && (round.Length > 0 && st.game.Judged() >= round.Length || st.game.Scores().Points() >= tally.MaxCatches):
		st.closeRound()
	}
}

// Final reports that the lesson's last round has been played.
func Final(s *state.State) bool {
	return s.Settings().Rounds > 0 && s.Round().Number >= s.Settings().Rounds && s.Round().Status == state.Over
}

func checkTiming(r request) view.Denial {
	switch round := r.game.Round(); {
	case r.Round != round.ID, r.game.Ownership().Ended:
		return view.RoundOver
	case r.Verb == view.Start && round.UnderWay() && !round.TimeIsUp(r.at.Now) && !Stranded(r.game, r.at):
		return view.UnderWay
	case r.Verb == view.Pause && round.Status != state.Running, r.Verb == view.End && !round.UnderWay():
		return view.NotPlaying
	case r.Verb == view.Resume && round.Status != state.Paused:
		return view.NotPaused
	}
	return 0
}

func (st *step) startRound() {
	if round := st.game.Round(); round.UnderWay() {
		if !Frozen(st.game, st.at) {
			st.judgeUntil(round.PlayTime(st.at.Now))
		}
		st.closeRound()
	}
	last := st.game.Round()
	if last.Goal > 0 && st.game.Scores().Pigeons() >= last.Goal {
		last.GoalsMet++
	}
	st.noteRound(st.setStage(state.Round{
		ID: view.RoundID(st.rng.Uint64()), Number: min(st.game.Tally().LastNumber()+1, tally.MaxNumber), Status: state.Running,
		Start: st.at.Now + Countdown, Solo: st.at.CutOff, Maze: last.Maze, GoalsMet: last.GoalsMet,
	}, st.game.Settings()), 0)
}

// endRound has the timer run out now. The round then closes as any other does,
// once its last moments have been judged.
func (st *step) endRound() {
	round := st.game.Round()
	if round.Length = round.PlayTime(st.at.Now); st.game.Judged() >= round.Length || Frozen(st.game, st.at) {
		st.closeRound()
	} else {
		st.emit(state.RoundChanged{Round: round})
	}
}

func (st *step) closeRound() {
	round := st.game.Round()
	if round.Status == state.Running {
		round.Stopped = st.at.Now
	}
	round.Status = state.Over
	st.emit(state.RoundChanged{Round: round})
	st.noteRound(round, st.at.Now)
}

func (st *step) pause() {
	round := st.game.Round()
	round.Status, round.Stopped = state.Paused, st.at.Now
	st.emit(state.RoundChanged{Round: round})
}

func (st *step) resume() {
	round := st.game.Round()
	round.Status, round.Start = state.Running, round.Start+max(st.at.Now-round.Stopped, 0)
	st.emit(state.RoundChanged{Round: round})
}

// setStage begins a round, or the waiting room, on a newly picked map.
func (st *step) setStage(round state.Round, settings view.Settings) state.Round {
	round.Stage = st.game.Round().Stage + 1 + uint16(st.rng.IntN(math.MaxUint16-1))
	round.Speed, round.Length, round.Mode = settings.Speed, settings.Round, settings.Mode
	if round.Status == state.Running {
		round.Goal = st.Modes[round.Mode].goal(st.game, round)
	}
	board := st.pickMap(&round, settings)
	st.emit(state.StageSet{Round: round, Map: board})
	for _, seat := range st.game.Seats() {
		if seat.Place != 0 {
			st.placeRunner(seat.ID, board)
		}
	}
	return round
}

// noteRound enters a round in the tally, as lasting until a game time.
func (st *step) noteRound(round state.Round, until time.Duration) {
	entry := &tally.Tally{}
	entry.Open(heading(round, until))
	st.emit(state.Scored{Tally: entry})
}

func heading(r state.Round, until time.Duration) tally.Heading {
	return tally.Heading{
		ID: r.ID, Number: r.Number, Map: r.MapName, Mode: r.Mode, Solo: r.Solo,
		Over: r.Status == state.Over, Ended: until.Truncate(time.Millisecond),
	}
}
