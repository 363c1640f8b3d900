package session

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/view"
)

// An Invitation describes someone who plays or watches by way of another's
// Session, as a web page does.
type Invitation struct {
	// Secret stands for their device, which a removal bars. With each Purpose it
	// gives a seat of its own, the same on every peer.
	Secret, Purpose string
	Local           bool // the device is this very machine

	Name     string
	Role     view.Role // Playing or Watching
	Passcode string

	// Run names their sequence of commands, and Acked is the last of them that they
	// know to be carried out. In one Run they can move to another Session, and no
	// command is carried out twice.
	Run, Acked uint32
}

// identity returns the key of the seat. Its prefix keeps any choice of secret from
// giving the key of one of the game's bots.
func (i Invitation) identity() *peer.Identity {
	return peer.NewIdentity(fmt.Appendf(nil, "guest %q %q", i.Purpose, i.Secret))
}

func (i Invitation) machine() peer.Machine {
	if i.Local {
		return 0
	}
	sum := sha256.Sum256([]byte("machine of guest " + i.Secret))
	return peer.Machine(binary.BigEndian.Uint64(sum[:]) | 1)
}

// Seat returns the seat that the invitation is for.
func (i Invitation) Seat() view.Seat { return view.Seat(i.identity().Seat()) }

// A Guest is a seat that a Session holds for someone else, who predicts their own
// runner and draws the Session's Scene. The host trusts a guest no more than any
// client. Its methods are safe to call from any goroutine.
//
// Each step, touch and order that it accepts is a command, numbered in sequence.
type Guest struct {
	session *Session
	guest   *peer.Guest
	replies chan view.Reply
}

// Invite seats a guest, and waits for a host if there is none. It fails as Join
// does. The caller must limit guesses at the passcode.
func (s *Session) Invite(ctx context.Context, i Invitation) (*Guest, error) {
	g, err := s.peer.Invite(ctx, peer.Invitation{
		Identity: i.identity(), Machine: i.machine(), Passcode: i.Passcode, Run: i.Run, Acked: i.Acked,
		Greeting: netgame.PeerConfig(i.Name, i.Role, i.Secret).Greeting,
	})
	if err != nil {
		return nil, netgame.Explain(err)
	}
	guest := &Guest{session: s, guest: g, replies: make(chan view.Reply, maxReplies)}
	s.mail.add(guest)
	return guest, nil
}

// Seat returns the guest's seat.
func (g *Guest) Seat() view.Seat { return view.Seat(g.guest.Seat()) }

// Heard records that the guest is there. Unless it is called several times a
// second, their runner shows as Stale.
func (g *Guest) Heard() { g.guest.Heard() }

// SetRoundTrip records the delay between the guest and this Session, for View.Network.
func (g *Guest) SetRoundTrip(d time.Duration) { g.guest.SetRoundTrip(d) }

// Next returns the number that the guest's next command will have.
func (g *Guest) Next() uint32 { return g.guest.Next() }

// A Step is one move of a guest's runner, or with no direction, word that it is standing.
type Step struct {
	At                 time.Duration // on the game's shared clock
	Stage              uint16
	From               maps.Point
	Direction, Heading maps.Direction
}

// Step sends the host a step. It fails if too many commands are unanswered.
func (g *Guest) Step(s Step) error {
	return g.guest.Command(s.At, protocol.EncodeMove(rules.Move{Stage: s.Stage, From: s.From, Direction: s.Direction, Heading: s.Heading}))
}

// A Touch is a guest's word that their screen showed them meeting a pigeon.
type Touch struct {
	At       time.Duration // on the game's shared clock
	PlayTime time.Duration // the same moment on the round's
	Stage    uint16
	Pigeon   uint32
}

// Touch sends the host a touch, which counts even if a stall has made its steps late.
func (g *Guest) Touch(t Touch) error {
	return g.guest.Command(t.At, protocol.EncodeTouch(rules.Touch{Stage: t.Stage, Pigeon: t.Pigeon, At: t.PlayTime}))
}

// Skip uses up the number of a command that was denied, and so is not to be sent.
func (g *Guest) Skip() error { return g.guest.Command(0, nil) }

// Leave gives the seat up, unless it is taken up again within a grace.
func (g *Guest) Leave(grace time.Duration) { g.guest.Leave(grace) }

// Drop lets go of the seat without a goodbye, so that it shows as away.
func (g *Guest) Drop() { g.guest.Drop() }

// Done is closed when the guest has ended.
func (g *Guest) Done() <-chan struct{} { return g.guest.Done() }

// Err returns why the guest has ended, or nil if it has not.
func (g *Guest) Err() error {
	err := g.guest.Err()
	if errors.Is(err, peer.ErrClosed) && g.session.over.Load() {
		return ErrEnded // its Session was put out first
	}
	return netgame.Explain(err)
}
