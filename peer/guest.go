package peer

import (
	"context"
	"crypto/hmac"
	"fmt"
	"sync"
	"time"

	"maze/peer/internal/commands"
	"maze/peer/internal/election"
	"maze/peer/internal/wire"
)

// An Invitation describes a participant who cannot speak this protocol, as a web
// page cannot, and for whom a Peer is to hold a seat.
type Invitation struct {
	Identity *Identity
	// Machine is the participant's own. Zero means that it shares the peer's.
	Machine  Machine
	Greeting []byte
	Passcode string

	// Run names the participant's sequence of commands, and Acked is the last of
	// them that it knows to be applied. Given the same Run on another peer, it
	// carries on there, and no command is applied twice.
	Run, Acked uint32
}

// A Guest is a seat that a Peer holds for someone else. To the host it is a
// client like any other, which never hosts. It has no copy of the game: read the
// peer's own. Its methods are safe to call from any goroutine.
//
// The guest is heard by the host only while Heard keeps being called, so that it
// is Silent whenever its participant is.
type Guest struct {
	list   *guestList
	seat   Seat
	role   *attendant // belongs to the peer's loop
	seated chan struct{}
	done   chan struct{}
	err    error // set before done is closed

	mu            sync.Mutex
	inbox         []wire.Command // that the loop has yet to take
	newest, acked uint32
	forgotten     uint32 // the last that the loop no longer keeps
	state         []byte
	heardAt       time.Duration // local time
	quality       wire.Quality  // of the participant's link to this peer
}

func (l *guestList) invite(i Invitation) (*Guest, error) {
	g := &Guest{
		list: l, seat: i.Identity.Seat(), newest: i.Acked, acked: i.Acked, forgotten: i.Acked,
		seated: make(chan struct{}), done: make(chan struct{}),
	}
	return g, l.call(func() { l.add(g, i) })
}

// Invite seats a guest, and waits until the host has sent it a state. While the
// game has no host, it waits for one. It fails as Join does.
func (p *Peer) Invite(ctx context.Context, invitation Invitation) (*Guest, error) {
	g, err := p.guests.invite(invitation)
	if err != nil {
		return nil, err
	}
	select {
	case <-g.seated:
		return g, nil
	case <-g.done:
		return nil, g.err
	case <-ctx.Done():
		g.Drop()
		return nil, ctx.Err()
	}
}

// checkPasscode does the host's check here. At the host, one guest's wrong guess
// would hold up all who share this peer's address. The caller limits guesses.
func (i Invitation) checkPasscode(passcode string) error {
	switch {
	case passcode == "":
		return nil
	case i.Passcode == "":
		return ErrNeedPasscode
	case !hmac.Equal([]byte(i.Passcode), []byte(passcode)):
		return ErrWrongPasscode
	}
	return nil
}

// Seat returns the guest's seat.
func (g *Guest) Seat() Seat { return g.seat }

// Heard records that the participant is there. Call it several times a second.
func (g *Guest) Heard() {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := g.list.now()
	if silence := now - g.heardAt; silence >= election.Silence {
		g.quality.Stalls++
		g.quality.LongestStall = max(g.quality.LongestStall, silence)
	}
	g.heardAt = now
}

// SetRoundTrip records the delay between the participant and this peer. With the
// gaps between calls of Heard, it makes the guest's line of Status.Network.
func (g *Guest) SetRoundTrip(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.quality.Measured, g.quality.RoundTrip = true, d
}

// Next returns the number that the guest's next command will have.
func (g *Guest) Next() uint32 {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.newest + 1
}

// Command is Outbox.Command for the guest. It does not wait for the peer's loop.
func (g *Guest) Command(at time.Duration, command []byte) error {
	if len(command) > MaxCommand {
		return fmt.Errorf("a command of %d bytes is over the limit of %d", len(command), MaxCommand)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.newest-g.forgotten >= commands.Window-1 { // its gateway can follow a count that is no further ahead
		return ErrBacklog
	}
	g.newest++
	g.inbox = append(g.inbox, wire.Command{At: min(max(at, 0), wire.MaxTime), Data: command})
	if len(g.inbox) == 1 {
		g.list.wake(g)
	}
	return nil
}

// State returns the host's newest Game.State, which reflects the guest's
// commands up to the number acked.
func (g *Guest) State() (state []byte, acked uint32) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state, g.acked
}

// Leave ends the guest with a goodbye, so that its seat shows as Left, unless the
// seat is taken up again within a grace. Until then it stays Here. It does not wait.
func (g *Guest) Leave(grace time.Duration) {
	_ = g.list.call(func() { g.role.leaveAt = g.list.now() + grace }) // an ended peer has ended its guests
}

// Drop ends the guest with no goodbye, for a participant who may come back, or
// may have moved to another peer.
func (g *Guest) Drop() {
	_ = g.list.call(func() { g.list.remove(g, ErrClosed) }) // as in Leave
}

// Done is closed once the guest has ended.
func (g *Guest) Done() <-chan struct{} { return g.done }

// Err returns why the guest has ended, or nil if it has not. After Leave, Drop
// or the end of its peer, that is ErrClosed.
func (g *Guest) Err() error {
	select {
	case <-g.done:
		return g.err
	default:
		return nil
	}
}

func (g *Guest) isSeated() bool {
	select {
	case <-g.seated:
		return true
	default:
		return false
	}
}

// takeCommands gives the guest's node its new commands. It reports that the participant
// has just been heard, or is waiting in Invite.
func (g *Guest) takeCommands(n *node) (present bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, c := range g.inbox {
		n.queue.Push(c) // Command has seen to it that there is room
	}
	present = n.now-g.heardAt < vouchFor || len(g.inbox) > 0 || !g.isSeated()
	g.inbox, g.forgotten = g.inbox[:0], n.queue.Acked()
	return present
}

func (g *Guest) receive(state []byte, acked uint32) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.state, g.acked = state, acked
	if !g.isSeated() {
		g.heardAt = g.list.now()
		close(g.seated)
	}
}

// feedback describes the participant's link, which goes on through the gateway's.
func (g *Guest) feedback(onward time.Duration) wire.Feedback {
	g.mu.Lock()
	defer g.mu.Unlock()
	f := wire.Feedback{Quality: g.quality}
	f.RoundTrip += onward
	return f
}
