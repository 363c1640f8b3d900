package election

import "time"

// A HeadCount is a seeker's tally of the machines that have lost the host. One
// peer that still hears it holds back a minority, but not most of the game.
type HeadCount struct {
	self uint64
	lost map[uint64]time.Duration // until when each machine's word counts
}

// NewHeadCount starts a count, on one of the machines that were present.
func NewHeadCount(self uint64, present []uint64) *HeadCount {
	c := &HeadCount{self: self, lost: map[uint64]time.Duration{self: 0}}
	for _, machine := range present {
		c.lost[machine] = 0
	}
	return c
}

// Add records a machine's word on whether it has a host.
func (c *HeadCount) Add(now time.Duration, machine uint64, hasHost bool) {
	if c.lost[machine] = now + Silence; hasHost {
		c.lost[machine] = 0
	}
}

// Lost counts the machines that have lately said that they have no host, and this one.
func (c *HeadCount) Lost(now time.Duration) (count int) {
	for machine, until := range c.lost {
		if now < until || machine == c.self {
			count++
		}
	}
	return count
}

// Majority reports that most machines have no host.
func (c *HeadCount) Majority(now time.Duration) bool { return 2*c.Lost(now) > len(c.lost) }
