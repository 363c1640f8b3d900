package words

import (
	"fmt"

	"maze/session"
)

// troubles holds a word of at most seven letters for a table, and the cause.
var troubles = map[session.Trouble]struct{ word, cause string }{
	session.NoTrouble:  {"", "{name} has a good link."},
	session.Silent:     {"silent", "{name} does not answer. The machine is off, asleep or out of range."},
	session.Stalling:   {"stalls", "{name} keeps falling silent, as Wi-Fi does while it scans or saves power."},
	session.Lossy:      {"weak", "{name} loses many packets. The signal is weak, or the Wi-Fi is crowded."},
	session.Delayed:    {"slow", "{name} answers slowly. The Wi-Fi or the machine is busy."},
	session.Firewalled: {"blocked", "{name} can play, but a firewall on that machine would keep newcomers out."},
}

// Trouble returns one short word for t, or "" for none.
func Trouble(t session.Trouble) string { return troubles[t].word }

// Connection returns what the referee should know of one seat's link.
func Connection(c session.Connection) string {
	line := named(troubles[c.Trouble].cause, c.Name)
	if c.Host && c.Trouble == session.NoTrouble {
		line = c.Name + " is the host. The others' figures are for their link to it."
	}
	if c.Stalls > 0 {
		line += fmt.Sprintf(" The longest stall was %.1f s.", c.LongestStall.Seconds())
	}
	if !c.CanHost && !c.Host {
		line += " It cannot be the host."
	}
	return line
}

// Unreachable is the warning for a referee whose host lets no newcomer in.
const Unreachable = "Newcomers cannot reach the host."

// Network returns a diagnosis of the whole class's network, and what to try.
func Network(seats []session.Connection, unreachable bool) string {
	others, troubled := 0, 0
	for _, c := range seats {
		if c.Host {
			continue
		}
		if others++; c.Trouble != session.NoTrouble && c.Trouble != session.Firewalled {
			troubled++
		}
	}
	switch {
	case unreachable:
		return Unreachable + ` Allow maze through its firewall, or choose another host. "maze doctor" on their machine says more.`
	case others == 0:
		return "No other machine is in the game yet."
	case troubled == 0:
		return "The network is good enough for everyone."
	case troubled > 1 && 2*troubled > others:
		return "Most links are poor, so the cause is the host's own link or the Wi-Fi as a whole. Put the host on a cable, or choose another."
	}
	return fmt.Sprintf("Poor links: %d of %d. Move those machines nearer to the access point, or plug them in.", troubled, others)
}

// CannotHost says why a seat cannot be made the host.
func CannotHost(c session.Connection) string {
	if c.Host {
		return c.Name + " is the host already."
	}
	return c.Name + " cannot be the host. That takes a machine that runs maze itself, and that the others can reach."
}
