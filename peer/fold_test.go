package peer

import (
	"math/rand/v2"
	"testing"
	"time"
)

// foldTogether has a class start a game each, within 100 ms, and returns the time until
// they are one. Every 250 ms each host is told of the others, as discovery would.
func foldTogether(seed uint64, size int, path Path) time.Duration {
	r := &room{Simulation: NewSimulation(seed), rng: rand.New(rand.NewPCG(seed, 1)), reigns: map[Reign]bool{}}
	r.Route = func(int, int) Path { return path }
	for machine := range size {
		p := r.Host(machine, Config{Fold: true}, &stepper{})
		r.peers = append(r.peers, p)
		var meet func()
		meet = func() {
			for _, other := range r.peers {
				if other != p && p.Status().Hosting() && other.Status().Hosting() {
					p.Meet(other.Address())
				}
			}
			r.world.After(250*time.Millisecond, meet)
		}
		r.world.After(250*time.Millisecond, meet)
		r.Run(r.between(0, 200*time.Millisecond/time.Duration(size)))
	}
	r.until(20*time.Second, func() bool { return r.agreed() != nil })
	return r.Now()
}

func TestThirtyGamesThatBeginTogetherFoldIntoOne(t *testing.T) {
	for seed := range 3 * *wifiSeeds {
		for limit, path := range map[time.Duration]Path{
			time.Second:     {Delay: time.Millisecond},
			2 * time.Second: {Delay: 5 * time.Millisecond, Jitter: 60 * time.Millisecond},
		} {
			if took := foldTogether(seed, 30, path); took > limit {
				t.Errorf("seed %d, with %+v: it took %v", seed, path, took)
			}
		}
	}
}
