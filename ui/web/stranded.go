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
// their device and their name together, since a name alone is anyone's to type.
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

// strandedAt returns the stranded stays of the one browser at an address, oldest first. It
// returns none where that address stood for several, as a router's does.
func (b *guestBook) strandedAt(device netip.Addr, scene *session.Scene, own []netip.Prefix) (stays []stay) {
	for _, s := range b.stays {
		if s.device != device || !s.isStranded(scene, own) {
			continue
		}
		if stays = append(stays, s); s.key.Secret != stays[0].key.Secret {
			return nil
		}
	}
	return stays
}

// claim takes out the stranded stay of a newcomer's device and name.
func (b *guestBook) claim(newcomer stay, scene *session.Scene, own []netip.Prefix) (claimed stay, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	isTheirs := func(name string) bool {
		return name != "" && strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(newcomer.name))
	}
	for _, s := range slices.Backward(b.strandedAt(newcomer.device, scene, own)) {
		if isTheirs(s.name) || isTheirs(scene.Occupants[s.seat].Name) {
			b.stays = slices.DeleteFunc(b.stays, func(old stay) bool { return old == s })
			return s, true
		}
	}
	return stay{}, false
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
