package doctor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/discovery"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session"
)

func checkTerminal(t Terminal) finding {
	const subject, maxName = "[check] terminal", 40
	if !t.Attached {
		return finding{note, subject, message.New("none; serve, bot and list work without one"), cause{}}
	}
	term, locale := text.Clean(t.Term, maxName), text.Clean(t.Locale, maxName)
	detail := message.New("%dx%d, TERM %s, locale %s", t.Width, t.Height, cmp.Or(term, "unset"), cmp.Or(locale, "unset"))
	switch {
	case term == "dumb":
		return finding{problem, subject, detail, dumbTerminal}
	case t.Width < 80 || t.Height < 24:
		return finding{note, subject, detail, because("The window is small.", "Make it at least 80x24.")}
	case locale != "" && !strings.Contains(strings.ReplaceAll(strings.ToLower(t.Locale), "-", ""), "utf8"):
		return finding{note, subject, message.New("%s; not UTF-8, so the maze is drawn in plain characters", detail), cause{}}
	}
	return finding{fine, subject, detail, cause{}}
}

func checkInterfaces(s discovery.Survey, chosen string, hasOnlyIPv6 bool) []finding {
	const subject = "[check] interface"
	var findings []finding
	// One that cannot send matters only if none can: many a VPN carries no multicast.
	anySends := slices.ContainsFunc(s.Links, func(l discovery.Link) bool { return !l.Prefix.Addr().IsLoopback() && l.SendErr == nil })
	for _, l := range s.Links {
		detail := message.New("%v %v", text.Clean(l.Interface, 60), l.Prefix)
		switch addr := l.Prefix.Addr(); {
		case addr.IsLoopback() && chosen == "":
		case l.SendErr != nil && !anySends:
			findings = append(findings, finding{problem, subject, message.New("%s cannot multicast or broadcast", detail), ownFirewallOut})
		case l.SendErr != nil:
			findings = append(findings, finding{note, subject, message.New("%s cannot multicast or broadcast", detail), cause{}})
		case addr.IsLinkLocalUnicast():
			findings = append(findings, finding{note, subject, message.New("%s was not given an address by the network, and reaches only others like it", detail), cause{}})
		default:
			findings = append(findings, finding{fine, subject, detail, cause{}})
		}
	}
	if len(findings) == 0 {
		down := message.New("every interface is down or has no IPv4 address")
		if chosen != "" {
			down = message.New("%s is down or has no IPv4 address", chosen)
		}
		if hasOnlyIPv6 {
			return []finding{{problem, subject, down, onlyIPv6}}
		}
		return []finding{{problem, subject, down, offline}}
	}
	return findings
}

func checkPorts(s discovery.Survey, udpFree, tcpFree bool) []finding {
	findings := []finding{
		checkPort("UDP", udpFree, "%s is taken, so a new game here will pick another; its screen shows which"),
		checkPort("TCP", tcpFree, "%s is taken, so a new game's page here will pick another; its screen shows which"),
	}
	if s.ListenErr != nil {
		return append(findings, finding{problem, "[check] port", message.New("UDP 5353, for mDNS, cannot be opened"), mdnsPortTaken})
	}
	return findings
}

func checkPort(protocol string, free bool, taken message.Text) finding {
	port := fmt.Sprint(protocol, " ", session.DefaultPort)
	if !free {
		return finding{note, "[check] port", message.New(taken, port), cause{}}
	}
	return finding{fine, "[check] port", message.New("%s is free", port), cause{}}
}

// checkRoutes judges multicast and broadcast by what came from other machines.
func checkRoutes(s discovery.Survey) []finding {
	works, untested := message.New("arrives from other machines"), message.New("not tested: no game on another machine was heard")
	multicast := finding{fine, "[check] multicast", works, cause{}}
	broadcast := finding{fine, "[check] broadcast", works, cause{}}
	switch {
	case s.ListenErr != nil:
		return nil
	case !s.Multicast && !s.Broadcast && !s.Unicast:
		return []finding{{note, "[check] multicast", untested, cause{}}, {note, "[check] broadcast", untested, cause{}}}
	case !s.Multicast && !s.Broadcast:
		detail := message.New("does not arrive; games are found by asking, which is slower")
		return []finding{{note, "[check] multicast", detail, cause{}}, {note, "[check] broadcast", detail, cause{}}}
	case !s.Multicast:
		multicast.grade, multicast.detail = note, message.New("is filtered; games are found by broadcast")
	case !s.Broadcast && !s.Unicast:
		broadcast = finding{note, "[check] broadcast", message.New("does not arrive; games are found by multicast"), ownFirewallIn}
	case !s.Broadcast:
		broadcast.grade, broadcast.detail = note, message.New("is filtered; games are found by multicast")
	}
	return []finding{multicast, broadcast}
}
