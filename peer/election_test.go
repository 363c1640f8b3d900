package peer

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"maze/peer/internal/election"
)

var (
	wifiSeeds = flag.Uint64("seeds", 2, "how many seeds each test of a bad network runs")
	firstSeed = flag.Uint64("seed", 0, "the first seed of a random network")
	stallsFor = flag.Duration("stalls", 20*time.Second, "how long a host must outlast stalls")
)

// inRooms runs a test for each seed, in a waiting room and in play.
func inRooms(t *testing.T, size int, test func(*testing.T, *room)) {
	for seed := range *wifiSeeds {
		for name, busy := range map[string]bool{"waiting": false, "playing": true} {
			t.Run(fmt.Sprint(size, "/", name, "/", seed), func(t *testing.T) { test(t, newRoom(seed, size, busy)) })
		}
	}
}

// inStallingRooms is inRooms after 10 s of stalls, of the kind that drops and the kind that holds.
func inStallingRooms(t *testing.T, size int, test func(*testing.T, *room)) {
	for name, hold := range map[string]bool{"dropped": false, "held": true} {
		t.Run(name, func(t *testing.T) {
			inRooms(t, size, func(t *testing.T, r *room) {
				r.scan(hold)
				r.pass(10 * time.Second)
				test(t, r)
			})
		})
	}
}

func TestStallsUnseatNoHost(t *testing.T) {
	for _, size := range []int{3, 7, 30} {
		inStallingRooms(t, size, func(t *testing.T, r *room) { r.wantNoChange(t, *stallsFor) })
	}
}

func TestAHostThatDiesAmongStallsIsReplaced(t *testing.T) {
	inStallingRooms(t, 30, func(t *testing.T, r *room) {
		host, _ := r.largest()

		r.peers[host].Crash()

		r.wantHost(t, 2500*time.Millisecond, 15, isNot(host))
	})
}

// No protocol can promise a time here: the new host may stall, and then its last client.
func TestAWholeClassSoonMovesAmongStalls(t *testing.T) {
	const kills, target = 8, 2500 * time.Millisecond
	var times []time.Duration
	for seed := range 6 * *wifiSeeds {
		r := newRoom(seed, 30, false)
		r.scan(seed%2 == 0)
		for range kills {
			r.pass(10 * time.Second)
			host, _ := r.largest()
			r.peers[host].Crash()
			start := r.Now()
			r.until(10*time.Second, func() bool { return r.joined(r.peers[host].Status().Reign) == len(r.living()) })
			times = append(times, r.Now()-start)
		}
	}

	slices.Sort(times)
	inTime, _ := slices.BinarySearch(times, target+1)
	median, late := times[len(times)/2], len(times)-inTime
	t.Logf("median %v, worst %v; %d of %d over %v", median, slices.Max(times), late, len(times), target)
	if median > 1800*time.Millisecond || late > 1+len(times)/50 {
		t.Errorf("it took %v", times)
	}
}

func TestANewHostSeatsItsClassWithoutWaitingForOneWhoHasStalled(t *testing.T) {
	r := newRoom(1, 7, true)
	lost := r.peers[0].Status().Reign
	r.Stall(6, 2*time.Second, false)

	r.peers[0].Crash()
	for r.joined(lost) == 0 {
		r.Run(time.Millisecond)
	}
	r.Run(10 * time.Millisecond)

	if joined := r.joined(lost); joined != 5 {
		t.Errorf("10 ms after the takeover, %d are with the new host", joined)
	}
}

func TestOnePupilsStallsDoNotSlowATakeover(t *testing.T) {
	inRooms(t, 7, func(t *testing.T, r *room) {
		for range 8 {
			r.Stall(1, 700*time.Millisecond, false)
			r.pass(2 * time.Second)
		}

		r.peers[0].Crash()

		r.wantHost(t, 900*time.Millisecond, 6, is(1))
	})
}

func TestPupilsWhoAreCutOffDoNotKeepTheTimeoutShort(t *testing.T) {
	r := newRoom(1, 5, true)
	r.cut(func(_, b int) bool { return b >= 3 })
	r.pass(2 * time.Second)

	r.Stall(0, 450*time.Millisecond, false)
	r.pass(2 * time.Second)

	if timeout := r.peers[0].node.timeout; timeout < time.Second {
		t.Errorf("after a stall that both its clients saw, the host's timeout is %v", timeout)
	}
}

func TestAHostThatHasStalledDoesNotYieldToOneThatServesFewer(t *testing.T) {
	inRooms(t, 6, func(t *testing.T, r *room) {
		r.cut(func(a, b int) bool { return a == 1 && b > 2 })

		r.Stall(0, 800*time.Millisecond, true)
		r.pass(time.Second)

		r.wantHost(t, 500*time.Millisecond, 6, is(0))
	})
}

func TestAHostOfMostMachinesOutranksOneOfFewWithManyGuests(t *testing.T) {
	r := newRoom(1, 5, true)
	var guests []*Guest
	for machine := range Machine(6) {
		guest, err := r.peers[0].Invite(invitationFor(100 + machine))
		if err != nil {
			t.Fatal(err)
		}
		guests = append(guests, guest)
	}
	pass := func(d time.Duration) {
		r.until(d, func() bool {
			for _, guest := range guests {
				guest.Heard()
			}
			return false
		})
	}
	pass(time.Second)
	r.cut(func(a, _ int) bool { return a == 0 })
	pass(5 * time.Second)

	r.cut(func(_, _ int) bool { return false })
	pass(3 * time.Second)

	r.wantHost(t, TickEvery, 5, is(1))
}

func TestAClassDoesNotHurryToAHostOfFewWhileItsOwnStalls(t *testing.T) {
	r := newRoom(1, 5, true)
	r.cut(func(_, b int) bool { return b == 4 })
	r.pass(11 * time.Second) // and the last hosts alone
	r.cut(func(a, b int) bool { return b == 4 && a != 3 })
	r.pass(2 * time.Second)
	reign := r.peers[3].Status().Reign

	r.Stall(0, 600*time.Millisecond, false)

	if r.until(2*time.Second, func() bool { return r.peers[3].Status().Reign != reign }) {
		t.Error("a client went over")
	}
}

func TestTakeoversAreQuickAgainOnceStallsHaveStopped(t *testing.T) {
	r := newRoom(1, 7, true)
	r.scan(false)
	r.pass(20 * time.Second)
	r.stalling = false
	r.pass(75 * time.Second)
	host, _ := r.largest()

	r.peers[host].Crash()

	r.wantHost(t, 900*time.Millisecond, 6, isNot(host))
}

func TestASeekerThatStallsDoesNotTakeItsOwnSilenceForTheClasss(t *testing.T) {
	for after := election.Silence; after < time.Second; after += 20 * time.Millisecond {
		r := newRoom(1, 7, true)
		r.peers[0].Crash()
		r.pass(after)

		r.Stall(5, 800*time.Millisecond, false)
		r.pass(3 * time.Second)

		if len(r.reigns) != 2 {
			t.Errorf("with a stall %v after the death, %d took over", after, len(r.reigns)-1)
		}
	}
}

func TestAClientKeepsItsLinkUntilAnotherHostWelcomesIt(t *testing.T) {
	r := newRoom(1, 5, true)
	client := r.peers[4].node
	before := client.role.(*follower).upstream.link
	r.peers[0].Pause(900 * time.Millisecond)
	for s, seeking := client.role.(*seeker); !seeking || !s.dialer.awaiting(); s, seeking = client.role.(*seeker) {
		r.Run(100 * time.Microsecond)
	}

	r.peers[1].Crash()
	r.cut(func(a, _ int) bool { return a > 0 })
	r.pass(time.Second)

	if f, ok := client.role.(*follower); !ok || f.upstream.link != before || f.upstream.frozen {
		t.Errorf("it is a %T, and no longer on its first link", client.role)
	}
}

func TestMostPlayOnWhenTheHostReachesOnlyOne(t *testing.T) {
	for _, one := range []int{1, 6} {
		inRooms(t, 8, func(t *testing.T, r *room) {
			r.cut(func(a, b int) bool { return a == 0 && b != one })

			r.wantHost(t, 3*time.Second, 6, isNot(0))
			r.wantHost(t, 5*time.Second, 7, isNot(0))
			r.wantNoChange(t, 20*time.Second)
		})
	}
}

func TestAMinorityThatCannotReachTheHostDoesNotUnseatIt(t *testing.T) {
	inRooms(t, 7, func(t *testing.T, r *room) {
		r.cut(func(a, b int) bool { return a == 0 && b <= 3 })

		r.wantNoChange(t, 20*time.Second)
	})
}

// Each seed links the machines at random, but has one of them reach a majority.
func TestMostAreSoonPlayingWheneverOneMachineReachesMost(t *testing.T) {
	for seed := range 30 * *wifiSeeds {
		size := 3 + int(seed%6)
		r := newRoom(seed, size, seed%12 < 6)
		linked, density, order := map[[2]int]bool{}, r.rng.Float64()*0.6, r.rng.Perm(size)
		for a := range size {
			for b := range a {
				linked[[2]int{b, a}] = r.rng.Float64() < density
			}
		}
		for _, other := range order[1 : size/2+1] {
			linked[[2]int{min(order[0], other), max(order[0], other)}] = true
		}

		r.cut(func(a, b int) bool { return !linked[[2]int{a, b}] })
		r.pass(2 * time.Second)

		mostPlay := func() bool { _, playing := r.largest(); return 2*playing > size }
		r.until(13*time.Second, mostPlay)
		if r.pass(5 * time.Second); r.until(5*time.Second, func() bool { return !mostPlay() }) {
			maps.DeleteFunc(linked, func(_ [2]int, up bool) bool { return !up })
			t.Errorf("seed %d: with %d machines and the links %v, most are not playing", seed, size, linked)
		}
	}
}
