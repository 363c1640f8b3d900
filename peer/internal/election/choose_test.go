package election

import (
	"math/rand/v2"
	"slices"
	"testing"

	"maze/peer/internal/wire"
)

func client(arrival uint32) Candidate {
	return Candidate{Claim: wire.Claim{Machines: 1, Arrival: arrival, Game: 5, Seat: uint64(100 - arrival)}}
}

func host(arrival, machines uint32) Candidate {
	c := client(arrival)
	c.Hosting, c.Machines = true, machines
	return c
}

func (c Candidate) couldServeFour() Candidate {
	c.Machines, c.Promised = 4, true
	return c
}

func (c Candidate) hindered() Candidate { c.Hindered = true; return c }
func (c Candidate) guest() Candidate    { c.Machines = 0; return c }

func (c Candidate) in(game uint64) Candidate { c.Game = game; return c }

// The first of each row is to be chosen.
func TestWhoShouldHost(t *testing.T) {
	for name, table := range map[string][]Candidate{
		"a death: the earliest survivor":              {client(1), client(2), client(3)},
		"a death: never a guest":                      {client(2), client(1).guest()},
		"a false alarm: the living host":              {host(3, 1), client(1), client(2)},
		"a split: the larger side":                    {host(4, 3), host(0, 2)},
		"an even split: the earlier seat":             {host(0, 3), host(4, 3)},
		"a fold: the larger game":                     {host(0, 2).in(9), host(0, 1).in(1)},
		"an even fold: the lower game":                {host(0, 1).in(1), host(0, 1).in(9)},
		"a weak link: the earliest that reaches most": {client(2).couldServeFour(), host(0, 1), client(1), client(3).couldServeFour()},
		"loss everywhere: the host that is there":     {host(3, 1).couldServeFour(), client(1).couldServeFour()},
		"a bridge between two minorities":             {client(5).couldServeFour(), host(0, 3), host(3, 2)},
		"a stale promise: the host that serves most":  {host(5, 4), host(1, 1).couldServeFour()},
		"a firewall: the earliest with none":          {client(2), host(0, 1).hindered(), client(1).hindered(), client(3)},
		"firewalls everywhere: the host":              {host(2, 1).hindered(), client(1).hindered()},
		"a handover: the heir":                        {host(3, 1), host(0, 0)},
	} {
		backwards := slices.Clone(table)
		slices.Reverse(backwards)

		if got := Choose(table...); got != table[0] || Choose(backwards...) != got {
			t.Errorf("%s: got %+v, and backwards %+v", name, got, Choose(backwards...))
		}
	}
}

func TestOfTwoHostsExactlyOneStays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	claim := func(seat uint64) wire.Claim {
		return wire.Claim{Machines: rng.Uint32N(3), Arrival: rng.Uint32N(2), Game: rng.Uint64N(2), Promised: rng.IntN(2) == 0, Seat: seat}
	}
	for range 1000 {
		if a, b := claim(1), claim(2); Beats(a, b) == Beats(b, a) || Beats(a, a) {
			t.Fatalf("%+v and %+v", a, b)
		}
	}
}
