//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own. So Ctrl-C reaches only
// maze, and a shell script's children can be ended with it.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	signal := func(s syscall.Signal) error { return syscall.Kill(-cmd.Process.Pid, s) }
	cmd.SysProcAttr = attributes()
	cmd.Cancel = func() error { return signal(syscall.SIGTERM) }
	return func() { _ = signal(syscall.SIGKILL) }, cmd.Start()
}
