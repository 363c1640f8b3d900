package election

import (
	"math/bits"
	"time"
)

const (
	// MaxSurveyed bounds the machines that one survey asks.
	MaxSurveyed = 32

	surveyRounds = 10
	surveyEvery  = 50 * time.Millisecond
	surveyWait   = 3 * surveyEvery // for the last answers
	// goodRounds is how many rounds a machine must answer. It is far more than a
	// host that is given up would get, so a network that is bad everywhere keeps
	// the host that it has.
	goodRounds = 8
	// stalledRounds is enough if the rest were missed in one run. That is a stall,
	// which any machine may have, and hardly ever a lossy link.
	stalledRounds = 3
)

// A Survey counts the machines that a peer could serve well as their host, by
// asking each of them the same question several times.
type Survey struct {
	start    time.Duration
	round    int               // the next to ask
	answered map[uint64]uint16 // by machine, a bit for each round
}

// NewSurvey starts a survey.
func NewSurvey(now time.Duration) *Survey {
	return &Survey{start: now.Truncate(time.Millisecond), answered: map[uint64]uint16{}}
}

// Ask reports that a round of questions is to be sent now.
func (s *Survey) Ask(now time.Duration) bool {
	if s.round >= surveyRounds || now < s.Due() {
		return false
	}
	s.round = int((now-s.start)/surveyEvery) + 1
	return true
}

// Due returns when Ask or Result next has something new to say.
func (s *Survey) Due() time.Duration {
	if s.round >= surveyRounds {
		return s.start + surveyRounds*surveyEvery + surveyWait
	}
	return s.start + time.Duration(s.round)*surveyEvery
}

// Answered records another machine's answer to the question sent at a given time.
func (s *Survey) Answered(machine uint64, asked time.Duration) {
	if round := (asked - s.start) / surveyEvery; asked >= s.start && round < surveyRounds {
		s.answered[machine] |= 1 << round
	}
}

// Result counts the machines that answered well, and this one, once the survey is over.
func (s *Survey) Result(now time.Duration) (machines int, over bool) {
	for _, rounds := range s.answered {
		if answeredWell(rounds) {
			machines++
		}
	}
	return machines + 1, s.round >= surveyRounds && now >= s.Due()
}

func answeredWell(rounds uint16) bool {
	missed, answers := ^rounds&(1<<surveyRounds-1), bits.OnesCount16(rounds)
	inOneRun := bits.Len16(missed)-bits.TrailingZeros16(missed) == surveyRounds-answers
	return answers >= goodRounds || answers >= stalledRounds && inOneRun
}
