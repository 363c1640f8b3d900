//go:build !windows

package quicnet

import (
	"errors"
	"syscall"
)

// PortTaken reports that an error from Listen means that the port is in use.
func PortTaken(err error) bool { return errors.Is(err, syscall.EADDRINUSE) }
