package election

import (
	"testing"
	"time"
)

func TestHalfTheMachinesAreNoMajority(t *testing.T) {
	c := NewHeadCount(1, []uint64{1, 2, 3, 4})

	c.Add(0, 2, false)
	half := c.Majority(0)
	c.Add(0, 3, false)

	if half || !c.Majority(0) {
		t.Errorf("two of four: %v; three: %v", half, c.Majority(0))
	}
}

func TestAMachineCountsOnlyWhileItKeepsSayingThatItHasNoHost(t *testing.T) {
	c := NewHeadCount(1, []uint64{1, 2, 3, 4})
	c.Add(0, 2, false)
	c.Add(Recent, 3, false)
	c.Add(Recent, 4, false)

	c.Add(Recent, 4, true)

	if got := c.Lost(Silence); got != 2 {
		t.Errorf("it counts %d", got)
	}
}

func TestASurveyCountsEachRoundOfAMachineOnce(t *testing.T) {
	s, rounds, now := NewSurvey(0), 0, time.Duration(0)

	for ; now < time.Second; now += time.Millisecond {
		if !s.Ask(now) {
			continue
		}
		if rounds++; rounds <= goodRounds {
			s.Answered(1, now)
		}
		if rounds < goodRounds {
			s.Answered(2, now)
			s.Answered(2, now)
		}
	}

	if machines, over := s.Result(now); machines != 2 || !over || rounds != surveyRounds {
		t.Errorf("%d machines after %d rounds; over: %v", machines, rounds, over)
	}
}
