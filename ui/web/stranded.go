package web

import (
	"net/netip"
	"slices"
	"strings"
	"sync"

	"maze/internal/store/resume"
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
// as a stranger. With a class they pick their name; without one, this knows them by
// their device and their name together, since a name alone is anyone's to type. Only
// when everyone has moved to another network is the name all that is left.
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

// strandedAt returns the stranded stays of the browsers at an address, oldest first.
func (b *guestBook) strandedAt(device netip.Addr, scene *session.Scene, own []netip.Prefix) []stay {
	return slices.DeleteFunc(slices.Clone(b.stays), func(s stay) bool { return s.device != device || !s.isStranded(scene, own) })
}

// leftBehind returns the stranded stays on a network that this machine is no longer on.
func (b *guestBook) leftBehind(scene *session.Scene, own []netip.Prefix) []stay {
	return slices.DeleteFunc(slices.Clone(b.stays), func(s stay) bool {
		return !s.isStranded(scene, own) || slices.ContainsFunc(own, func(p netip.Prefix) bool { return p.Contains(s.at) })
	})
}

// ofOneBrowser returns the stays, or none if they are of several browsers, as at a router's address.
func ofOneBrowser(stays []stay) []stay {
	if slices.ContainsFunc(stays, func(s stay) bool { return s.key.Secret != stays[0].key.Secret }) {
		return nil
	}
	return stays
}

// claim takes out a newcomer's stranded stay.
func (b *guestBook) claim(newcomer stay, scene *session.Scene, own []netip.Prefix) (claimed stay, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	isTheirs := func(name string) bool {
		return name != "" && strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(newcomer.name))
	}
	isAnothers := func(s stay) bool { return !isTheirs(s.name) && !isTheirs(scene.Occupants[s.seat].Name) }
	theirs := b.strandedAt(newcomer.device, scene, own)
	if len(theirs) > 0 {
		theirs = slices.DeleteFunc(ofOneBrowser(theirs), isAnothers)
	} else {
		theirs = ofOneBrowser(slices.DeleteFunc(b.leftBehind(scene, own), isAnothers))
	}
	if len(theirs) == 0 {
		return stay{}, false
	}
	claimed = theirs[len(theirs)-1]
	b.stays = slices.DeleteFunc(b.stays, func(s stay) bool { return s == claimed })
	return claimed, true
}

// nameAt returns the name to offer a device whose seat is stranded, or "".
func (b *guestBook) nameAt(device netip.Addr, scene *session.Scene, own []netip.Prefix) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if stays := b.strandedAt(device, scene, own); len(stays) == 1 {
		return stays[0].name
	}
	return ""
}

// Visits returns what the gateway of a resumed game needs to know its browsers at a new address.
func (g *Gateway) Visits() []resume.Visit {
	b := &g.guestBook
	b.mu.Lock()
	defer b.mu.Unlock()
	return each(b.stays, func(s stay) resume.Visit {
		return resume.Visit{Seat: s.seat, Secret: s.key.Secret, Turn: s.key.Turn, Name: s.name, At: s.at, Device: s.device}
	})
}

func (b *guestBook) restore(visits []resume.Visit) {
	for _, v := range visits {
		b.sign(stay{seat: v.Seat, key: pagewire.SeatKey{Secret: v.Secret, Turn: v.Turn}, name: v.Name, at: v.At, device: v.Device})
	}
}
