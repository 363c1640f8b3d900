package phrase

import (
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// troubles holds a word of at most seven letters for a table, and the cause.
var troubles = map[view.Trouble]struct{ word, cause message.Text }{
	view.NoTrouble:  {"", "%s has a good link."},
	view.Silent:     {"[link, 7 columns] silent", "%s does not answer. The machine is off, asleep or out of range."},
	view.Stalling:   {"[link, 7 columns] stalls", "%s keeps falling silent, as Wi-Fi does while it scans or saves power."},
	view.Lossy:      {"[link, 7 columns] weak", "%s loses many packets. The signal is weak, or the Wi-Fi is crowded."},
	view.Delayed:    {"[link, 7 columns] slow", "%s answers slowly. The Wi-Fi or the machine is busy."},
	view.Firewalled: {"[link, 7 columns] blocked", "%s can play, but a firewall on that machine would keep newcomers out."},
}

// Trouble returns one short word for t, or "" for none.
func Trouble(l words.Language, t view.Trouble) string { return l.T(troubles[t].word) }

// Cause says what a trouble is. It takes the name of the seat that has it.
func Cause(t view.Trouble) message.Text { return troubles[t].cause }

// Connection returns what the referee should know of one seat's link.
func Connection(l words.Language, c view.Connection) string {
	line := l.T(troubles[c.Trouble].cause, c.Name)
	if c.Host && c.Trouble == view.NoTrouble {
		line = l.T("%s is the host. The others' figures are for their link to it.", c.Name)
	}
	if c.Stalls > 0 {
		line += " " + l.T("The longest stall was %.1f s.", c.LongestStall.Seconds())
	}
	if !c.CanHost && !c.Host {
		line += " " + l.T("It cannot be the host.")
	}
	return line
}

// Unreachable is the warning for a referee whose host lets no newcomer in.
const Unreachable message.Text = "Newcomers cannot reach the host."

// Network returns a diagnosis of the whole class's network, and what to try.
func Network(l words.Language, seats []view.Connection, unreachable bool) string {
	others, troubled := 0, 0
	for _, c := range seats {
		if c.Host {
			continue
		}
		if others++; c.Trouble != view.NoTrouble && c.Trouble != view.Firewalled {
			troubled++
		}
	}
	switch {
	case unreachable:
		return l.T(`%s Allow maze through its firewall, or choose another host. "maze doctor" on their machine says more.`, Unreachable)
	case others == 0:
		return l.T("No other machine is in the game yet.")
	case troubled == 0:
		return l.T("The network is good enough for everyone.")
	case troubled > 1 && 2*troubled > others:
		return l.T("Most links are poor, so the cause is the host's own link or the Wi-Fi as a whole. Put the host on a cable, or choose another.")
	}
	return l.T("Poor links: %d of %d. Move those machines nearer to the access point, or plug them in.", troubled, others)
}

// CannotHost says why a seat cannot be made the host.
func CannotHost(l words.Language, c view.Connection) string {
	if c.Host {
		return l.T("%s is the host already.", c.Name)
	}
	return l.T("%s cannot be the host. That takes a machine that runs maze itself, and that the others can reach.", c.Name)
}
