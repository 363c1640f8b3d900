package discovery_test

import (
	"fmt"
	"log"
	"net/netip"

	"maze/discovery"
)

// A host and a player on one machine. Leave Interface empty to use the LAN.
func Example() {
	opts := discovery.Options{Interface: "lo"}

	host, err := discovery.Advertise(opts, discovery.Game{
		ID:      42,
		Title:   "Room 12",
		Address: netip.AddrPortFrom(netip.IPv4Unspecified(), 6293),
	})
	if err != nil {
		log.Print(err)
		return
	}
	defer host.Close()

	list, err := discovery.Browse(opts)
	if err != nil {
		log.Print(err)
		return
	}
	defer list.Close()

	for len(list.Games()) == 0 {
		<-list.Changed()
	}
	for _, game := range list.Games() {
		fmt.Println(game.Title, "at", game.Address) // Room 12 at 127.0.0.1:6293
	}
}
