package peer_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/netip"
	"time"

	"maze/peer"
)

// Tug is a tug of war: each command is one pull. Pulls only ever grow, so two
// copies merge by keeping the greater count for each seat.
type Tug map[peer.Seat]int

func (t Tug) Apply(from peer.Seat, _ time.Duration, _ []byte) { t[from]++ }
func (t Tug) Tick(peer.Status, peer.Outbox)                   {}
func (t Tug) Receive(state []byte, _ uint32)                  { _ = t.Merge(state, true) }
func (t Tug) Save(bool) []byte                                { return t.State() }

func (t Tug) State() []byte {
	state, _ := json.Marshal(t)
	return state
}

func (t Tug) Merge(saved []byte, _ bool) error {
	var other Tug
	err := json.Unmarshal(saved, &other)
	for seat, pulls := range other {
		t[seat] = max(t[seat], pulls)
	}
	return err
}

// await waits until a peer's copy of the game shows so many pulls.
func await(p *peer.Peer, game Tug, want int) {
	for pulls := 0; pulls != want; time.Sleep(peer.TickEvery) {
		check(p.Look(func(peer.Status) {
			pulls = 0
			for _, n := range game {
				pulls += n
			}
		}))
	}
	fmt.Println("pulls:", want)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A game that carries on when its host is stopped.
func Example() {
	config := peer.Config{Protocol: "tug", Address: netip.MustParseAddr("127.0.0.1")}
	ann, err := peer.Host(config, Tug{})
	check(err)
	var address netip.AddrPort
	check(ann.Look(func(s peer.Status) { address = s.Address }))
	game := Tug{}
	bob, err := peer.Join(context.Background(), config, game, address)
	check(err)
	defer bob.Close()

	check(ann.Send(nil))
	check(bob.Send(nil))
	await(bob, game, 2)

	ann.Close()
	check(bob.Send(nil))
	await(bob, game, 3)
	// Output:
	// pulls: 2
	// pulls: 3
}
