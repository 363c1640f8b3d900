package election

import (
	"testing"
	"time"
)

// leadsAt returns when the second in line among some seats takes over, if nobody
// answers and a host calls at the given times.
func leadsAt(seats int, calls func(now time.Duration) bool) (now time.Duration) {
	for s := NewSearch(0, seats, 1); !s.MayLead(now) && now < time.Minute; now += time.Millisecond {
		s.Ask(now)
		if calls(now) {
			s.HostCalled(now)
		}
	}
	return now
}

func TestANewHostOfManyIsGivenTimeForTheirHandshakes(t *testing.T) {
	const call = 100 * time.Millisecond

	if got := leadsAt(250, func(now time.Duration) bool { return now == call }); got != call+750*time.Millisecond {
		t.Errorf("it takes over at %v", got)
	}
}

func TestAHostThatOnlyEverCallsIsWaitedForOnce(t *testing.T) {
	if got := leadsAt(250, func(time.Duration) bool { return true }); got != 750*time.Millisecond {
		t.Errorf("it takes over at %v", got)
	}
}

func TestASlowAnswerIsForgottenWhenNoneFollowsIt(t *testing.T) {
	for silence, want := range map[time.Duration]time.Duration{maxGrace: 2 * time.Second, maxGrace + Silence: 0} {
		s := NewSearch(0, 2, 1)
		s.Answered(time.Minute, time.Second+askFor)

		s.Ask(time.Minute + silence)

		if got := s.Slack(); got != want {
			t.Errorf("after %v the slack is %v, want %v", silence, got, want)
		}
	}
}
