package doctor

import "golang.org/x/sys/windows"

// Windows sockets have error numbers of their own, which match none in syscall.
var (
	errsRefused     = []error{windows.WSAECONNREFUSED}
	errsUnreachable = []error{windows.WSAEHOSTUNREACH, windows.WSAEHOSTDOWN}
	errsForbidden   = []error{windows.WSAEACCES, windows.ERROR_ACCESS_DENIED}
)
