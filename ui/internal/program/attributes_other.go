//go:build unix && !linux

package program

import "syscall"

// attributes cannot end the program when maze is killed outright. It then sees
// the end of its input.
func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
