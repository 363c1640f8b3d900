package election

import "time"

// A delay is the least time that answers have taken lately. The least, because
// one slow answer tells of its sender, while all being slow tells of this peer.
// It covers the present span of Silence and the one before.
type delay struct {
	present, before time.Duration
	spanEnds        time.Duration
}

func (d *delay) add(now, took time.Duration) {
	switch {
	case now < d.spanEnds:
		d.present = min(d.present, took)
	case d.spanEnds > 0 && now < d.spanEnds+Silence:
		*d = delay{present: took, before: d.present, spanEnds: now + Silence}
	default:
		*d = delay{present: took, before: took, spanEnds: now + Silence}
	}
}

// expire forgets answers that have long had no successor, since silence is not slowness.
func (d *delay) expire(now time.Duration) {
	if now >= d.spanEnds+maxGrace {
		*d = delay{}
	}
}

func (d *delay) least() time.Duration { return min(d.present, d.before) }
