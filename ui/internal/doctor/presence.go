package doctor

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"
)

// A presence is what findPresence can tell of a machine.
type presence uint8

const (
	// silent means that nothing came back, most often because of a firewall.
	// A system that does not report absent reports this instead.
	silent presence = iota
	// present means that the machine answered, with a refusal.
	present
	// listening means that a program there took the connection.
	listening
	// absent means that no machine owned up to the address.
	absent
	// barred means "no route to host" at once: the word of a firewall, or of macOS
	// about a program that may not use the local network.
	barred
)

// findPresence finds out, in at most 7 s, what is at a TCP port. That also tells
// whether the machine is there, since a refusal is the one sign of life that can
// be had without privileges.
func findPresence(ctx context.Context, address netip.AddrPort) presence {
	// "Unreachable" after 3 s is ARP giving up. Any sooner it is a firewall's
	// word, or the end of a search already under way; a second try tells which.
	const arpAtLeast = 2500 * time.Millisecond
	dialer := net.Dialer{Timeout: 4 * time.Second}
	for range 2 {
		start := time.Now()
		conn, err := dialer.DialContext(ctx, "tcp", address.String())
		switch {
		case err == nil:
			_ = conn.Close() // nothing was written
			return listening
		case isAny(err, errsRefused):
			return present
		case !isAny(err, errsUnreachable):
			return silent
		case time.Since(start) > arpAtLeast:
			return absent
		}
	}
	return barred
}

func isAny(err error, kinds []error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}
