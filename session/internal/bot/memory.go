package bot

import (
	"slices"
	"time"

	"maze/maps"
)

// frameGap is the least time between frames, which bounds their number.
const frameGap = 20 * time.Millisecond

// A memory holds the last moments of the pigeons, so that a bot can act on what
// it saw a reaction time ago.
type memory struct {
	frames []frame // oldest first
}

type frame struct {
	at      time.Duration
	pigeons []maps.Point
}

// note remembers pigeons, and forgets what recall will not need within span.
func (m *memory) note(now time.Duration, pigeons []maps.Point, span time.Duration) {
	if n := len(m.frames); n > 0 {
		if last := m.frames[n-1]; now-last.at < frameGap || slices.Equal(last.pigeons, pigeons) {
			return
		}
	}
	var spare []maps.Point
	for len(m.frames) > 1 && m.frames[1].at <= now-span {
		spare = m.frames[0].pigeons[:0]
		m.frames = slices.Delete(m.frames, 0, 1)
	}
	m.frames = append(m.frames, frame{now, append(spare, pigeons...)})
}

// recall returns the pigeons as they were at time at.
func (m *memory) recall(at time.Duration) []maps.Point {
	for _, f := range slices.Backward(m.frames) {
		if f.at <= at {
			return f.pigeons
		}
	}
	return nil
}
