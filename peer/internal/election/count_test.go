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

func TestASurveyForgivesAStallButNotLoss(t *testing.T) {
	// A digit is how often the machine answers in that round.
	for answers, want := range map[string]bool{
		"1111111111": true,
		"1011110111": true,
		"1011010111": false,
		"2022020222": false,
		"1100000001": true,
		"0000000111": true,
		"1110000000": true,
		"0000000011": false,
		"0001110000": false,
		"0000000000": false,
	} {
		s, round, now := NewSurvey(0), 0, time.Duration(0)

		for ; now < time.Second; now += time.Millisecond {
			if s.Ask(now) {
				for range answers[round] - '0' {
					s.Answered(1, now)
				}
				round++
			}
		}

		if machines, over := s.Result(now); (machines == 2) != want || !over || round != len(answers) {
			t.Errorf("%s gives %d machines after %d rounds; over: %v", answers, machines, round, over)
		}
	}
}
