//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// canStop says whether the system has job control.
const canStop = true

func openDevice() (tcell.Tty, error) { return tcell.NewDevTty() }

// A console is what tcell leaves to its caller: job control, and putting the
// terminal right when tcell cannot.
type console struct {
	device    *os.File
	saved     *term.State
	continued chan os.Signal
	dismiss   func() // ends the guard
}

func openConsole() (*console, error) {
	device, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	saved, err := term.GetState(int(device.Fd()))
	if err != nil {
		_ = device.Close()
		return nil, err
	}
	c := &console{device: device, saved: saved, continued: make(chan os.Signal, 1), dismiss: func() {}}
	signal.Notify(c.continued, unix.SIGCONT)
	return c, nil
}

// stop does what Ctrl-Z does outside raw mode, and returns when the job goes on.
// With no shell to continue it, the system ignores the signal.
func (c *console) stop() {
	_ = unix.Kill(0, unix.SIGTSTP) // the whole job, which may include "go run"
	select {
	case <-c.continued:
	case <-time.After(250 * time.Millisecond):
	}
}

// foreground reports whether the program may use the terminal.
func (c *console) foreground() bool {
	owner, err := unix.IoctlGetInt(int(c.device.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err != nil || owner == group
}

// restore brings back echo and line editing, without waiting for output to drain.
func (c *console) restore() { _ = term.Restore(int(c.device.Fd()), c.saved) }

func (c *console) close() {
	signal.Stop(c.continued)
	c.dismiss()
	_ = c.device.Close()
}
