package web

import (
	"net/netip"
	"slices"
	"strings"
	"sync"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// maxStays bounds the seats that a guestBook remembers.
const maxStays = 2048

// A stay is how a player last got a seat here.
type stay struct {
	seat       view.Seat
	key        pagewire.SeatKey
	name       string     // as it was typed
	at, device netip.Addr // this machine's address, and the browser's
}

// A guestBook finds the seats that were stranded when this machine's address changed.
// A browser keeps its secret by address, so a pupil who scans the new code comes
// as a stranger. With a class they pick their name; without one, this knows them by it.
type guestBook struct {
	mu    sync.Mutex
	stays []stay // oldest first
}

func (b *guestBook) sign(s stay) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stays = slices.DeleteFunc(b.stays, func(old stay) bool { return old.seat == s.seat })
	b.stays = append(b.stays[max(len(b.stays)+1-maxStays, 0):], s)
}

// isStranded reports that a seat is away, and that the address it came to is not among this machine's own.
func (s stay) isStranded(scene *session.Scene, own []netip.Prefix) bool {
	return !s.at.IsLoopback() && !slices.ContainsFunc(own, func(p netip.Prefix) bool { return p.Addr() == s.at }) &&
		slices.ContainsFunc(scene.Seats, func(seat view.SeatInfo) bool { return seat.Seat == s.seat && seat.Away && !seat.Removed })
}

// claim takes out the stranded stay of a newcomer's name. Of two, it prefers that of the same device.
func (b *guestBook) claim(newcomer stay, scene *session.Scene, own []netip.Prefix) (claimed stay, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	isTheirs := func(name string) bool {
		return name != "" && strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(newcomer.name))
	}
	best := -1
	for i, s := range b.stays {
		if (isTheirs(s.name) || isTheirs(scene.Occupants[s.seat].Name)) && s.isStranded(scene, own) && (best < 0 || s.device == newcomer.device) {
			best = i
		}
	}
	if best < 0 {
		return stay{}, false
	}
	claimed = b.stays[best]
	b.stays = slices.Delete(b.stays, best, best+1)
	return claimed, true
}

// nameAt returns the name to offer a device whose only seat is stranded, or "".
func (b *guestBook) nameAt(device netip.Addr, scene *session.Scene, own []netip.Prefix) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	theirs := slices.DeleteFunc(slices.Clone(b.stays), func(s stay) bool { return s.device != device })
	if len(theirs) != 1 || !theirs[0].isStranded(scene, own) {
		return ""
	}
	return theirs[0].name
}
