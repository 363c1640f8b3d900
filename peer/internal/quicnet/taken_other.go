//go:build !windows

package quicnet

import "syscall"

// ErrPortTaken is in the chain of the error from Listen when the port is in use.
var ErrPortTaken error = syscall.EADDRINUSE
