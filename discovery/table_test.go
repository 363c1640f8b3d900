package discovery

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"
)

var (
	epoch = time.Unix(1e9, 0)

	eth0    = link{"eth0", 9, net.FlagBroadcast, netip.MustParsePrefix("10.77.0.1/16"), false}
	docker0 = link{"docker0", 4, net.FlagBroadcast, netip.MustParsePrefix("172.17.0.1/16"), true}
	tun0    = link{"tun0", 3, net.FlagPointToPoint, netip.MustParsePrefix("10.8.0.2/24"), false}
	lo      = link{"lo", 1, net.FlagLoopback, netip.MustParsePrefix("127.0.0.1/8"), false}
	laptop  = links{eth0, tun0, docker0, lo}
)

// A list is a table with a clock.
type list struct {
	*table
	now time.Time
}

func newList() *list { return &list{newTable(), epoch} }

func (l *list) hears(instance string, g Game, addr string) bool {
	g.Address = netip.AddrPortFrom(netip.MustParseAddr(addr), 6293)
	via, _ := laptop.to(g.Address.Addr())
	return l.hear(hostRecord{instance: instance, game: g}, via, l.now)
}

func (l *list) hearsGoodbye(instance, addr string) {
	l.hear(hostRecord{instance, Game{Address: netip.MustParseAddrPort(addr + ":6293")}, true}, eth0, l.now)
}

func (l *list) waits(d time.Duration) {
	l.now = l.now.Add(d)
	l.expire(laptop, l.now)
}

func (l *list) wantAt(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, g := range l.games() {
		got = append(got, g.Address.Addr().String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("games are at %v, want %v", got, want)
	}
}

func TestGameIsListedOnceAtItsNewestTerm(t *testing.T) {
	l := newList()
	l.hears("bob", Game{ID: 1, Term: 2}, "10.77.0.3")
	l.hears("ann", Game{ID: 1, Term: 1}, "10.77.0.2")

	l.wantAt(t, "10.77.0.3")
	if n := len(l.hosts()); n != 2 {
		t.Errorf("%d hosts, want both", n)
	}
}

func TestGamesAreInOrderOfTitle(t *testing.T) {
	l := newList()
	l.hears("a", Game{ID: 1, Title: "Zoo"}, "10.77.0.2")
	l.hears("b", Game{ID: 3, Title: "attic"}, "10.77.0.3")
	l.hears("c", Game{ID: 2, Title: "Attic"}, "10.77.0.4")
	l.wantAt(t, "10.77.0.4", "10.77.0.3", "10.77.0.2")
}

func TestLANAddressWinsInAnyOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		l := newList()
		for _, i := range r.Perm(len(laptop)) {
			l.hears("ann", room12, laptop[i].prefix.Addr().String())
		}
		l.wantAt(t, "10.77.0.1")
	}
}

func TestAddressChangesOnlyOnceTheOldOneIsSilent(t *testing.T) {
	l := newList()
	l.hears("ann", room12, "10.77.0.2")
	l.hears("ann", room12, "10.77.0.9")
	l.wantAt(t, "10.77.0.2")

	l.waits(overdueAfter)
	l.hears("ann", room12, "10.77.0.9")
	l.wantAt(t, "10.77.0.9")
}

func TestSilentHostGoesAfterThreeSeconds(t *testing.T) {
	l := newList()
	l.hears("ann", room12, "10.77.0.2")
	l.waits(2900 * time.Millisecond)
	l.wantAt(t, "10.77.0.2")
	l.waits(100 * time.Millisecond)
	l.wantAt(t)
}

func TestLateReplyDoesNotUndoAGoodbye(t *testing.T) {
	l := newList()
	l.hears("ann", room12, "10.77.0.2")
	l.hearsGoodbye("ann", "10.77.0.2")
	l.hears("ann", room12, "10.77.0.2")
	l.wantAt(t)
}

func TestGoodbyeFromAnotherMachineIsIgnored(t *testing.T) {
	l := newList()
	l.hears("ann", room12, "10.77.0.2")
	l.hearsGoodbye("ann", "10.77.0.66")
	l.wantAt(t, "10.77.0.2")
}

func TestRepeatedAnnouncementIsNoChange(t *testing.T) {
	l := newList()
	if first, second := l.hears("ann", room12, "10.77.0.2"), l.hears("ann", room12, "10.77.0.2"); !first || second {
		t.Errorf("changes reported: %v then %v", first, second)
	}
}

func TestFalseGamesNeitherHideNorEvictARealOne(t *testing.T) {
	for _, forgers := range []int{1, 20, 250} {
		l := newList()
		flood := func(from int) {
			for i := from; i < from+1000; i++ {
				l.hears(fmt.Sprint("false", i), Game{ID: uint64(100 + i)}, fmt.Sprint("10.77.1.", 1+i%forgers))
			}
		}

		flood(0)
		l.hears("ann", room12, "10.77.0.2")
		flood(1000)

		if games := l.games(); !slices.Contains(games, room12) || len(games) != min(forgers*maxPerAddress+1, maxHosts) {
			t.Errorf("%d forgers: %d games, the real one among them: %v", forgers, len(games), slices.Contains(games, room12))
		}
		if l.waits(forgetAfter); len(l.entries)+len(l.share) > 0 {
			t.Errorf("%d forgers: %d entries and %d addresses are left over", forgers, len(l.entries), len(l.share))
		}
	}
}
