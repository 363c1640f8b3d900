package doctor

import (
	"errors"
	"fmt"
	"time"

	"maze/discovery"
	"maze/internal/text"
	"maze/session"
)

// Past these a link is called weak.
const (
	maxRoundTrip = 200 * time.Millisecond
	maxLoss      = 0.2
)

// notFound is for a search that gave no address to probe.
func notFound(s discovery.Survey, game string) finding {
	if game == "" {
		return finding{note, "game", "none heard", nothingHeard}
	}
	detail := fmt.Sprintf("no game or machine is called %q", text.Clean(game, session.MaxTitle))
	if len(s.Games) > 0 {
		return finding{problem, "game", detail, cause{"Games are heard, but none has that title.", `Run "maze list" for their titles.`}}
	}
	return finding{problem, "game", detail, nothingHeard}
}

func unchecked(n int) finding {
	return finding{note, "game", fmt.Sprintf(`%d more not checked; name one with "maze doctor TITLE"`, n), cause{}}
}

func checkGame(p probe) []finding {
	name := p.address.String()
	if p.heard {
		name = fmt.Sprintf("%q at %s", p.game.Title, p.address)
	}
	switch {
	case p.confined && !p.near:
		return []finding{{problem, "game", name + " was not tried", wrongInterface}}
	case isAny(p.err, errsForbidden):
		return []finding{{problem, "game", name + " cannot be sent to", ownFirewallOut}}
	case errors.Is(p.err, session.ErrNoAnswer):
		return []finding{{problem, "game", name + " does not answer", whyNoAnswer(p)}}
	case p.err != nil:
		return []finding{{problem, "game", fmt.Sprintf("%s cannot be reached: %v", name, p.err), cause{}}}
	}
	return []finding{checkListed(p, name), checkVersion(p.link.Version), checkLink(p.link), checkPage(p)}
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
		return otherVersion(p.game.Version, session.Version)
	case p.presence == present && !p.heard:
		return noGameThere
	case p.presence == silent && p.oneWay:
		return firewallOrIsolation(p.address)
	}
	return hostFirewall(p.address)
}

func checkListed(p probe, name string) finding {
	f := finding{problem, "game", name + " answers, but is not listed", cause{}}
	switch {
	case !p.near:
		f.cause = joinByAddress("The host is on another subnet, which the list does not cover.", p.address)
	case !p.heard:
		f.cause = joinByAddress("The network or a firewall blocks both multicast and broadcast.", p.address)
	case p.game.Locked:
		f.detail = name + " answers, but is locked"
		f.cause = cause{"The referee has locked the game.", "Ask the referee to unlock it."}
	case p.game.Passcode:
		f.grade, f.detail = fine, name+" answers, and needs a passcode"
	default:
		f.grade, f.detail = fine, name+" answers"
	}
	return f
}

// checkPage is for a game that answers over UDP.
func checkPage(p probe) finding {
	const subject = "page"
	url := fmt.Sprintf("http://%s/", p.page())
	switch {
	case p.presence == listening:
		return finding{fine, subject, url + " takes connections", cause{}}
	case p.game.Web != 0:
		return finding{problem, subject, url + " cannot be reached, so browsers cannot join", pageFirewall(p.page())}
	case p.heard:
		return finding{note, subject, "none: the host has --web off, or an older maze", cause{}}
	}
	return finding{note, subject, "none at " + url + "; the host's screen shows the address, if it has one", cause{}}
}

func checkVersion(theirs int) finding {
	if theirs != session.Version {
		detail := fmt.Sprintf("the host speaks protocol %d, and this machine %d", theirs, session.Version)
		return finding{problem, "version", detail, otherVersion(theirs, session.Version)}
	}
	return finding{fine, "version", fmt.Sprintf("both speak protocol %d", theirs), cause{}}
}

func checkLink(link session.Measurement) finding {
	detail := fmt.Sprintf("round trip %.1f ms, loss %.0f%%", link.RoundTrip.Seconds()*1000, link.Loss*100)
	if link.RoundTrip > maxRoundTrip || link.Loss > maxLoss {
		return finding{problem, "link", detail, weakLink}
	}
	return finding{fine, "link", detail, cause{}}
}
