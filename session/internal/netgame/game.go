// Package netgame fits the engine and the client to package peer. It holds no
// rules, and touches no socket, clock or goroutine, so the same code runs over
// QUIC and in the seeded simulation.
package netgame

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/client"
	"maze/session/internal/engine"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/saved"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// settleFor is how long rivals take to catch up, and flashes to fade, after
	// something has moved.
	settleFor = view.FlashTime + 100*time.Millisecond
	// maxDecoded bounds the cells of the maps that a host may send between two
	// ticks, so that a false one cannot hold up the loop.
	maxDecoded = 4 * maps.MaxSide * maps.MaxSide
)

// A Game is one peer's copy of the maze game.
type Game struct {
	// Ticked is called at the end of each tick, if set.
	Ticked func()
	// Observed is called with the events of each update, sent or received, if set.
	Observed func([]state.Event)
	// Report is what this seat says of itself. Every host is told.
	Report state.Report
	// Name is what this seat has typed. It greets every host with that, but not itself.
	Name string
	// Requested is called on the keeper, and Replied with each reply for this seat or
	// one of its guests, if they are set.
	Requested func(view.Request)
	Replied   func(view.Seat, view.Reply)

	state  *state.State
	rules  *rules.Rules
	codec  *protocol.Codec
	saver  saved.Encoder
	player *client.Player
	viewer *client.Viewer
	host   *host // nil on a client
	// unhurried is set for a built-in bot that reacts more slowly than states come.
	// It has no screen either, so it needs a tick only for those and for its steps.
	unhurried bool

	status  peer.Status   // as of the last tick or order
	at      state.Moment  // the same, as the rules take it
	members []peer.Member // as last given to the state

	heardAt   time.Duration // game time of the last runners
	changedAt time.Duration // and of the last change to the view
	runners   []byte
	spare     []state.Runner
	decoded   int // cells, since the last tick

	lastReport state.Report
	reportedAt time.Duration
	owner      owner
	finished   finished
	resuming   bool
	inherited  saved.Inheritance
}

var (
	_ peer.Game           = (*Game)(nil)
	_ peer.Gatekeeper     = (*Game)(nil)
	_ peer.HandoverMerger = (*Game)(nil)
	_ peer.Listener       = (*Game)(nil)
	_ peer.Storer         = (*Game)(nil)
)

// New returns a game that awaits a host's copy. A built-in bot steers its runner,
// unless the level is zero.
func New(level view.Level, rng *rand.Rand) *Game {
	s := &state.State{}
	g := &Game{state: s, rules: rules.New(rng, isHostedBot), codec: protocol.NewCodec(s), player: client.NewPlayer(s)}
	if g.viewer = client.NewViewer(s, g.player); level != 0 {
		g.player.Mind = bot.New(bot.Level(level), rng.Uint64())
		g.unhurried = level != view.Hard
	}
	return g
}

// Found makes this the first copy of a new game, whose first round may start at once.
func (g *Game) Found(title string, settings view.Settings, start bool) {
	g.host = &host{engine: engine.New(g.state, g.rules), startAsked: start}
	g.host.engine.Run(g.at, rules.NewGame{Title: text.Clean(title, view.MaxTitle), Settings: protocol.CleanSettings(settings)})
}

// Read returns the state, for reading only.
func (g *Game) Read() *state.State { return g.state }

// Status returns the peer's status as of the last tick.
func (g *Game) Status() peer.Status { return g.status }

// Steer presses a key.
func (g *Game) Steer(status peer.Status, d maps.Direction) { g.player.Steering.Press(status.Now, d) }

// View returns what this participant sees at the moment of status.
func (g *Game) View(status peer.Status) view.View {
	v := g.viewer.View(momentOf(status))
	v.Game = uint64(status.Game)
	g.showNetwork(&v, status)
	return v
}

func momentOf(s peer.Status) state.Moment {
	return state.Moment{
		Now: s.Now, Self: view.Seat(s.Self), Host: view.Seat(s.Host), Reign: uint64(s.Reign),
		Lagging: s.Link == peer.Lagging, CutOff: s.Link == peer.CutOff, Silence: s.Silence,
	}
}

// Tick implements peer.Game.
func (g *Game) Tick(status peer.Status, out peer.Outbox) {
	newReign := status.Reign != g.status.Reign
	if newReign || status.Host != g.status.Host {
		g.changedAt = status.Now
	}
	g.status, g.at, g.decoded = status, momentOf(status), 0
	if newReign {
		g.player.ChangeHost()
	}
	if status.Hosting() && (g.host == nil || newReign) {
		g.takeOver()
	}
	g.followRoster()
	if g.host != nil {
		g.lead(out)
	}
	if status.Folding && (g.state.Round().Status != state.Waiting || g.state.Settings().Locked) {
		out.Settle()
	}
	g.Report.SawEnd = g.state.LessonOver() && g.state.Seat(g.at.Self).Owner
	g.sendReport(out)
	g.assertOwner(out)
	g.player.Tick(g.at, outbox{g, out})
	if !g.Lively() || g.unhurried && g.host == nil {
		out.Doze()
	}
	if g.Ticked != nil {
		g.Ticked()
	}
}

// Lively reports that the view can change without any news.
func (g *Game) Lively() bool {
	return g.state.Round().Status == state.Running || g.at.Host == 0 || g.at.Now-g.changedAt < settleFor
}

// followRoster gives the state any change in who is here. Package peer carries
// that, and replaces its list whenever there is one.
func (g *Game) followRoster() {
	members := g.status.Members
	if len(members) == len(g.members) && (len(members) == 0 || &members[0] == &g.members[0]) {
		return
	}
	roster := make([]state.Member, len(members))
	for i, m := range members {
		roster[i] = state.Member{Seat: view.Seat(m.Seat), Presence: state.Presence(m.Presence), Since: m.Since, Guest: m.Guest}
	}
	if g.members = members; g.host != nil {
		g.host.engine.Apply(state.RosterChanged{Members: roster})
	} else {
		g.state.Apply(state.RosterChanged{Members: roster})
	}
}

// State implements peer.Game.
func (g *Game) State() []byte { return g.codec.Runners() }

// Receive implements peer.Game.
func (g *Game) Receive(data []byte, acked uint32) {
	if g.host == nil {
		runners, ok := protocol.UnpackState(g.spare[:0], g.state.Round().Stage, g.state.Map(), data)
		if !ok {
			return // of a stage whose map is still on its way
		}
		g.spare = runners
		g.state.Apply(state.RunnersMoved{Runners: runners})
	}
	if g.heardAt = g.at.Now; !bytes.Equal(data, g.runners) {
		g.runners, g.changedAt = data, g.at.Now
	}
	g.viewer.Heard(g.at.Now)
	g.player.Reconcile(g.at, acked)
}

// Save implements peer.Game.
func (g *Game) Save(adopt bool) []byte {
	if adopt {
		return packed.CBOR(g.codec.Snapshot())
	}
	handover := g.codec.Handover(g.at.Self)
	if g.state.Seat(g.at.Self).Owner && g.owner.key != nil {
		handover.Claim = new(g.owner.key.Claim(g.state, g.at.Self, g.owner.keep))
	}
	return packed.CBOR(handover)
}

// Store implements peer.Storer.
func (g *Game) Store() []byte { return g.saver.Encode(g.state) }

// Restore implements peer.Storer.
func (g *Game) Restore(stored []byte) error {
	whole, inherited, err := saved.Decode(stored)
	if errors.Is(err, saved.ErrLaterFormat) {
		return peer.ErrCheckpointVersion
	} else if err != nil {
		return err
	}
	g.resuming, g.inherited = true, inherited
	for seat, name := range inherited.Typed {
		g.noteTyped(state.Typed{Seat: seat, Name: name})
	}
	return g.adopt(whole)
}

// TakeInheritance returns, once, what a restored game held and the state may not.
func (g *Game) TakeInheritance() (inherited saved.Inheritance) {
	inherited, g.inherited = g.inherited, saved.Inheritance{}
	return inherited
}

// Merge implements peer.Game. Handovers come to MergeHandover instead.
func (g *Game) Merge(data []byte, adopt bool) error {
	u, err := packed.FromCBOR[protocol.Update](data)
	if err != nil {
		return err
	}
	if !adopt || g.host != nil && !u.Whole {
		return errors.New("a host steps down only for a whole game")
	}
	return g.adopt(u)
}

func (g *Game) adopt(u *protocol.Update) error {
	board, custom := g.state.Map(), g.state.Settings().Custom
	events, err := g.codec.Decode(u)
	if err != nil {
		return err
	}
	if u.Whole {
		g.viewer.Reload(g.at, events)
		g.player.ChangeHost()
		g.host = nil
	}
	for _, e := range events {
		g.state.Apply(e)
	}
	g.observe(events)
	if g.decoded += cellsIfNew(g.state.Map(), board) + cellsIfNew(g.state.Settings().Custom, custom); g.decoded > maxDecoded && !u.Whole {
		return errors.New("the host sends maps faster than they can be read")
	}
	return nil
}

func (g *Game) observe(events []state.Event) {
	g.viewer.Observe(g.at, events)
	if g.changedAt = g.at.Now; g.Observed != nil {
		g.Observed(events)
	}
}

func cellsIfNew(m, old *maps.Map) int {
	if m == nil || m == old {
		return 0
	}
	return m.Width() * m.Height()
}
