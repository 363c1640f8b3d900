package rules

import (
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
	rounds{st}.setStage(state.Round{ID: view.RoundID(st.rng.Uint64()), Number: 1}, in.Settings)
}

// TakeOver makes this copy of the game the host's. It picks up from when the last
// host was last heard, so that catches made in the silence count.
type TakeOver struct{ Heard time.Duration }

func (in TakeOver) decide(st *step) {
	st.emit(state.TookOver{Since: min(max(in.Heard, st.at.Now-state.MissedStepsLimit), st.at.Now)})
	if round := st.game.Round(); round.UnderWay() {
		rounds{st}.note(round, 0) // the last host should have, but nothing here rests on that
	}
}

// StartRound starts one with no referee's order.
type StartRound struct{}

func (StartRound) decide(st *step) { rounds{st}.start() }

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
			rounds{st}.start()
		}
	case round.UnderWay() && (round.Length > 0 && st.game.Judged() >= round.Length || st.game.Scores().Points() >= tally.MaxCatches):
		rounds{st}.close()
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

// rounds starts, stops and stages the rounds of one step.
type rounds struct{ *step }

func (r rounds) start() {
	if round := r.game.Round(); round.UnderWay() {
		if !Frozen(r.game, r.at) {
			umpireOf(r.step).judgeUntil(round.PlayTime(r.at.Now))
		}
		r.close()
	}
	last := r.game.Round()
	if last.Goal > 0 && r.game.Scores().Pigeons() >= last.Goal {
		last.GoalsMet++
	}
	r.note(r.setStage(state.Round{
		ID: view.RoundID(r.rng.Uint64()), Number: min(r.game.Tally().LastNumber()+1, tally.MaxNumber), Status: state.Running,
		Start: r.at.Now + Countdown, Resumed: r.at.Now, Solo: r.at.CutOff, Maze: last.Maze, GoalsMet: last.GoalsMet,
	}, r.game.Settings()), 0)
}

// end has the timer run out now. The round then closes as any other does,
// once its last moments have been judged.
func (r rounds) end() {
	round := r.game.Round()
	round.Length = round.PlayTime(r.at.Now)
	if r.game.Judged() >= round.Length || Frozen(r.game, r.at) {
		r.close()
	} else {
		r.emit(state.RoundChanged{Round: round})
	}
}

func (r rounds) close() {
	round := r.game.Round()
	if round.Status == state.Running {
		round.Stopped = r.at.Now
	}
	round.Status, round.Held = state.Over, false
	r.emit(state.RoundChanged{Round: round})
	r.note(round, r.at.Now)
}

func (r rounds) pause(held bool) {
	round := r.game.Round()
	round.Status, round.Stopped, round.Held = state.Paused, r.at.Now, held
	r.emit(state.RoundChanged{Round: round})
}

func (r rounds) resume() {
	round := r.game.Round()
	round.Status, round.Start = state.Running, round.Start+max(r.at.Now-round.Stopped, 0)
	round.Held, round.Resumed = false, r.at.Now
	r.emit(state.RoundChanged{Round: round})
}

// note enters a round in the tally, as lasting until a game time.
func (r rounds) note(round state.Round, until time.Duration) {
	entry := &tally.Tally{}
	entry.Open(heading(round, until))
	r.emit(state.Scored{Tally: entry})
}

func heading(r state.Round, until time.Duration) tally.Heading {
	return tally.Heading{
		ID: r.ID, Number: r.Number, Map: r.MapName, Mode: r.Mode, Solo: r.Solo,
		Over: r.Status == state.Over, Ended: until.Truncate(time.Millisecond),
	}
}
