package quicnet

import "golang.org/x/sys/windows"

// ErrPortTaken is in the chain of the error from Listen when the port is in use.
// On Windows syscall.EADDRINUSE is an invented value that no call returns.
var ErrPortTaken error = windows.WSAEADDRINUSE
