package roster

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"maze/peer/internal/wire"
)

func withSeats(count int) *Roster {
	r := &Roster{}
	for seat := range uint64(count) {
		r.Enrol(wire.Member{Seat: 1 + seat})
	}
	r.TakeChanges()
	return r
}

func TestAFullRosterForgetsWhoeverHasBeenAwayLongest(t *testing.T) {
	r := withSeats(wire.MaxSeats)
	r.Mark(r.Find(5), Left, time.Minute)
	r.Mark(r.Find(9), Silent, time.Second)
	slot := r.Find(9).Slot

	m := r.Enrol(wire.Member{Seat: 1000})

	if _, forgotten := r.TakeChanges(); !slices.Equal(forgotten, []uint64{9}) || m.Slot != slot || m != r.All()[wire.MaxSeats-1] {
		t.Errorf("it forgot %v, and the newcomer is %+v", forgotten, m)
	}
}

func TestAFullRosterKeepsASilentSeatThatIsStillConnected(t *testing.T) {
	r := withSeats(wire.MaxSeats)
	r.Mark(r.Find(9), Silent, 0)
	r.Find(9).Link = 1

	if r.HasRoom() || r.Enrol(wire.Member{Seat: 1000}) != nil {
		t.Error("it made room")
	}
}

func TestALoopbackAddressMeansTheSendersMachine(t *testing.T) {
	r := &Roster{}

	r.Learn([]wire.Member{{Seat: 1, Address: netip.MustParseAddrPort("127.0.0.1:7")}}, netip.MustParseAddrPort("10.0.0.2:8"))

	if got := r.Find(1).Address.String(); got != "10.0.0.2:7" {
		t.Errorf("got %s", got)
	}
}

func TestAHandoverRaisesOnlyTheCountOfTheSameRun(t *testing.T) {
	r := withSeats(3)
	r.Find(3).Applied = 9

	r.Merge([]wire.Member{{Seat: 1, Applied: 4}, {Seat: 2, Run: 1, Applied: 4}, {Seat: 3, Applied: 4}}, netip.AddrPort{}, 0, 0)

	if got := r.Applied(); !slices.Equal(got, []byte{4, 0, 9}) {
		t.Errorf("got %v", got)
	}
}

func TestACopyThatIsToldEveryChangeStaysTheSame(t *testing.T) {
	for seed := range uint64(10) {
		rng, host, client := rand.New(rand.NewPCG(seed, 0)), &Roster{}, &Roster{}

		for seat := range uint64(2 * wire.MaxSeats) {
			host.Enrol(wire.Member{Seat: seat})
			host.Mark(host.All()[rng.IntN(len(host.All()))], uint8(rng.IntN(3)), time.Duration(seat))
			lines, forgotten := host.TakeChanges()
			for _, gone := range forgotten {
				client.Forget(gone)
			}
			client.Learn(lines, netip.AddrPort{})
		}

		staying := len(slices.DeleteFunc(host.Lines(), func(m wire.Member) bool { return m.Presence == Left }))
		if !slices.Equal(client.Lines(), host.Lines()) || host.Size() != staying || client.Size() != staying {
			t.Errorf("seed %d: the copies differ, or count %d and %d of %d", seed, host.Size(), client.Size(), staying)
		}
	}
}
