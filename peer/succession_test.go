package peer

import (
	"errors"
	"testing"
	"time"
)

func TestAFirewalledHostHandsOverToOneThatNewcomersCanReach(t *testing.T) {
	inRooms(t, 8, func(t *testing.T, r *room) {
		for machine := 1; machine < 7; machine++ {
			r.Firewall(machine, true)
		}

		r.peers[0].Crash()

		r.wantHost(t, 5*time.Second, 7, is(7))
		r.add(Config{})
		r.wantHost(t, time.Second, 8, is(7))
		r.wantNoChange(t, 20*time.Second)
	})
}

func TestEveryoneIsToldWhenNoMachineCanBeReached(t *testing.T) {
	inRooms(t, 5, func(t *testing.T, r *room) {
		for machine := range r.peers {
			r.Firewall(machine, true)
		}

		r.peers[0].Crash()

		if !r.until(5*time.Second, func() bool { return r.peers[4].Status().Unreachable }) {
			t.Error("the last seat has not been told")
		}
		r.wantNoChange(t, 20*time.Second)
	})
}

func TestAHostThatQuitsPassesOverAFirewalledHeir(t *testing.T) {
	r := newRoom(1, 4, true)
	r.Firewall(1, true)
	r.pass(20 * time.Second)

	r.peers[0].Close()

	r.wantHost(t, 100*time.Millisecond, 3, is(2))
}

func TestAGuestIsNeverHandedTheGame(t *testing.T) {
	r := newRoom(1, 2, true)
	guest := r.add(Config{Guest: true})
	r.pass(time.Second)

	r.Firewall(0, true)
	r.Firewall(1, true)

	r.wantNoChange(t, 30*time.Second)
	if err := handOver(r.peers[0], guest); !errors.Is(err, ErrCannotHost) {
		t.Errorf("choosing it gave %v", err)
	}
}

func TestTheOnlyMachineThatReachesEveryoneBecomesHost(t *testing.T) {
	inRooms(t, 6, func(t *testing.T, r *room) {
		r.cut(func(a, b int) bool { return a != 4 && b != 4 })

		r.wantHost(t, 5*time.Second, 6, is(4))
		r.wantNoChange(t, 20*time.Second)
	})
}

func TestTheOnlyMachineThatReachesMostBecomesHostFromFarDownTheLine(t *testing.T) {
	inRooms(t, 30, func(t *testing.T, r *room) {
		const bridge = 13
		r.cut(func(a, b int) bool {
			return a != bridge && b != bridge && (a < bridge) != (b < bridge) || a < 22 && b >= 22 && a != bridge
		})

		r.wantHost(t, 10*time.Second, 30, is(bridge))
		r.wantNoChange(t, 5*time.Second)
	})
}

func TestAnHeirDoesNotYieldToARivalBeforeItsClassHasCome(t *testing.T) {
	inRooms(t, 3, func(t *testing.T, r *room) {
		r.cut(func(a, b int) bool { return a == 1 || b == 1 })
		r.pass(15 * time.Second) // until that peer hosts by itself
		r.Route = func(from, to int) Path {
			// The heir's way to the rival is quicker than its way to the host.
			return map[int]Path{0 + 1: {Loss: 1}, 0 + 2: {Delay: 20 * time.Millisecond}, 1 + 2: {Delay: time.Millisecond}}[from+to]
		}

		if err := handOver(r.peers[0], r.peers[2]); err != nil {
			t.Fatal(err)
		}

		r.wantHost(t, time.Second, 3, is(2))
	})
}

func TestAFirewalledDeputyOfAWeakHostFindsThoseLongAbsent(t *testing.T) {
	inRooms(t, 3, func(t *testing.T, r *room) {
		r.Firewall(0, true)
		r.Firewall(2, true)
		r.cut(func(a, b int) bool { return a == 0 && b == 1 })
		r.pass(time.Minute)

		r.lose(func(from, to int) float64 { return map[int]float64{0 + 1: 1, 0 + 2: 0.7}[from+to] })

		r.wantHost(t, 10*time.Second, 2, isNot(0))
	})
}

func TestAClientTooWeakToPlayDoesNotMakeAMajority(t *testing.T) {
	inRooms(t, 4, func(t *testing.T, r *room) {
		r.lose(func(from, to int) float64 {
			if from == 1 || to == 1 {
				return 0.7
			}
			return map[int]float64{3: 1}[from+to] // the host and the last seat
		})

		r.wantHost(t, 10*time.Second, 3, is(2))
	})
}

func TestAWeakHostGivesWay(t *testing.T) {
	for _, size := range []int{3, 8, 30} {
		inRooms(t, size, func(t *testing.T, r *room) {
			r.weaken(0, 0.7)

			r.wantHost(t, 10*time.Second, size-1, isNot(0))
			host, _ := r.largest()
			if r.until(20*time.Second, func() bool { return !r.peers[host].Status().Hosting() }) {
				t.Errorf("peer %d gave way in its turn", host)
			}
		})
	}
}

func TestAWeakHostPassesOverTheNextInLineIfThatIsWeakToo(t *testing.T) {
	inRooms(t, 8, func(t *testing.T, r *room) {
		r.lose(func(from, to int) float64 {
			if min(from, to) <= 1 {
				return 0.7
			}
			return 0
		})

		r.wantHost(t, 20*time.Second, 6, func(host int) bool { return host > 1 })
	})
}

func TestLossEverywhereMovesNoHost(t *testing.T) {
	inRooms(t, 8, func(t *testing.T, r *room) {
		r.lose(func(int, int) float64 { return 0.25 })

		r.wantNoChange(t, 30*time.Second)
	})
}

func handOver(from, to *SimulatedPeer) (err error) {
	from.Do(func(_ Status, out Outbox) { err = out.HandOver(to.Status().Self) })
	return err
}

func TestAChosenHostStaysDespiteItsFirewall(t *testing.T) {
	r := newRoom(1, 5, true)
	r.Firewall(3, true)

	if err := handOver(r.peers[0], r.peers[3]); err != nil {
		t.Fatal(err)
	}

	r.wantHost(t, 500*time.Millisecond, 5, is(3))
	r.wantNoChange(t, 20*time.Second)
	if !r.peers[0].Status().Unreachable {
		t.Error("nobody is told that newcomers cannot join")
	}
}

func TestAChosenHostGivesWayIfItIsUnplayable(t *testing.T) {
	r := newRoom(1, 5, true)
	_ = handOver(r.peers[0], r.peers[3])
	r.wantHost(t, time.Second, 5, is(3))

	r.weaken(3, 0.7)

	r.wantHost(t, 10*time.Second, 4, isNot(3))
}

func TestAHostWhoseHeirDiesCarriesOn(t *testing.T) {
	r := newRoom(1, 5, true)
	r.peers[3].Crash()

	if err := handOver(r.peers[0], r.peers[3]); err != nil {
		t.Fatal(err)
	}

	r.wantNoChange(t, 3*time.Second)
	r.add(Config{})
	r.wantHost(t, time.Second, 5, is(0))
}

func TestCommandsArriveOnceAndInOrderAcrossHandovers(t *testing.T) {
	for seed := range uint64(20) {
		p := newParty(seed, 4, Config{})
		p.everywhere(Path{Loss: 0.1, Duplicate: 0.1, Delay: 2 * time.Millisecond, Jitter: 20 * time.Millisecond})

		p.write(p.peers, 100, small, func(turn int) {
			if turn == 40 {
				_ = handOver(p.peers[0], p.peers[2])
			}
		})

		if p.wantComplete(t, seed, p.peers, 100); !p.peers[2].Status().Hosting() {
			t.Errorf("seed %d: peers %v host", seed, p.hosts())
		}
	}
}

func TestEveryPeerSeesEachSeatsLink(t *testing.T) {
	r := newRoom(1, 5, true)
	r.Firewall(3, true)
	r.Route = func(from, to int) Path {
		return map[int]Path{1: {Delay: 20 * time.Millisecond}, 2: {Loss: 0.2}}[max(from, to)]
	}
	r.Stall(4, 400*time.Millisecond, false)
	r.pass(2 * time.Second)
	r.Stall(4, 300*time.Millisecond, true)

	r.pass(20 * time.Second)

	links := r.peers[1].Status().Network
	for name, holds := range map[string]bool{
		"the host is reachable":  links[0].Reach == Reachable && !links[0].Measured,
		"one is slow":            links[1].RoundTrip.Round(5*time.Millisecond) == 40*time.Millisecond && links[1].Loss == 0,
		"one loses packets":      links[2].Loss > 0.05 && links[2].Loss < 0.4,
		"one is firewalled":      links[3].Reach == Firewalled && links[4].Reach == Reachable,
		"one has stalled, twice": links[4].Stalls == 2 && links[4].LongestStall.Truncate(100*time.Millisecond) == 400*time.Millisecond,
	} {
		if !holds {
			t.Errorf("it does not see that %s: %+v", name, links)
		}
	}
}

func TestAWeakHostIsReplacedByOneThatNewcomersCanReach(t *testing.T) {
	inRooms(t, 6, func(t *testing.T, r *room) {
		r.Firewall(1, true)
		r.pass(20 * time.Second)

		r.weaken(0, 0.7)

		r.until(10*time.Second, func() bool { host, playing := r.largest(); return host != 0 && playing >= 5 })
		r.wantHost(t, 5*time.Second, 5, func(host int) bool { return host > 1 })
	})
}
