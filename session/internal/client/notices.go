package client

import (
	"time"

	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

const noticeFor = 4 * time.Second

// notices turns changes of host, referee and name into news for the screen.
type notices struct {
	host, referee view.Seat
	name          string

	shown  view.Notice
	since  time.Duration
	urgent bool // it answers an order, and lesser news does not replace it
}

func (n *notices) insist(now time.Duration, notice view.Notice) {
	n.shown, n.since, n.urgent = notice, now, true
}

// update returns the notice to show now, if any.
func (n *notices) update(game *state.State, at state.Moment, referee state.Seat) view.Notice {
	if (at.Now - n.since).Abs() >= noticeFor {
		n.shown, n.urgent = view.Notice{}, false
	}
	first := n.host == 0
	say := func(kind view.NoticeKind, name string) {
		if !first && !n.urgent {
			n.shown, n.since = view.Notice{Kind: kind, Name: name}, at.Now
		}
	}
	if at.Host != 0 && at.Host != n.host {
		if n.host = at.Host; at.Hosting() {
			say(view.HostingHere, "")
		} else {
			say(view.NewHost, game.Seat(at.Host).Name)
		}
	}
	if name := game.Seat(at.Self).Name; name != "" && name != n.name {
		n.name = name
		say(view.Renamed, name)
	}
	if referee.ID != n.referee {
		if n.referee = referee.ID; referee.ID == at.Self {
			say(view.RefereeingHere, "")
		} else if referee.ID != 0 {
			say(view.NewReferee, referee.Name)
		}
	}
	return n.shown
}

// Reload is called with the events of a whole game from another host, before they
// are applied. A referee is told if that undoes what they had chosen.
func (w *Viewer) Reload(at state.Moment, events []state.Event) {
	if w.game.Map() == nil || rules.AuthorityOf(w.game, at, at.Self) == rules.Anyone {
		return
	}
	ours := w.game.Round()
	for _, event := range events {
		overruled := view.NoNotice
		switch e := event.(type) {
		case state.SettingsChanged:
			if e.Settings != w.game.Settings() {
				overruled = view.SettingsOverruled
			}
		case state.StageSet:
			if ours.Status != state.Waiting {
				overruled = view.RoundOverruled
			}
		case state.RoundChanged:
			if e.Round.UnderWay() && e.Round.Status != ours.Status {
				overruled = view.RoundOverruled
			}
		}
		if overruled != view.NoNotice {
			w.notices.insist(at.Now, view.Notice{Kind: overruled})
			return
		}
	}
}
