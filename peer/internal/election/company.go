package election

import "time"

const (
	// pairWait is how long one of two machines doubts itself before it plays on.
	pairWait = 3 * time.Second
	// cutWait is how long a peer that is cut off waits before it hosts all the
	// same, so that it can be listed and joined.
	cutWait = 10 * time.Second
)

// A Verdict is what a peer makes of not hearing other machines.
type Verdict uint8

// The verdicts.
const (
	// Accompanied means that it hears another machine, or has none to hear.
	Accompanied Verdict = iota
	// Unsure means that the only other machine has just fallen silent, and
	// there is no telling which of the two is cut off.
	Unsure
	// CutOff means that the fault is most likely its own.
	CutOff
)

// Company tracks whether a peer is alone. Without it a peer whose cable is
// pulled would find nobody earlier, take over, and catch every pigeon unopposed.
type Company struct {
	heard   time.Duration
	counted bool
	others  int
}

// Heard records that another machine was known to hear this one at a given time.
func (c *Company) Heard(at time.Duration) {
	if at > c.heard {
		c.heard, c.counted = at, false
	}
}

// LastHeard returns the latest time given to Heard.
func (c *Company) LastHeard() time.Duration { return c.heard }

// Judge returns the verdict. It calls others, for the number of other machines
// present, once as a silence begins: later they will all be marked absent.
func (c *Company) Judge(now time.Duration, others func() int, unplugged func() bool) Verdict {
	if now-c.heard < Silence {
		return Accompanied
	}
	if !c.counted {
		c.others, c.counted = others(), true
	}
	switch {
	case c.others == 0:
		c.Heard(now)
		return Accompanied
	case c.others > 1 || unplugged():
		return CutOff
	case now-c.heard < pairWait:
		return Unsure
	}
	c.Heard(now)
	c.others, c.counted = 0, true
	return Accompanied
}

// MayLead reports whether a peer with this verdict may take over.
func (c *Company) MayLead(now time.Duration, v Verdict) bool {
	return v == Accompanied || now-c.heard >= cutWait
}
