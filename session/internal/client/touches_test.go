package client

import (
	"testing"
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

func TestATouchedPigeonComesBackWhateverTheSilence(t *testing.T) {
	const host, pupil view.Seat = 1, 2
	for self, want := range map[view.Seat]time.Duration{host: touchFor, pupil: touchFor + longestWait} {
		var ts touches
		ts.add(touch{pigeon: 7})

		at := state.Moment{Self: self, Host: host, Silence: touchFor}
		for ; ts.hide(7, at.Now) && at.Now < time.Minute; at.Now += 10 * time.Millisecond {
			ts.wait(at)
		}

		if at.Now != want {
			t.Errorf("seat %d saw it again after %v, want %v", self, at.Now, want)
		}
	}
}
