//go:build !darwin && !windows

package awake

import (
	"context"
	"errors"
	"os"

	"github.com/godbus/dbus/v5"
)

const (
	screenSaver     = "org.freedesktop.ScreenSaver"
	screenSaverPath = "/org/freedesktop/ScreenSaver"
)

// hold asks the desktop not to count this session as idle, which is what blanks
// the screen and suspends the machine. That lasts as long as the connection.
func hold(ctx context.Context) error {
	address := os.Getenv("DBUS_SESSION_BUS_ADDRESS")
	if address == "" {
		return errors.New("there is no desktop session")
	}
	bus, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		return err
	}
	defer bus.Close() //nolint:errcheck // nothing is left to send
	if err := bus.Object(screenSaver, screenSaverPath).CallWithContext(ctx, screenSaver+".Inhibit", 0, "maze", "A game is running").Err; err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}
