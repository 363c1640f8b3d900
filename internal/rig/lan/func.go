package lan

import (
	"fmt"
	"os"
	"os/exec"
)

const (
	funcVariable = "MAZE_LAN_FUNC"
	lanVariable  = "MAZE_LAN"
)

// A Func is a Go function that can run on a host, in a copy of this program.
type Func struct{ name string }

var funcs = make(map[string]func(args []string) error)

// Register names a function for [Host.Func]. Call it to initialise a package
// variable, and call [Main] first thing in main or TestMain.
func Register(name string, f func(args []string) error) Func {
	if funcs[name] != nil {
		panic("lan: two functions are named " + name)
	}
	funcs[name] = f
	return Func{name}
}

// Main runs the registered function that this process was started for, and
// exits. In any other process it returns at once.
func Main() {
	f := funcs[os.Getenv(funcVariable)]
	if f == nil {
		return
	}
	_ = os.Unsetenv(funcVariable) // not meant for its children
	if err := f(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// Func returns a command that runs f on this host.
func (h *Host) Func(f Func, args ...string) *exec.Cmd {
	cmd := h.Self(args...)
	cmd.Env = append(cmd.Env, funcVariable+"="+f.name)
	return cmd
}

// Self returns a command that runs this program on this host, where [Inside]
// gives it the LAN.
func (h *Host) Self(args ...string) *exec.Cmd {
	self, err := os.Executable()
	cmd := h.Command(self, args...)
	if err != nil {
		cmd.Err = err
	}
	cmd.Env = append(os.Environ(),
		"GORACE=atexit_sleep_ms=0 "+os.Getenv("GORACE"), // or each exit takes a second
		fmt.Sprintf("%s=%d %d %d", lanVariable, h.lan.keeper, len(h.lan.hosts), h.number))
	return cmd
}

// Inside returns the LAN that this process runs on, if [Host.Self] started it.
// Closing that is left to the process that made it.
func Inside() (*LAN, bool) {
	l := &LAN{close: func() error { return nil }}
	var n, number int
	if _, err := fmt.Sscan(os.Getenv(lanVariable), &l.keeper, &n, &number); err != nil {
		return nil, false
	}
	// A stray variable must not pass the real network off as a sealed one.
	own, _ := os.Stat("/proc/self/ns/net")
	claimed, _ := os.Stat(l.path(newHost(l, number).namespace()))
	if !os.SameFile(own, claimed) {
		return nil, false
	}
	l.addHosts(n)
	return l, true
}
