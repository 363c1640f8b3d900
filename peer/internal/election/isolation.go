package election

import (
	"net/netip"
	"time"
)

// A Verdict is what a peer makes of not hearing other machines.
type Verdict uint8

// The verdicts.
const (
	// InTouch means that it hears another machine, or has none to hear.
	InTouch Verdict = iota
	// Unsure means that the only other machine has just fallen silent, and
	// there is no telling which of the two is cut off.
	Unsure
	// CutOff means that the fault is most likely its own.
	CutOff
)

// Isolation tracks whether a peer is alone. Without it a peer whose cable is
// pulled would find nobody earlier, take over, and catch every pigeon unopposed.
type Isolation struct {
	// Others lists an address of each other machine that is present. It is called
	// once as a silence begins: later they will all be marked absent.
	Others func() []netip.Addr
	// Unplugged reports that this machine's own link toward an address is down.
	Unplugged func(toward netip.Addr) bool

	Verdict   Verdict // as of the last Judge
	heard     time.Duration
	counted   bool
	sole      bool // there is no other machine to hear
	others    []netip.Addr
	unplugged bool
	nextCheck time.Duration
}

// Heard records that another machine was known to hear this one at a given time.
func (i *Isolation) Heard(at time.Duration) {
	if at > i.heard {
		i.heard, i.counted, i.sole = at, false, false
	}
}

// LastHeard returns the latest time given to Heard.
func (i *Isolation) LastHeard() time.Duration { return i.heard }

// Judge brings the verdict up to date, and reports whether it has changed.
func (i *Isolation) Judge(now, timeout time.Duration) (changed bool) {
	before := i.Verdict
	i.Verdict = i.judge(now, timeout)
	return i.Verdict != before
}

func (i *Isolation) judge(now, timeout time.Duration) Verdict {
	if now-i.heard < timeout {
		return InTouch
	}
	if !i.counted {
		i.others, i.counted = i.Others(), true
	}
	if len(i.others) == 1 && now >= i.nextCheck {
		i.unplugged, i.nextCheck = i.Unplugged(i.others[0]), now+Recent // which spaces out the system calls
	}
	switch {
	case len(i.others) == 0:
		i.heard, i.counted, i.sole = now, false, true
		return InTouch
	case len(i.others) > 1 || i.unplugged:
		return CutOff
	case now-i.heard < pairWait:
		return Unsure
	}
	i.heard, i.others, i.sole = now, nil, true
	return InTouch
}

// Alone reports that a peer has no other machine to hear, or has given up on them.
func (i *Isolation) Alone(now time.Duration) bool { return i.sole || now-i.heard >= cutWait }
