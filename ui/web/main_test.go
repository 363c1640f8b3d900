package web

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"go.uber.org/goleak"

	"maze/internal/rig/lan"
)

// unsealed is why this process is not on a sealed LAN, or nil if it is. A session
// advertises its game by multicast, so no test may start one anywhere else.
var unsealed error

// TestMain runs all the tests again on one host of a sealed LAN, if it can make one.
func TestMain(m *testing.M) {
	if _, inside := lan.Inside(); !inside {
		var l *lan.LAN
		if l, unsealed = lan.New(1); unsealed == nil {
			os.Exit(runOn(l))
		}
	}
	goleak.VerifyTestMain(m)
}

func runOn(l *lan.LAN) (status int) {
	// The tests mostly wait, so many can run at once on few cores.
	cmd := l.Host(1).Self(append([]string{"-test.parallel=8"}, os.Args[1:]...)...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := errors.Join(cmd.Run(), l.Close()); err != nil {
		fmt.Fprintln(os.Stderr, "on the LAN:", err)
		return 1
	}
	return 0
}
