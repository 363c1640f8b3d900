package election

import (
	"testing"
	"time"
)

func TestWhatAHostMakesOfASilence(t *testing.T) {
	for name, c := range map[string]struct {
		host           Hearing
		lasts          time.Duration
		promise, ended bool
	}{
		"too short to matter":      {Hearing{ServesMost: true, Running: time.Hour}, 200 * ms, false, false},
		"too short to unseat it":   {Hearing{ServesMost: true, Running: time.Hour}, 300 * ms, true, false},
		"a stall":                  {Hearing{ServesMost: true, Running: time.Hour}, 800 * ms, true, true},
		"its own pause":            {Hearing{ServesMost: true, Running: 100 * ms}, 800 * ms, true, false},
		"too long for a stall":     {Hearing{ServesMost: true, Running: time.Hour}, Patience, false, false},
		"on a weak link":           {Hearing{ServesMost: true, Running: time.Hour, Weak: true}, 800 * ms, false, false},
		"it served only a handful": {Hearing{Running: time.Hour}, 800 * ms, false, false},
	} {
		var s Stall
		c.host.Timeout = Silence
		silent := c.host
		silent.Silence = c.lasts
		s.Look(time.Minute, c.host)

		promise, _ := s.Look(time.Minute+c.lasts, silent)
		_, ended := s.Look(time.Minute+c.lasts+ms, c.host)

		if promise != c.promise || ended != c.ended {
			t.Errorf("%s: got promise %v and ended %v", name, promise, ended)
		}
	}
}
