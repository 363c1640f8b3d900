package doctor

import (
	"errors"
	"fmt"
	"os"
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

// notFound is for a search that gave no address to visit.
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

func unvisited(n int) finding {
	return finding{note, "game", fmt.Sprintf(`%d more not checked; name one with "maze doctor TITLE"`, n), cause{}}
}

func checkGame(v visit) []finding {
	name := v.address.String()
	if v.heard {
		name = fmt.Sprintf("%q at %s", v.game.Title, v.address)
	}
	switch {
	case v.confined && !v.near:
		return []finding{{problem, "game", name + " was not tried", wrongInterface}}
	case errors.Is(v.err, os.ErrPermission):
		return []finding{{problem, "game", name + " cannot be sent to", ownFirewallOut}}
	case errors.Is(v.err, session.ErrNoAnswer):
		return []finding{{problem, "game", name + " does not answer", whyNoAnswer(v)}}
	case v.err != nil:
		return []finding{{problem, "game", fmt.Sprintf("%s cannot be reached: %v", name, v.err), cause{}}}
	}
	return []finding{checkListed(v, name), checkVersion(v.link.Version), checkLink(v.link)}
}

func whyNoAnswer(v visit) cause {
	switch {
	case !v.near:
		return otherSubnet(v.address)
	case v.presence == absent && v.heard:
		return isolation
	case v.presence == absent:
		return offOrIsolated
	case v.heard && v.game.Version != session.Version:
		return otherVersion(v.game.Version, session.Version)
	case v.presence == present && !v.heard:
		return noGameThere
	case v.presence == silent && v.oneWay:
		return firewallOrIsolation(v.address)
	}
	return hostFirewall(v.address)
}

func checkListed(v visit, name string) finding {
	f := finding{problem, "game", name + " answers, but is not listed", cause{}}
	switch {
	case !v.near:
		f.cause = joinByAddress("The host is on another subnet, which the list does not cover.", v.address)
	case !v.heard:
		f.cause = joinByAddress("The network or a firewall blocks both multicast and broadcast.", v.address)
	case v.game.Locked:
		f.detail = name + " answers, but is locked"
		f.cause = cause{"The referee has locked the game.", "Ask the referee to unlock it."}
	case v.game.Passcode:
		f.grade, f.detail = fine, name+" answers, and needs a passcode"
	default:
		f.grade, f.detail = fine, name+" answers"
	}
	return f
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
