package peer

import (
	"context"
	"crypto/hmac"
	"fmt"
	"sync"
	"time"

	"maze/peer/internal/commands"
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
	list       *guestList
	invitation Invitation
	seat       Seat
	seated     chan struct{}
	done       chan struct{}
	err        error // set before done is closed

	// These belong to the peer's loop.
	link    guestLink
	leaveAt time.Duration // zero unless it is leaving

	mu      sync.Mutex
	queue   commands.Queue
	state   []byte
	heardAt time.Duration // local time
	quality wire.Quality  // of the participant's link to this peer
	flushed bool          // the loop has taken every command in queue
}

// Invite seats a guest, and waits until the host has sent it a state. While the
// game has no host, it waits for one. It fails as Join does.
func (p *Peer) Invite(ctx context.Context, invitation Invitation) (*Guest, error) {
	g := &Guest{
		list: p.guests, invitation: invitation, seat: invitation.Identity.Seat(),
		seated: make(chan struct{}), done: make(chan struct{}),
		queue: commands.After(invitation.Acked), flushed: true,
	}
	if err := p.call(func() { p.guests.add(g) }); err != nil {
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
	if silence := now - g.heardAt; silence >= guestStall {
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
	return g.queue.Newest() + 1
}

// Command is Outbox.Command for the guest. It does not wait for the peer's loop.
func (g *Guest) Command(at time.Duration, command []byte) error {
	if len(command) > MaxCommand {
		return fmt.Errorf("a command of %d bytes is over the limit of %d", len(command), MaxCommand)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, ok := g.queue.Push(wire.Command{At: min(max(at, 0), wire.MaxTime), Data: command}); !ok {
		return ErrBacklog
	}
	if g.flushed {
		g.flushed = false
		g.list.wake(g)
	}
	return nil
}

// State returns the host's newest Game.State, which reflects the guest's
// commands up to the number acked.
func (g *Guest) State() (state []byte, acked uint32) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state, g.queue.Acked()
}

// Leave ends the guest with a goodbye, so that its seat shows as Left, unless the
// seat is taken up again within a grace. Until then it stays Here. It does not wait.
func (g *Guest) Leave(grace time.Duration) {
	_ = g.list.call(func() { g.leaveAt = g.list.now() + grace }) // an ended peer has ended its guests
}

// Drop ends the guest with no goodbye, for a participant who may come back, or
// may have moved to another peer.
func (g *Guest) Drop() {
	_ = g.list.call(func() { g.list.remove(g, wire.Goodbye{}, ErrClosed) }) // as in Leave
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
