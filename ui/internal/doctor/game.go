package doctor

import (
	"errors"
	"fmt"
	"time"

	"maze/discovery"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session"
	"maze/session/view"
)

// Past these a link is called weak.
const (
	maxRoundTrip = 200 * time.Millisecond
	maxLoss      = 0.2
)

// notFound is for a search that gave no address to probe.
func notFound(s discovery.Survey, game string) finding {
	if game == "" {
		return finding{note, "[check] game", message.New("none heard"), nothingHeard}
	}
	detail := message.New("no game or machine is called %q", text.Clean(game, view.MaxTitle))
	if len(s.Games) > 0 {
		return finding{problem, "[check] game", detail, because("Games are heard, but none has that title.", `Run "maze list" for their titles.`)}
	}
	return finding{problem, "[check] game", detail, nothingHeard}
}

func unchecked(n int) finding {
	return finding{note, "[check] game", message.New(`%d more not checked; name one with "maze doctor TITLE"`, n), cause{}}
}

func checkGame(p probe) []finding {
	name := message.New("%v", p.address)
	if p.heard {
		name = message.New("%q at %s", p.game.Title, p.address)
	}
	switch {
	case p.confined && !p.near:
		return []finding{{problem, "[check] game", message.New("%s was not tried", name), wrongInterface}}
	case isAny(p.err, errsForbidden):
		return []finding{{problem, "[check] game", message.New("%s cannot be sent to", name), ownFirewallOut}}
	case errors.Is(p.err, session.ErrNoAnswer):
		return []finding{{problem, "[check] game", message.New("%s does not answer", name), whyNoAnswer(p)}}
	case isAny(p.err, errsUnreachable):
		return []finding{{problem, "[check] game", message.New("%s cannot be reached: %v", name, p.err), ownFirewallOut}}
	case p.err != nil:
		return []finding{{problem, "[check] game", message.New("%s cannot be reached: %v", name, p.err), cause{}}}
	}
	return []finding{checkListed(p, name), checkVersion(p), checkLink(p.link), checkPage(p)}
}

func whyNoAnswer(p probe) cause {
	switch {
	case !p.near:
		return otherSubnet(p.address)
	case p.presence == absent && p.heard:
		return isolation
	case p.presence == absent:
		return offOrIsolated
	case p.heard && p.game.Version != session.Version:
		return otherVersion(p.game.Version, p)
	case p.presence == present && !p.heard:
		return noGameThere
	case p.presence == barred:
		return firewallOrPermission(p.address)
	case p.presence == silent && p.oneWay:
		return firewallOrIsolation(p.address)
	}
	return hostFirewall(p.address)
}

func checkListed(p probe, name *message.Message) finding {
	f := finding{problem, "[check] game", message.New("%s answers, but is not listed", name), cause{}}
	switch {
	case !p.near:
		f.cause = joinByAddress("The host is on another subnet, which the list does not cover.", p.address)
	case !p.heard:
		f.cause = joinByAddress("The network or a firewall blocks both multicast and broadcast.", p.address)
	case p.game.Locked:
		f.detail = message.New("%s answers, but is locked", name)
		f.cause = because("The referee has locked the game.", "Ask the referee to unlock it.")
	case p.game.Passcode:
		f.grade, f.detail = fine, message.New("%s answers, and needs a passcode", name)
	default:
		f.grade, f.detail = fine, message.New("%s answers", name)
	}
	return f
}

// checkPage is for a game that answers over UDP.
func checkPage(p probe) finding {
	const subject = "[check] page"
	url := fmt.Sprintf("http://%s/", p.page())
	switch {
	case p.presence == listening && p.proxy != "":
		return finding{note, subject, message.New("%s takes connections, but this machine is set to use the proxy %s", url, p.proxy), behindProxy(p.page())}
	case p.presence == listening:
		return finding{fine, subject, message.New("%s takes connections", url), cause{}}
	case p.game.Web != 0:
		return finding{problem, subject, message.New("%s cannot be reached, so browsers cannot join", url), pageFirewall(p.page())}
	case p.heard:
		return finding{note, subject, message.New("none: the host has --web off, or an older maze"), cause{}}
	}
	return finding{note, subject, message.New("none at %s; the host's screen shows the address, if it has one", url), cause{}}
}

func checkVersion(p probe) finding {
	theirs := p.link.Version
	if theirs != session.Version {
		detail := message.New("the host speaks protocol %d, and this machine %d", theirs, session.Version)
		return finding{problem, "[check] version", detail, otherVersion(theirs, p)}
	}
	return finding{fine, "[check] version", message.New("both speak protocol %d", theirs), cause{}}
}

func checkLink(link session.Measurement) finding {
	detail := message.New("round trip %.1f ms, loss %.0f%%", link.RoundTrip.Seconds()*1000, link.Loss*100)
	if link.RoundTrip > maxRoundTrip || link.Loss > maxLoss {
		return finding{problem, "[check] link", detail, weakLink}
	}
	return finding{fine, "[check] link", detail, cause{}}
}
