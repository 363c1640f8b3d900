package netgame

import (
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/client"
	"maze/session/view"
)

// A habit is how a modelled pupil answers.
type habit struct {
	knows  float64       // the share of askings that they know; at the rest they guess
	thinks time.Duration // on average, and up to a third more or less
	// One who taps answers whenever they can, on the run. Any other answers only once their
	// energy is spent, and stands until they have enough to be worth a run.
	taps bool
}

const worthARun = 36

// A learner answers for a pupil, by what their screen shows.
type learner struct {
	*Game
	habit
	inner  peer.Game
	seed   uint64
	steers client.Mind
	gave   func(view.Order, *view.Prompt) // if set

	refilling bool
	asking    view.Asking
	answerAt  time.Duration
}

func (l *learner) Merge(saved []byte, adopt bool) error { return l.inner.Merge(saved, adopt) }

func (l *learner) Think(s bot.Sight) (maps.Direction, bool) {
	if l.refilling && !l.taps {
		return maps.None, true
	}
	return l.steers.Think(s)
}

func (l *learner) Tick(status peer.Status, out peer.Outbox) {
	l.inner.Tick(status, out)
	energy := l.player.Prediction.Energy()
	l.refilling = energy == 0 || l.refilling && energy < worthARun
	open := l.QuizOf(status, l.at.Self).Open
	if open == nil || !l.refilling && !l.taps {
		l.asking = 0
		return
	}
	if open.Asking != l.asking {
		l.asking, l.answerAt = open.Asking, status.Now+time.Duration(float64(l.thinks)*(2+2*l.luck(1).Float64())/3)
	}
	if status.Now < l.answerAt {
		return
	}
	luck := l.luck(2)
	order := choiceFor(open, luck.Float64() < l.knows || luck.IntN(len(open.Choices)) == 0)
	command, _ := l.EncodeOrder(status, l.at.Self, order)
	if _, err := out.Command(status.Now, command); err == nil && l.gave != nil {
		l.gave(order, open)
	}
	l.answerAt = status.Now + time.Second // to tap again, if nothing has happened
}

// luck depends on how many answers they have given, and so not on when they give them.
func (l *learner) luck(purpose uint64) *rand.Rand {
	return rand.New(rand.NewPCG(l.seed, purpose<<32|uint64(l.state.Answers().Sheet(l.at.Self).Next())))
}
