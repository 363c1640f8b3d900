package quicnet

import (
	"errors"
	"syscall"

	"golang.org/x/sys/windows"
)

// PortTaken reports that an error from Listen means that the port is in use.
// Access is denied to one that Hyper-V has reserved. No call on Windows returns
// syscall.EADDRINUSE.
func PortTaken(err error) bool {
	return errors.Is(err, windows.WSAEADDRINUSE) || errors.Is(err, windows.WSAEACCES)
}

// exclusive sets SO_EXCLUSIVEADDRUSE. Without it, a second program of the same
// user may bind one address of a port that is open on all, and take its packets.
func exclusive(_, _ string, raw syscall.RawConn) error {
	const exclusiveAddrUse = ^windows.SO_REUSEADDR
	return setOption(raw, windows.SOL_SOCKET, exclusiveAddrUse)
}

// setOption turns a socket option on.
func setOption(raw syscall.RawConn, level, option int) error {
	var refused error
	err := raw.Control(func(fd uintptr) { refused = windows.SetsockoptInt(windows.Handle(fd), level, option, 1) })
	return errors.Join(err, refused)
}
