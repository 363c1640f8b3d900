package session

import (
	"errors"
	"fmt"
	"slices"

	"maze/internal/text"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
)

// check returns why a seat may not give an order, or nil. The sender runs it to
// answer at once, and the host again because it does not trust the sender.
func (g *game) check(from *seat, o *protocol.Order) error {
	target, referee := g.seats.find(peer.Seat(o.Seat)), g.referee(g.status)
	if o.Verb == protocol.Rename && target == from && from != referee {
		if from.NamedBy != 0 {
			return errors.New("the referee has chosen your name")
		}
		return checkName(o.Name)
	}
	if from != referee {
		return errors.New("only the referee can do that")
	}
	switch o.Verb {
	case protocol.Configure:
		if o.Settings == nil {
			return errors.New("no settings were given")
		}
		return nil
	case protocol.Rename, protocol.Remove:
		return g.checkTarget(from, target, o)
	default:
		return g.checkTiming(o)
	}
}

func checkName(name string) error {
	if text.Clean(name, MaxName) == "" {
		return errors.New("a name needs at least one visible character")
	}
	return nil
}

func (g *game) checkTarget(from, target *seat, o *protocol.Order) error {
	switch {
	case target == nil || target.removed():
		return errors.New("that player is no longer in the game")
	case arrival(g.status, target.ID) < arrival(g.status, from.ID):
		return fmt.Errorf("%s joined before you, and so is not yours to change", target.Name)
	case g.standsIn(from) && !g.isHere(target):
		return fmt.Errorf("%s is away, and you are only standing in as referee", target.Name)
	case o.Verb == protocol.Rename:
		return checkName(o.Name)
	case target == from:
		return errors.New("you cannot remove yourself; leave instead")
	case g.isHouseBot(peer.Seat(target.ID)):
		return errors.New("to remove one of the game's bots, lower their number")
	}
	return nil
}

// standsIn reports that a referee has the controls only because an earlier one is
// silent. When the Wi-Fi fails that is every pupil, so their power over others
// stops at those who are with them.
func (g *game) standsIn(referee *seat) bool {
	return slices.ContainsFunc(g.status.Members[:arrival(g.status, referee.ID)], func(m peer.Member) bool {
		s := g.seats.find(m.Seat)
		return m.Presence == peer.Silent && s != nil && s.mayReferee()
	})
}

func (g *game) isHere(s *seat) bool {
	i := arrival(g.status, s.ID)
	return i < len(g.status.Members) && g.status.Members[i].Presence == peer.Here
}

func (g *game) checkTiming(o *protocol.Order) error {
	status := g.round.Status
	switch {
	case o.Round != g.round.ID:
		return errors.New("that round is over")
	case o.Verb == protocol.Start && g.round.underWay() && !g.stranded(g.status):
		return errors.New("a round is under way")
	case o.Verb == protocol.Pause && status != protocol.Running, o.Verb == protocol.End && !g.round.underWay():
		return errors.New("no round is being played")
	case o.Verb == protocol.Resume && status != protocol.Paused:
		return errors.New("the round is not paused")
	}
	return nil
}

// obey carries out an order, if the seat may give it.
func (a *authority) obey(from *seat, o *protocol.Order) {
	if a.check(from, o) != nil {
		return
	}
	target := a.seats.find(peer.Seat(o.Seat))
	switch o.Verb {
	case protocol.Start:
		a.startRound()
	case protocol.Pause:
		a.pause()
	case protocol.Resume:
		a.resume()
	case protocol.End:
		a.endRound()
	case protocol.Configure:
		if settings, err := a.decodeSettings(o.Settings); err == nil {
			a.configure(settings)
		}
	case protocol.Rename:
		var referee uint64
		if target != from {
			referee = from.ID
		}
		a.rename(target, o.Name, referee)
	case protocol.Remove:
		target.RemovedBy, target.Barred = from.ID, target.Machine != from.Machine
		a.touchSeat(target)
	}
}

func (a *authority) configure(next Settings) {
	var held *maps.Map // by clients, unless a change of it is still to be sent
	if a.news.Settings == nil || a.news.Settings.KeepCustom {
		held = a.settings.Custom
	}
	newMap := next.Map != a.settings.Map || next.Custom != a.settings.Custom
	if a.news.Round != nil && a.news.Map == nil && newMap {
		a.news.Map = a.encodeMap(a.board) // a stage not yet sent may be on the map being replaced
	}
	a.settings, a.dirty = next, true
	a.news.Settings = a.encodeSettings(next, held)
	if a.round.Status != protocol.Waiting {
		return
	}
	a.round.Speed, a.round.Length = uint8(next.Speed), next.Round
	if a.touchRound(); newMap {
		a.setStage(a.round.Round)
	}
}

// give sends the host an order of this participant's.
func (g *game) give(out peer.Outbox, o protocol.Order) error {
	if g.status.Link != peer.Connected && g.status.Host == 0 {
		return errors.New("there is no link to the host") // or it would take effect who knows when
	}
	if o.Round = g.round.ID; g.self() == nil {
		return errors.New("you have no seat")
	}
	if err := g.check(g.self(), &o); err != nil {
		return err
	}
	_, err := out.Command(g.status.Now, o.Encode())
	return err
}

// ask is give for new settings. They show here at once, so that a second key
// press builds on the first.
func (g *game) ask(out peer.Outbox, settings Settings) error {
	l, held := &g.lens, g.settings.Custom
	if g.status.Now < l.wishUntil {
		held = l.wish.Custom
	}
	if err := g.give(out, protocol.Order{Verb: protocol.Configure, Settings: g.encodeSettings(settings, held)}); err != nil {
		return err
	}
	settings.Map = text.Clean(settings.Map, MaxTitle)
	l.wish, l.wishUntil, l.stirred = settings, g.status.Now+wishFor, true
	return nil
}
