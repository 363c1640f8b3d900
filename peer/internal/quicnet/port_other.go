//go:build !windows

package quicnet

import (
	"errors"
	"syscall"
)

// PortTaken reports that an error from Listen means that the port is in use.
func PortTaken(err error) bool { return errors.Is(err, syscall.EADDRINUSE) }

// exclusive has nothing to do: no other socket can take a bound port's packets.
func exclusive(_, _ string, _ syscall.RawConn) error { return nil }
