package rules

import (
	"time"

	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/view"
)

// Energy is counted in steps. With more for an answer, a pupil who spends it slowly would get
// too little practice.
const (
	startEnergy = 24
	// A right answer gives leastWorth, and streakWorth more for each of the right ones
	// just before it, up to longestStreak.
	leastWorth    = 10
	streakWorth   = 5
	longestStreak = 3
	// helpedWorth is how many times as much a player gets whom the referee gives a hand.
	helpedWorth = 2
	// botWorth is what a bot gets for one rest.
	botWorth = 40
)

const (
	// rightWait shows the verdict, and keeps a double tap from answering the next question.
	rightWait = 400 * time.Millisecond
	// wrongWait is the time to read the right answer. Among two choices a guess is right
	// as often as not, so there it is coinWait.
	wrongWait = 3 * time.Second
	coinWait  = 5 * time.Second
	// A wrong answer that comes sooner than thinkTime waits for the rest of that too, so a
	// guess saves no time. Among two choices it does so twice, for the guess that was right.
	thinkTime   = 3 * time.Second
	longestWait = coinWait + 2*thinkTime
	// waitSlack covers a client's estimate of game time.
	waitSlack = 150 * time.Millisecond
)

// botRests are about as long as a pupil of each level takes to earn botWorth.
var botRests = [...]time.Duration{view.Easy: 14 * time.Second, view.Normal: 9 * time.Second, view.Hard: 5 * time.Second}

// IsAsked reports that a seat gets questions.
func IsAsked(s *state.State, seat view.Seat) bool {
	return s.Metered() && s.Seat(seat).Role == view.Playing && s.Runner(seat).Placed
}

// Worth returns the energy that a seat's next right answer gives.
func Worth(s *state.State, seat view.Seat) int {
	worth := leastWorth + streakWorth*min(s.Answers().Sheet(seat).Streak(), longestStreak)
	if s.Helped(seat) {
		return worth * helpedWorth
	}
	return worth
}

// WaitOf returns how long it is, at a game time, until a seat may answer again.
func WaitOf(s *state.State, seat view.Seat, at time.Duration) time.Duration {
	wait := s.Answers().Sheet(seat).Opens - at
	if wait > longestWait+time.Second {
		return 0 // it was set by another clock
	}
	return max(wait, 0)
}

// choose judges an answer. One that is repeated, early or late is passed over in silence:
// its sender's screen goes on showing what is open.
func choose(r request) {
	seat, round := r.from.ID, r.game.Round()
	timely := r.Round == round.ID && round.AllowsStep(r.stamp, stepSlack) && WaitOf(r.game, seat, r.at.Now) <= waitSlack
	if !timely || !IsAsked(r.game, seat) {
		return
	}
	asking, ok := r.game.Ask(seat)
	if !ok || asking.Name != r.Asking || r.Choice < 0 || r.Choice >= len(asking.Choices.Texts) {
		return
	}
	sheet, wait := asking.Answered(r.Choice, round.ID, r.Reign), rightWait
	if sheet.Answers[0].Right {
		r.emit(state.Energised{Seat: seat, Steps: Worth(r.game, seat)})
	} else {
		wait = waitAfterWrong(len(asking.Choices.Texts), r.at.Now-max(r.game.Answers().Sheet(seat).Opens, round.Start))
	}
	sheet.Opens = (r.at.Now + wait).Truncate(time.Millisecond)
	r.emit(state.Marked{Sheets: []quiz.Sheet{sheet}})
}

func waitAfterWrong(choices int, thought time.Duration) time.Duration {
	haste := thinkTime - min(max(thought, 0), thinkTime)
	if choices == 2 {
		return coinWait + 2*haste
	}
	return wrongWait + haste
}

// RestBots gives energy to the bots that have been without it for long enough.
type RestBots struct{}

func (RestBots) decide(st *step) {
	if !st.game.Metered() {
		return
	}
	round := st.game.Round()
	for _, seat := range st.game.Seats() {
		track := st.game.Track(seat.ID)
		if seat.Role != view.Botting || track == nil || st.game.Runner(seat.ID).Energy > 0 {
			continue
		}
		// Up to a fifth either way, so that they do not all stop and start together.
		rest := botRests[st.game.Settings().BotLevel] * time.Duration(80+(uint64(seat.ID)+uint64(track.LastStep.Milliseconds()))%41) / 100
		if round.PlayTime(st.at.Now)-round.PlayTime(track.LastStep) >= rest {
			st.emit(state.Energised{Seat: seat.ID, Steps: botWorth})
		}
	}
}

// KeepQuestions keeps the texts of answered questions whose set has been given up, for an
// owner who comes back later.
type KeepQuestions struct{}

func (KeepQuestions) decide(st *step) {
	if unkept := st.game.Unkept(); len(unkept) > 0 {
		st.emit(state.QuestionsKept{Questions: unkept})
	}
}
