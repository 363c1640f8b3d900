package phrase

import (
	"net/netip"

	"maze/internal/message"
	"maze/session"
)

// OtherVersion says who must update, and where the program is of a host that speaks
// the protocol version theirs. The port of its page is zero if it has none.
func OtherVersion(theirs int, page netip.AddrPort) *message.Message {
	who := message.Text("Update maze on this machine.")
	if theirs < session.Version {
		who = "Update maze on the host."
	}
	switch {
	case page.Port() == 0:
		return message.New(who)
	case theirs < session.Version:
		return message.New("%v To join it as it is, get its older maze from http://%v/get", who, page)
	}
	return message.New("%v The host has the program at http://%v/get", who, page)
}
