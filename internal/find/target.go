package find

import (
	"cmp"
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"maze/internal/message"
	"maze/internal/text"
	"maze/session"
	"maze/session/view"
)

// maxTarget is the longest host name, with a port.
const maxTarget = 253 + len(":65535")

// A target is GAME, taken apart.
type target struct {
	whole string // as a title; it may well hold a colon
	name  string // without the port
	port  uint16 // 0 if none was given
	ip    netip.Addr
}

// Check returns ErrAddress where no search could make sense of game.
func Check(game string) error {
	_, err := parse(game)
	return err
}

func parse(game string) (target, error) {
	game = text.Clean(game, maxTarget)
	if page := pageAddress.FindStringSubmatch(game); page != nil {
		game = page[1] // the projector shows the page's address, whose port is the game's as a rule
	}
	t, err := split(game)
	if t.ip.Is6() {
		return target{}, message.As(ErrAddress, "%q is not an address that maze can use: it speaks only IPv4", game)
	}
	return t, err
}

func split(game string) (target, error) {
	t := target{whole: text.Clean(game, view.MaxTitle), name: game}
	if ip, err := netip.ParseAddr(unbracket(game)); err == nil {
		t.ip = ip.Unmap()
		return t, nil
	}
	colon := strings.LastIndex(game, ":")
	if colon < 0 {
		return t, nil
	}
	name := game[:colon]
	if name == "" {
		t.ip = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	} else if ip, err := netip.ParseAddr(unbracket(name)); err == nil {
		t.ip = ip.Unmap()
	}
	port, err := strconv.ParseUint(game[colon+1:], 10, 16)
	switch {
	case err == nil && port != 0:
		t.name, t.port = name, uint16(port)
	case name == "" && !isPortLike(game[1:]):
		t.ip = netip.Addr{} // a title, such as ":) fun"
	case t.ip.IsValid():
		return target{}, message.As(ErrAddress, "%q is not an address: a port is a number from 1 to 65535", game)
	}
	return t, nil
}

func unbracket(s string) string { return strings.TrimSuffix(strings.TrimPrefix(s, "["), "]") }

func (t target) at(ip netip.Addr) netip.AddrPort {
	return netip.AddrPortFrom(ip, cmp.Or(t.port, session.DefaultPort))
}

// isHostName asks for a letter, since some resolvers read "12" as 0.0.0.12.
var isHostName = regexp.MustCompile(`^[\w.-]*[A-Za-z][\w.-]*$`).MatchString

var pageAddress = regexp.MustCompile(`^http://([\d.]+:\d+)/?$`)

var isPortLike = regexp.MustCompile(`^-?\w*$`).MatchString
