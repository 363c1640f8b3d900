package quality

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

const gap = 50 * time.Millisecond

// A feed is a meter, and a host that sends it a state every gap.
type feed struct {
	Meter
	sent uint32
}

func (f *feed) now() time.Duration { return time.Duration(f.sent) * gap }

func (f *feed) deliver(count int) {
	for range count {
		f.sent++
		f.Add(Sample{Sequence: f.sent, Sent: f.now(), Arrived: f.now()})
	}
}

func (f *feed) drop(d time.Duration) {
	f.sent += uint32(d / gap)
	f.deliver(20)
}

func (f *feed) lose(share float64, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for range 400 {
		if rng.Float64() < share {
			f.sent++
		} else {
			f.deliver(1)
		}
	}
}

func newFeed() *feed {
	f := &feed{}
	f.deliver(20)
	return f
}

func TestStatesThatComeOutOfOrderAreNotLost(t *testing.T) {
	f := newFeed()

	for range 8 {
		f.sent += 2
		f.deliver(1)
		f.Overtaken()
		f.Overtaken()
	}

	if f.Lossy() {
		t.Error("the link counts as lossy")
	}
}

func TestTheTimeoutFollowsTheStalls(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		stalls []time.Duration
		want   time.Duration
	}{
		"none":            {nil, election.Silence},
		"one short":       {[]time.Duration{200 * ms}, election.Silence},
		"two short":       {[]time.Duration{200 * ms, 200 * ms}, time.Second},
		"one near miss":   {[]time.Duration{400 * ms}, time.Second},
		"long ones":       {[]time.Duration{800 * ms, 800 * ms}, 1400 * ms},
		"a minute's loss": {[]time.Duration{time.Minute}, election.MaxTimeout},
	} {
		f := newFeed()

		for _, stall := range c.stalls {
			f.drop(stall)
		}

		if got := f.Timeout(f.now()); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// A host that welcomes a client again can name any sequence.
func TestAStateWithTheLastOnesSequenceCountsAsAStall(t *testing.T) {
	f := newFeed()

	f.Add(Sample{Sequence: f.sent, Sent: f.now(), Arrived: f.now() + time.Second})

	if stalls := f.Feedback(f.now()).Stalls; stalls != 1 {
		t.Errorf("it counts %d stalls", stalls)
	}
}

func TestAHeldStateIsAStallUnlessThisProcessWasLate(t *testing.T) {
	for overdue, want := range map[bool]int{false: 1, true: 0} {
		f := newFeed()

		f.Add(Sample{Sequence: f.sent + 1, Sent: f.now() + gap, Arrived: f.now() + time.Second, Overdue: overdue})

		if got := f.Feedback(f.now()).Stalls; got != want {
			t.Errorf("overdue %v: %d stalls", overdue, got)
		}
	}
}

func TestRandomLossIsMeasuredAndSeldomTakenForAStall(t *testing.T) {
	const runs = 100
	percent, stalls := 0, 0
	for seed := range uint64(runs) {
		f := &feed{}

		f.lose(0.2, seed)

		percent, stalls = percent+f.Feedback(0).LossPercent, stalls+f.Feedback(0).Stalls
	}
	if percent < 17*runs || percent > 23*runs || stalls > runs/2 {
		t.Errorf("in %d runs of 20 s it saw a mean loss of %d%%, and %d stalls", runs, percent/runs, stalls)
	}
}

func TestHeavyLossIsLossyAndStallsAreNot(t *testing.T) {
	weak, stalling := newFeed(), newFeed()

	weak.lose(0.8, 1)
	for range 20 {
		stalling.drop(800 * time.Millisecond)
	}

	if !weak.Lossy() || stalling.Lossy() {
		t.Errorf("weak: %v, stalling: %v", weak.Lossy(), stalling.Lossy())
	}
}

func TestUnansweredPingsMeanAFirewallOnlyOnAGoodLink(t *testing.T) {
	for name, c := range map[string]struct {
		silence time.Duration
		link    wire.Feedback
		want    wire.Reach
	}{
		"good":    {want: wire.Firewalled},
		"stalled": {silence: 300 * time.Millisecond},
		"lossy":   {link: wire.Feedback{Lossy: true}},
		"slow":    {link: wire.Feedback{Quality: wire.Quality{RoundTrip: time.Second}}},
	} {
		var test ReachTest

		for now := time.Duration(0); now < 2*time.Second; now += gap {
			test.Due(now, c.silence, c.link)
		}

		if test.Result != c.want {
			t.Errorf("%s: got %v", name, test.Result)
		}
	}
}
