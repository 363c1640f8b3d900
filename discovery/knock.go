package discovery

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
	"time"
)

// A Presence is what [Knock] can tell of a machine.
type Presence uint8

const (
	// Silent means that nothing came back, most often because of a firewall.
	// A system that does not report Absent reports this instead.
	Silent Presence = iota
	// Present means that the machine answered.
	Present
	// Absent means that no machine owned up to the address.
	Absent
)

// Knock finds out, in at most 5 s, whether there is a machine at the address of
// a game that does not answer. It tries a TCP connection to the game's port,
// since a refusal is the one sign of life that can be had without privileges.
func Knock(ctx context.Context, game netip.AddrPort) Presence {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second) // ARP gives up after 3
	defer cancel()
	// "Unreachable" at once is a firewall's word, unless an earlier search for
	// the machine happened to end just then. A second knock tells which.
	for range 2 {
		start := time.Now()
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", game.String())
		const refusedOnWindows = syscall.Errno(10061)
		switch {
		case err == nil:
			_ = conn.Close() // nothing was written
			return Present
		case errors.Is(err, syscall.ECONNREFUSED), errors.Is(err, refusedOnWindows):
			return Present
		case !errors.Is(err, syscall.EHOSTUNREACH):
			return Silent
		case time.Since(start) > time.Second:
			return Absent
		}
	}
	return Silent
}
