//go:build !windows

package doctor

import "syscall"

var (
	errsRefused     = []error{syscall.ECONNREFUSED}
	errsUnreachable = []error{syscall.EHOSTUNREACH, syscall.EHOSTDOWN} // macOS says both
	errsForbidden   = []error{syscall.EACCES, syscall.EPERM}
)
