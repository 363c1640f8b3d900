package program

import (
	"context"
	"slices"
	"sync"
	"time"

	"maze/internal/message"
	"maze/session/view"
)

const (
	// lookEvery is how often the stopwatch sees whether a line lies unread.
	lookEvery = 10 * time.Millisecond
	// timedAnswers is how many answers make a verdict on a program's speed.
	timedAnswers = 9
	// hangTime is how long one line may take before its author is told at once.
	hangTime = 2 * time.Second
)

// Budget returns how long a program in a live game may think about a line, and
// still turn in the cell that the line showed. A line can come while it is busy
// with the one before, so two must fit in a step.
func Budget(speed view.Speed) time.Duration { return speed.Pace() / 2 }

// A stopwatch tells a live program's author when it is too slow. It times only
// answers that keep the next line waiting, since a program may skip lines.
type stopwatch struct {
	runner Runner
	unread func() bool
	warn   func(error)

	mu         sync.Mutex
	waitingFor time.Duration // how long a line has lain unread
	answeredAt time.Time
	behind     bool // a line was waiting then
	times      []time.Duration
	toldSlow   bool
	toldHung   bool
}

func (s *stopwatch) run(ctx context.Context) {
	for ticks := time.Tick(lookEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.look()
		}
	}
}

func (s *stopwatch) look() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.unread() {
		s.waitingFor = 0
		return
	}
	if s.waitingFor += lookEvery; s.waitingFor >= hangTime && !s.answeredAt.IsZero() && !s.toldHung {
		s.toldHung = true
		s.warn(message.Errorf("the program has spent over %d ms on one line, and has %d ms for each; look for a loop that never ends",
			hangTime.Milliseconds(), s.budget().Milliseconds()))
	}
}

// answered notes an answer. If the last left a line waiting, the program began on
// that at once, and so has been thinking ever since.
func (s *stopwatch) answered() {
	s.mu.Lock()
	defer s.mu.Unlock()
	var took time.Duration
	if s.behind {
		took = time.Since(s.answeredAt)
	}
	s.answeredAt, s.behind, s.waitingFor = time.Now(), s.waitingFor > lookEvery, 0
	if s.times = append(s.times, took); len(s.times) < timedAnswers {
		return
	}
	slices.Sort(s.times)
	usual, budget := s.times[timedAnswers/2], s.budget()
	if s.times = s.times[:0]; usual > budget+lookEvery && !s.toldSlow {
		s.toldSlow = true
		s.warn(message.Errorf("the program takes %d ms to answer, and has %d ms; its runner passes each turning before the key arrives",
			usual.Milliseconds(), budget.Milliseconds()))
	}
}

func (s *stopwatch) budget() time.Duration { return Budget(s.runner.View().Settings.Speed) }
