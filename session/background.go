package session

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"maze/discovery"
	"maze/peer"
	"maze/session/deck"
	"maze/session/internal/netgame"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	backgroundEvery = 250 * time.Millisecond
	backgroundIdle  = time.Second // while it has nothing that could change
	addressEvery    = 5 * time.Second
	// maxMeetings bounds the hosts that are asked each time. After a blackout
	// everyone hosts, and a crowd must not all ask each other.
	maxMeetings = 32
)

// The background goroutine does what the peer's loop must not wait for: it advertises the game
// and runs its bots while this peer hosts, and looks out for other hosts.
type background struct {
	session     *Session
	advertiser  *discovery.Advertiser
	browser     *discovery.Browser
	bots        hostedBots
	addressAt   time.Time // when this machine's address was last looked up
	lastWarning string
}

// A report is what the background goroutine needs from the loop.
type report struct {
	busy      bool
	status    peer.Status
	advert    discovery.Game
	bots      botSettings
	questions *deck.Deck
}

// run is the background goroutine, which lasts as long as the peer.
func (s *Session) run() {
	defer close(s.done)
	bg := background{session: s, bots: hostedBots{config: s.config}}
	defer bg.close()
	for {
		var b report
		if s.peer.Look(func(status peer.Status) { b = s.report(status) }) == nil {
			bg.update(b)
		}
		wait := backgroundEvery
		if !b.busy {
			wait = backgroundIdle
		}
		select {
		case <-time.After(wait):
		case <-s.wake:
		case <-s.peer.Done():
			return
		}
	}
}

func (s *Session) report(status peer.Status) report {
	g, b := s.game.Read(), report{status: status, busy: netgame.ShouldBrowse(status) && (s.lively || status.Folding)}
	b.questions = g.Settings().Questions
	if !status.Hosting() {
		return b
	}
	b.advert = discovery.Game{
		ID: uint64(status.Game), Term: status.Reign.Term(), Version: Version, Address: status.Address,
		Title: g.Title(), Host: g.Seat(view.Seat(status.Self)).Name, Map: g.Round().MapName, Players: g.Players(),
		Running: g.Round().Status != state.Waiting, Locked: g.Settings().Locked,
		Passcode: status.Passcode, Foldable: status.Folding, Web: s.game.Report.Page, Mode: g.Round().Mode.String(),
	}
	b.bots = botSettings{count: g.Settings().Bots, level: g.Settings().BotLevel, seed: string(g.BotSeed()), port: status.Address.Port()}
	return b
}

func (bg *background) update(b report) {
	if time.Since(bg.addressAt) >= addressEvery && b.status.Address.Addr().IsLoopback() {
		bg.addressAt = time.Now()
		bg.session.findAddress()
	}
	if b.questions != nil {
		deck.Size(b.questions) // so that the loop finds it unpacked
	}
	bg.bots.keep(b.bots)
	bg.advertise(b.status.Hosting(), b.advert)
	bg.browse(netgame.ShouldBrowse(b.status), b.status)
}

func (s *Session) findAddress() {
	if address, err := discovery.Address(s.config.discovery()); err == nil {
		s.lan.Store(&address)
	}
}

func (bg *background) advertise(on bool, advert discovery.Game) {
	switch {
	case on && bg.advertiser != nil:
		bg.advertiser.Update(advert)
	case on:
		var err error
		if bg.advertiser, err = discovery.Advertise(bg.session.config.discovery(), advert); err != nil {
			bg.warn("cannot advertise the game; it can be joined by address", err)
		}
	case bg.advertiser != nil:
		bg.advertiser.Close()
		bg.advertiser = nil
	}
}

// browse introduces the peer to any host of the same game, which finds the far
// side of a split whatever has become of its addresses, and to any it may fold with.
func (bg *background) browse(on bool, status peer.Status) {
	switch {
	case on && bg.browser != nil:
		for _, host := range bg.worthMeeting(bg.browser.Hosts(), status) {
			bg.session.peer.Meet(host.Address)
		}
	case on:
		var err error
		if bg.browser, err = discovery.Browse(bg.session.config.discovery()); err != nil {
			bg.warn("cannot look for other hosts", err)
		}
	case bg.browser != nil:
		bg.browser.Close()
		bg.browser = nil
	}
}

// worthMeeting picks among hosts, at random if there are too many.
func (bg *background) worthMeeting(hosts []discovery.Game, status peer.Status) []discovery.Game {
	hosts = slices.DeleteFunc(hosts, func(host discovery.Game) bool {
		related := host.ID == uint64(status.Game) || host.Foldable && status.Folding
		return !related || bg.isSelf(host.Address, status)
	})
	rand.Shuffle(len(hosts), func(i, j int) { hosts[i], hosts[j] = hosts[j], hosts[i] })
	return hosts[:min(len(hosts), maxMeetings)]
}

func (bg *background) isSelf(address netip.AddrPort, status peer.Status) bool {
	lan := bg.session.lan.Load()
	local := address.Addr().IsLoopback() || lan != nil && address.Addr() == *lan
	return status.Hosting() && local && address.Port() == status.Address.Port()
}

// warn logs a failure that will be tried again, unless it was the last one too.
func (bg *background) warn(what string, err error) {
	if bg.lastWarning != what {
		bg.lastWarning = what
		bg.session.config.Log.Warn(what, "error", err)
	}
}

func (bg *background) close() {
	bg.advertise(false, discovery.Game{})
	bg.browse(false, peer.Status{})
	bg.bots.close()
	if err := bg.session.keys.slot.Close(); err != nil {
		bg.session.config.Log.Warn("cannot free the seat", "error", err)
	}
}
