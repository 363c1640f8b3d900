//go:build unix

package lan

import (
	"os/exec"
	"syscall"
)

// detach keeps Ctrl-C, and other signals to the caller's group, from cmd.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
