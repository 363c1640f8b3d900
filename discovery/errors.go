package discovery

import (
	"strings"

	"maze/internal/message"
)

// ErrPort means that no socket could be opened for mDNS.
var ErrPort = message.Errorf("cannot open a port for mDNS")

// ErrOnlyIPv6 is what to tell the user of a machine of which [OnlyIPv6] is true.
var ErrOnlyIPv6 = message.Errorf("this machine has only an IPv6 address, and others need an IPv4 one to join it; use another network, or a phone's hotspot")

// An InterfaceError means that the interface named in [Options] cannot be used.
type InterfaceError struct {
	Name  string
	Down  bool     // it exists, but is down or has no IPv4 address
	Known []string // where it does not exist, those that do
}

func (e *InterfaceError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *InterfaceError) Wording() error {
	if e.Down {
		return message.Errorf("the interface %q is down, or has no IPv4 address", e.Name)
	}
	return message.Errorf("no network interface is named %q; this machine has %s", e.Name, strings.Join(e.Known, ", "))
}
