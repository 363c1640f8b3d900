package discovery

import (
	"errors"
	"fmt"
	"strings"
)

// ErrPort means that no socket could be opened for mDNS.
var ErrPort = errors.New("cannot open a port for mDNS")

// An InterfaceError means that the interface named in [Options] cannot be used.
type InterfaceError struct {
	Name  string
	Down  bool     // it exists, but is down or has no IPv4 address
	Known []string // where it does not exist, those that do
}

func (e *InterfaceError) Error() string {
	if e.Down {
		return fmt.Sprintf("the interface %q is down, or has no IPv4 address", e.Name)
	}
	return fmt.Sprintf("no network interface is named %q; this machine has %s", e.Name, strings.Join(e.Known, ", "))
}
