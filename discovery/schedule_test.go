package discovery

import (
	"testing"
	"time"
)

func TestQuestionsInTheFirstMinute(t *testing.T) {
	for name, c := range map[string]struct {
		empty, overdue bool
		want           int
	}{
		"with an empty list":       {empty: true, want: 19},
		"with games announcing":    {want: 8},
		"with one forever overdue": {overdue: true, want: 121},
	} {
		var plan schedule
		asked := 0
		for at := time.Duration(0); at < time.Minute; at += browseTick {
			if plan.due(epoch.Add(at), c.empty, c.overdue) {
				asked++
			}
		}
		if asked != c.want {
			t.Errorf("%s: %d, want %d", name, asked, c.want)
		}
	}
}

func TestHostThatIsAskedWithoutPauseAnswersFourTimesASecond(t *testing.T) {
	var limiter rateLimiter
	answers := 0
	for now := epoch; now.Sub(epoch) < time.Minute; now = now.Add(limiter.delay(now)) {
		answers++
	}
	if want := 4*60 + burst; answers != want {
		t.Errorf("%d answers in a minute, want %d", answers, want)
	}
}
