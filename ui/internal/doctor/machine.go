package doctor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/discovery"
	"maze/internal/text"
	"maze/session"
)

func checkTerminal(t Terminal) finding {
	const subject, maxName = "terminal", 40
	if !t.Attached {
		return finding{note, subject, "none; serve, bot and list work without one", cause{}}
	}
	term, locale := text.Clean(t.Term, maxName), text.Clean(t.Locale, maxName)
	detail := fmt.Sprintf("%dx%d, TERM %s, locale %s", t.Width, t.Height, cmp.Or(term, "unset"), cmp.Or(locale, "unset"))
	switch {
	case term == "dumb":
		return finding{problem, subject, detail, dumbTerminal}
	case t.Width < 80 || t.Height < 24:
		return finding{note, subject, detail, cause{"The window is small.", "Make it at least 80x24."}}
	case locale != "" && !strings.Contains(strings.ReplaceAll(strings.ToLower(t.Locale), "-", ""), "utf8"):
		return finding{note, subject, detail + "; not UTF-8, so the maze is drawn in plain characters", cause{}}
	}
	return finding{fine, subject, detail, cause{}}
}

func checkInterfaces(s discovery.Survey, chosen string) []finding {
	const subject = "interface"
	var findings []finding
	// One that cannot send matters only if none can: many a VPN carries no multicast.
	anySends := slices.ContainsFunc(s.Links, func(l discovery.Link) bool { return !l.Prefix.Addr().IsLoopback() && l.SendErr == nil })
	for _, l := range s.Links {
		detail := fmt.Sprintf("%s %s", text.Clean(l.Interface, 60), l.Prefix)
		switch addr := l.Prefix.Addr(); {
		case addr.IsLoopback() && chosen == "":
		case l.SendErr != nil && !anySends:
			findings = append(findings, finding{problem, subject, detail + " cannot multicast or broadcast", ownFirewallOut})
		case l.SendErr != nil:
			findings = append(findings, finding{note, subject, detail + " cannot multicast or broadcast", cause{}})
		case addr.IsLinkLocalUnicast():
			findings = append(findings, finding{note, subject, detail + " was not given an address by the network, and reaches only others like it", cause{}})
		default:
			findings = append(findings, finding{fine, subject, detail, cause{}})
		}
	}
	if len(findings) == 0 {
		return []finding{{problem, subject, cmp.Or(chosen, "every interface") + " is down or has no IPv4 address", offline}}
	}
	return findings
}

func checkPorts(s discovery.Survey, udpFree, tcpFree bool) []finding {
	findings := []finding{checkPort("UDP", "game", udpFree), checkPort("TCP", "game's page", tcpFree)}
	if s.ListenErr != nil {
		return append(findings, finding{problem, "port", "UDP 5353, for mDNS, cannot be opened", mdnsPortTaken})
	}
	return findings
}

func checkPort(protocol, user string, free bool) finding {
	port := fmt.Sprint(protocol, " ", session.DefaultPort)
	if !free {
		return finding{note, "port", port + " is taken, so a new " + user + " here will pick another; its screen shows which", cause{}}
	}
	return finding{fine, "port", port + " is free", cause{}}
}

// checkRoutes judges multicast and broadcast by what came from other machines.
func checkRoutes(s discovery.Survey) []finding {
	const works, untested = "arrives from other machines", "not tested: no game on another machine was heard"
	multicast := finding{fine, "multicast", works, cause{}}
	broadcast := finding{fine, "broadcast", works, cause{}}
	switch {
	case s.ListenErr != nil:
		return nil
	case !s.Multicast && !s.Broadcast && !s.Unicast:
		return []finding{{note, "multicast", untested, cause{}}, {note, "broadcast", untested, cause{}}}
	case !s.Multicast && !s.Broadcast:
		const detail = "does not arrive; games are found by asking, which is slower"
		return []finding{{note, "multicast", detail, cause{}}, {note, "broadcast", detail, cause{}}}
	case !s.Multicast:
		multicast.grade, multicast.detail = note, "is filtered; games are found by broadcast"
	case !s.Broadcast && !s.Unicast:
		broadcast = finding{note, "broadcast", "does not arrive; games are found by multicast", ownFirewallIn}
	case !s.Broadcast:
		broadcast.grade, broadcast.detail = note, "is filtered; games are found by multicast"
	}
	return []finding{multicast, broadcast}
}
