package awake

import (
	"bufio"
	"errors"
	"log/slog"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"maze/internal/rig/lan/lantest"
)

// privateBus starts a session bus of the test's own, and connects to it.
func privateBus(t *testing.T) *dbus.Conn {
	t.Helper()
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		lantest.Unavailable(t, err)
	}
	daemon := exec.Command("dbus-daemon", "--session", "--print-address", "--address=unix:dir="+t.TempDir())
	out, err := daemon.StdoutPipe()
	lantest.Must(t, err)
	lantest.Start(t, daemon)
	address, err := bufio.NewReader(out).ReadString('\n')
	lantest.Must(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.Connect(strings.TrimSpace(address))
	lantest.Must(t, err)
	t.Cleanup(func() { _ = bus.Close() })
	return bus
}

// A desktop passes on who asks it to stay awake.
type desktop chan dbus.Sender

func (d desktop) Inhibit(who dbus.Sender, _, _ string) (uint32, *dbus.Error) {
	d <- who
	return 1, nil
}

func TestDesktopIsInhibitedUntilReleased(t *testing.T) {
	bus, asked := privateBus(t), make(desktop, 1)
	_, err := bus.RequestName("org.freedesktop.ScreenSaver", 0)
	lantest.Must(t, err, bus.Export(asked, "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"))
	connected := func(who dbus.Sender) (yes bool) {
		lantest.Must(t, bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, string(who)).Store(&yes))
		return yes
	}

	release := Hold(slog.New(slog.DiscardHandler))

	var who dbus.Sender
	select {
	case who = <-asked:
	case <-time.After(lantest.Patience):
		t.Fatal("the desktop was not asked")
	}
	time.Sleep(100 * time.Millisecond) // time for a holder that hangs up at once to do so
	if !connected(who) {
		t.Error("the hold ended by itself")
	}
	release()
	lantest.Eventually(t, func() error {
		if connected(who) {
			return errors.New("the hold outlasts its release")
		}
		return nil
	})
}

func TestBusThatNeverAnswersHoldsNothingUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bus")
	mute, err := net.Listen("unix", path)
	lantest.Must(t, err)
	t.Cleanup(func() { _ = mute.Close() })
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+path)
	release, released := Hold(slog.New(slog.DiscardHandler)), make(chan struct{})
	conn, err := mute.Accept()
	lantest.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })

	go func() { release(); close(released) }()

	select {
	case <-released:
	case <-time.After(lantest.Patience):
		t.Error("release waits for the bus")
	}
}
