package quicnet

import (
	"errors"

	"golang.org/x/sys/windows"
)

// PortTaken reports that an error from Listen means that the port is in use.
// Access is denied to one that Hyper-V has reserved. No call on Windows returns
// syscall.EADDRINUSE.
func PortTaken(err error) bool {
	return errors.Is(err, windows.WSAEADDRINUSE) || errors.Is(err, windows.WSAEACCES)
}
