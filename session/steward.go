package session

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"maze/discovery"
	"maze/peer"
	"maze/session/internal/protocol"
)

const (
	stewardEvery = 250 * time.Millisecond
	stewardIdle  = time.Second // while it has nothing that could change
	addressEvery = 5 * time.Second
	// browseAfter is longer than any migration, with which a whole class opening
	// browsers would compete. Each seat waits browseStagger longer than the one
	// before, since every question is a broadcast to a network already in trouble.
	browseAfter   = 2 * time.Second
	browseStagger = 100 * time.Millisecond
	// Past promptSeats on one machine, each waits browseAfter longer still: hundreds
	// of browsers that all hear the same would overload it.
	promptSeats = 8
	// maxMeetings bounds the hosts that are asked each time. After a blackout
	// everyone hosts, and a crowd must not all ask each other.
	maxMeetings = 32
)

// The steward does what the peer's loop must not wait for: it advertises the game
// and runs its bots while this peer hosts, and looks out for other hosts.
type steward struct {
	*Session
	advertiser *discovery.Advertiser
	browser    *discovery.Browser
	house      house
	addressAt  time.Time // when this machine's address was last looked up
	complaint  string
}

// A briefing is what the steward needs from the loop.
type briefing struct {
	busy   bool
	status peer.Status
	advert discovery.Game
	bots   botOrder
}

// run is the steward's goroutine, which lasts as long as the peer.
func (s *Session) run() {
	defer close(s.done)
	st := steward{Session: s, house: house{config: s.config}}
	defer st.close()
	for {
		var b briefing
		if s.peer.Look(func(status peer.Status) { b = s.brief(status) }) == nil {
			st.attend(b)
		}
		wait := stewardEvery
		if !b.busy {
			wait = stewardIdle
		}
		select {
		case <-time.After(wait):
		case <-s.rouse:
		case <-s.peer.Done():
			return
		}
	}
}

func (s *Session) brief(status peer.Status) briefing {
	g, b := s.game, briefing{status: status, busy: looksOut(status) && (s.lively || status.Folding)}
	if !status.Hosting() {
		return b
	}
	b.advert = discovery.Game{
		ID: uint64(status.Game), Term: status.Reign.Term(), Version: Version, Address: status.Address,
		Title: g.title, Host: nameOf(g.self()), Map: g.round.MapName, Players: g.players(),
		Running: g.round.Status != protocol.Waiting, Locked: g.settings.Locked,
		Passcode: status.Passcode, Foldable: status.Folding,
	}
	b.bots = botOrder{count: g.settings.Bots, level: g.settings.BotLevel, seed: string(g.botSeed), port: status.Address.Port()}
	return b
}

func (st *steward) attend(b briefing) {
	if time.Since(st.addressAt) >= addressEvery && b.status.Address.Addr().IsLoopback() {
		st.addressAt = time.Now()
		st.findAddress()
	}
	st.house.keep(b.bots)
	st.advertise(b.status.Hosting(), b.advert)
	st.browse(looksOut(b.status), b.status)
}

// looksOut reports whether a peer has a use for news of hosts.
func looksOut(s peer.Status) bool {
	if s.Host != 0 {
		return s.Hosting()
	}
	wait, self := browseAfter, arrival(s, uint64(s.Self))
	if self == len(s.Members) {
		return false
	}
	sharing := 1
	for _, m := range s.Members[:self] {
		if m.Presence == peer.Here {
			wait += browseStagger
		}
		if m.Presence != peer.Left && m.Machine == s.Members[self].Machine {
			sharing++
		}
	}
	return s.Silence >= wait+time.Duration(max(sharing-promptSeats, 0))*browseAfter
}

func (s *Session) findAddress() {
	if address, err := discovery.Address(s.config.discovery()); err == nil {
		s.lan.Store(&address)
	}
}

func (st *steward) advertise(on bool, advert discovery.Game) {
	switch {
	case on && st.advertiser != nil:
		st.advertiser.Update(advert)
	case on:
		var err error
		if st.advertiser, err = discovery.Advertise(st.config.discovery(), advert); err != nil {
			st.complain("cannot advertise the game; it can be joined by address", err)
		}
	case st.advertiser != nil:
		st.advertiser.Close()
		st.advertiser = nil
	}
}

// browse introduces the peer to any host of the same game, which finds the far
// side of a split whatever has become of its addresses, and to any it may fold with.
func (st *steward) browse(on bool, status peer.Status) {
	switch {
	case on && st.browser != nil:
		for _, host := range st.worthMeeting(st.browser.Hosts(), status) {
			st.peer.Meet(host.Address)
		}
	case on:
		var err error
		if st.browser, err = discovery.Browse(st.config.discovery()); err != nil {
			st.complain("cannot look for other hosts", err)
		}
	case st.browser != nil:
		st.browser.Close()
		st.browser = nil
	}
}

// worthMeeting picks among hosts, at random if there are too many.
func (st *steward) worthMeeting(hosts []discovery.Game, status peer.Status) []discovery.Game {
	hosts = slices.DeleteFunc(hosts, func(host discovery.Game) bool {
		kin := host.ID == uint64(status.Game) || host.Foldable && status.Folding
		return !kin || st.isSelf(host.Address, status)
	})
	rand.Shuffle(len(hosts), func(i, j int) { hosts[i], hosts[j] = hosts[j], hosts[i] })
	return hosts[:min(len(hosts), maxMeetings)]
}

func (st *steward) isSelf(address netip.AddrPort, status peer.Status) bool {
	lan := st.lan.Load()
	local := address.Addr().IsLoopback() || lan != nil && address.Addr() == *lan
	return status.Hosting() && local && address.Port() == status.Address.Port()
}

// complain logs a failure that will be tried again, unless it was the last one too.
func (st *steward) complain(what string, err error) {
	if st.complaint != what {
		st.complaint = what
		st.config.Log.Warn(what, "error", err)
	}
}

func (st *steward) close() {
	st.advertise(false, discovery.Game{})
	st.browse(false, peer.Status{})
	st.house.close()
	if err := st.identity.Close(); err != nil {
		st.config.Log.Warn("cannot free the seat", "error", err)
	}
}
