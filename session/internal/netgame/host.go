package netgame

import (
	"cmp"
	"errors"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/peer"
	"maze/session/internal/engine"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// leaveAfter is how long a removed host stays, for word of that to reach the
// others: it is they who must keep it out.
const leaveAfter = 400 * time.Millisecond

// host is what a game has only while it hosts.
type host struct {
	engine     *engine.Engine
	startAsked bool
	leaveAt    time.Duration // set once this host has been removed
	post       post
	overAt     time.Duration // when this host first saw that the lesson is over
}

func (g *Game) takeOver() {
	if g.host == nil {
		g.host = &host{engine: engine.New(g.state, g.rules)}
	}
	g.host.engine.TakeOver(g.at, g.heardAt)
	if name := text.Clean(g.Name, view.MaxName); name != "" && g.state.Seat(g.at.Self).Profile.Given {
		g.host.engine.Apply(state.Typed{Seat: g.at.Self, Name: name})
	}
}

// lead is the host's share of a tick. What has happened goes out as one update.
func (g *Game) lead(out peer.Outbox) {
	h := g.host
	if h.startAsked {
		h.startAsked = false
		h.engine.Run(g.at, rules.StartRound{})
	}
	h.engine.Tick(g.at)
	events := h.engine.Events()
	if update := g.codec.Encode(events); update != nil {
		out.Update(packed.CBOR(update))
		g.observe(events)
	}
	g.deliver(out, events)
	review := h.leaveAt != 0 || g.state.LessonOver()
	var refusals []state.Event
	for _, event := range events {
		switch e := event.(type) {
		case state.SeatChanged, state.RosterChanged, state.SettingsChanged, state.StageSet, state.RoundChanged:
			review = true
		case state.HostChosen:
			if out.HandOver(peer.Seat(e.Seat)) != nil {
				refusals = append(refusals, state.OrderRefused{Seat: e.By, Denial: view.CannotHost, About: e.Seat})
			}
		}
	}
	h.engine.Apply(refusals...)
	if review {
		g.expel(out)
	}
}

// mayClose reports that the lesson is over, that word of it has had time to get round, and
// that the keeper has its last round or cannot be waited for.
func (g *Game) mayClose() bool {
	const keeperWait = 5 * time.Second
	if !g.state.LessonOver() {
		return false
	}
	g.host.overAt = cmp.Or(g.host.overAt, g.at.Now)
	waited, keeper := g.at.Now-g.host.overAt, g.state.Seat(g.state.Ownership().Keeper)
	informed := keeper.Report.SawEnd || g.state.Member(keeper.ID).Presence == state.Left
	return waited >= keeperWait || waited >= leaveAfter && informed
}

// expel drops the seats that may not stay.
func (g *Game) expel(out peer.Outbox) {
	closing := g.mayClose()
	for _, m := range g.state.Roster() {
		seat := g.state.Seat(m.Seat)
		verdict := g.rules.MayStay(g.state, seat)
		if closing {
			verdict = rules.Ended
		}
		switch {
		case verdict == rules.Admitted || m.Presence == state.Left || seat.ID == 0:
		case m.Seat != g.at.Self || g.host.leaveAt != 0 && g.at.Now >= g.host.leaveAt:
			out.Expel(peer.Seat(m.Seat), *refusalFor(verdict, g.state))
		case g.host.leaveAt == 0:
			g.host.leaveAt = g.at.Now + leaveAfter
		}
	}
}

// Admit implements peer.Gatekeeper.
func (g *Game) Admit(a peer.Applicant) *peer.Refusal {
	greeting, err := packed.FromCBOR[protocol.Greeting](a.Greeting)
	if err != nil {
		return &peer.Refusal{Code: codeGreeting, Reason: "the host could not read this program's greeting"}
	}
	arrival := rules.Arrival{
		Seat: view.Seat(a.Seat), Machine: state.Machine(a.Machine), Migrating: a.Migrating,
		Name: greeting.Name, Role: greeting.Role, Account: greeting.Account, Resuming: g.resuming,
	}
	g.resuming = false // the first to arrive is the host itself
	if verdict := g.rules.Admit(g.state, g.at, arrival); verdict != rules.Admitted {
		return refusalFor(verdict, g.state)
	}
	g.host.engine.Run(g.at, arrival)
	if arrival.Seat == g.state.Ownership().Keeper {
		g.host.post.keeper = 0 // it is on a new link
	}
	return nil
}

// Apply implements peer.Game.
func (g *Game) Apply(from peer.Seat, stamp time.Duration, data []byte) {
	if command, ok := g.codec.DecodeCommand(data); ok {
		g.host.engine.Run(g.at, rules.Sent{From: view.Seat(from), Stamp: stamp, Command: command})
	}
}

// MergeHandover implements peer.HandoverMerger.
func (g *Game) MergeHandover(from peer.Applicant, data []byte) error {
	if g.host == nil {
		return errors.New("only a host merges")
	}
	u, err := packed.FromCBOR[protocol.Update](data)
	if err != nil {
		return err
	}
	handover, err := g.codec.DecodeHandover(view.Seat(from.Seat), u)
	if err == nil {
		g.host.engine.Run(g.at, handover.Inputs()...)
	}
	return err
}
