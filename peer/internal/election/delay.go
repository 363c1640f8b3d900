package election

import (
	"slices"
	"time"
)

// A delay is how long answers have typically taken lately. It is the median, because
// one slow answer tells of its sender, while most being slow tells of this peer.
type delay struct {
	last    [9]time.Duration
	count   int
	median  time.Duration
	expires time.Duration // silence is not slowness
}

func (d *delay) add(now, took time.Duration) {
	if now >= d.expires {
		*d = delay{}
	}
	d.last[d.count%len(d.last)] = took
	d.count++
	sorted := d.last
	slices.Sort(sorted[:])
	d.median, d.expires = sorted[len(sorted)/2], now+Patience
}

func (d *delay) typical(now time.Duration) time.Duration {
	if now >= d.expires {
		return 0
	}
	return d.median
}
