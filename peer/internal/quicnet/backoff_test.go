package quicnet

import (
	"math/rand/v2"
	"testing"
	"time"
)

// sendEachMillisecond returns when a link's datagrams leave, if one is always
// ready and answers come when heard says so.
func sendEachMillisecond(length time.Duration, heard func(at time.Duration) bool) (sends []time.Duration) {
	var b backoff
	var received uint64
	start := time.Now()
	for at := time.Duration(0); at < length; at += time.Millisecond {
		if heard(at) {
			received++
		}
		if b.delay(start.Add(at), received) == 0 {
			b.sent(start.Add(at))
			sends = append(sends, at)
		}
	}
	return sends
}

func TestLinkThatAnswersIsNeverHeldBack(t *testing.T) {
	sends := sendEachMillisecond(time.Second, func(at time.Duration) bool { return at%(190*time.Millisecond) == 0 })

	if len(sends) != 1000 {
		t.Errorf("%d of 1000 datagrams left", len(sends))
	}
}

func TestSilentLinkGetsTenDatagramsASecond(t *testing.T) {
	sends := sendEachMillisecond(1200*time.Millisecond, func(time.Duration) bool { return false })

	if late := len(sends) - 200; late != 10 {
		t.Errorf("%d left after the first 200 ms, want 10", late)
	}
}

func TestAnyAnswerEndsTheWaitAndNoWaitOutlastsAHeartbeat(t *testing.T) {
	for seed := range uint64(50) {
		rng, answers := rand.New(rand.NewPCG(seed, 0)), map[time.Duration]bool{}

		sends := sendEachMillisecond(3*time.Second, func(at time.Duration) bool {
			answers[at] = rng.IntN(300) == 0
			return answers[at]
		})

		for i := 1; i < len(sends); i++ {
			for at := sends[i-1] + time.Millisecond; at < sends[i]; at += time.Millisecond {
				if answers[at] || at-sends[i-1] >= 120*time.Millisecond {
					t.Fatalf("seed %d: nothing left from %v to %v", seed, sends[i-1], sends[i])
				}
			}
		}
	}
}
