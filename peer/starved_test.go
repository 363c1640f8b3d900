package peer

import (
	"slices"
	"testing"
	"time"
)

// agreed returns the host that every living peer has, paused or not, or nil.
func (r *room) agreed() (host *SimulatedPeer) {
	living := r.living()
	for _, p := range living {
		if s := p.Status(); s.Host == 0 || s.Reign != living[0].Status().Reign {
			return nil
		} else if s.Hosting() {
			host = p
		}
	}
	return host
}

// replaceStarvedHost starves a class for 3 s, and crashes the host of most. It returns
// the time until all agree on another, and how many took over meanwhile.
func replaceStarvedHost(seed uint64, longest time.Duration) (took time.Duration, hosts int) {
	r := newRoom(seed, 30, true)
	for _, p := range r.peers {
		p.Starve(longest)
	}
	r.pass(3 * time.Second)
	followers := func(host *SimulatedPeer) (count int) {
		for _, p := range r.peers {
			if host.Status().Hosting() && p.node.replica.reign == host.node.replica.reign {
				count++
			}
		}
		return count
	}
	slices.MaxFunc(r.peers, func(a, b *SimulatedPeer) int { return followers(a) - followers(b) }).Crash()
	start, before := r.Now(), len(r.reigns)
	r.until(30*time.Second, func() bool { return r.agreed() != nil })
	return r.Now() - start, len(r.reigns) - before
}

func TestStarvedPeersReplaceTheirHost(t *testing.T) {
	for longest, median := range map[time.Duration]time.Duration{400 * time.Millisecond: 2300 * time.Millisecond, 800 * time.Millisecond: 5 * time.Second} {
		var times []time.Duration
		takeovers := 0
		for seed := range 20**wifiSeeds + 1 {
			took, hosts := replaceStarvedHost(seed, longest)
			times, takeovers = append(times, took), takeovers+hosts
		}
		slices.Sort(times)

		t.Logf("pauses to %v: median %v, worst %v, %d takeovers in %d runs", longest, times[len(times)/2], slices.Max(times), takeovers, len(times))
		if times[len(times)/2] > median || slices.Max(times) > 12*time.Second {
			t.Errorf("with pauses to %v, it took %v", longest, times)
		}
	}
}
