package doctor

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
	"time"
)

// A presence is what findPresence can tell of a machine.
type presence uint8

const (
	// silent means that nothing came back, most often because of a firewall.
	// A system that does not report absent reports this instead.
	silent presence = iota
	// present means that the machine answered.
	present
	// absent means that no machine owned up to the address.
	absent
)

// findPresence finds out, in at most 7 s, whether there is a machine at the address of
// a game that does not answer. It tries a TCP connection to the game's port,
// since a refusal is the one sign of life that can be had without privileges.
func findPresence(ctx context.Context, game netip.AddrPort) presence {
	// "Unreachable" after 3 s is ARP giving up. Any sooner it is a firewall's
	// word, or the end of a search already under way; a second try tells which.
	const arpAtLeast = 2500 * time.Millisecond
	dialer := net.Dialer{Timeout: 4 * time.Second}
	for range 2 {
		start := time.Now()
		conn, err := dialer.DialContext(ctx, "tcp", game.String())
		const refusedOnWindows = syscall.Errno(10061)
		switch {
		case err == nil:
			_ = conn.Close() // nothing was written
			return present
		case errors.Is(err, syscall.ECONNREFUSED), errors.Is(err, refusedOnWindows):
			return present
		case !errors.Is(err, syscall.EHOSTUNREACH):
			return silent
		case time.Since(start) > arpAtLeast:
			return absent
		}
	}
	return silent
}
