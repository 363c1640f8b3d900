package peer

import (
	"errors"
	"reflect"
	"testing"
	"time"
)

func tell(p *SimulatedPeer, seat Seat, message []byte) (err error) {
	p.Do(func(_ Status, out Outbox) { err = out.Tell(seat, message) })
	return err
}

func TestPrivateMessagesReachOnlyTheirSeatAndInOrder(t *testing.T) {
	p := newParty(1, 3, Config{})
	p.everywhere(Path{Loss: 0.2, Jitter: 20 * time.Millisecond})
	messages := [][]byte{{1}, make([]byte, MaxPrivate), {3}}

	for _, message := range messages {
		for _, to := range p.peers[:2] {
			if err := tell(p.peers[0], to.Status().Self, message); err != nil {
				t.Fatal(err)
			}
		}
		p.Run(10 * time.Millisecond)
	}
	p.Run(time.Second)

	for i, peer := range p.peers[:2] {
		if want := (map[Seat][][]byte{peer.Status().Self: messages}); !reflect.DeepEqual(p.journals[i].told, want) {
			t.Errorf("peer %d was not told just its own messages, in order", i)
		}
	}
	if len(p.journals[2].told) > 0 {
		t.Error("the third peer was told something")
	}
}

func TestAGuestsPrivateMessageReachesItsPeer(t *testing.T) {
	host := gatewayOf(t, Host)

	for i, via := range []gateway{host, host.addClient()} {
		guest := via.invite(invitationFor(Machine(i + 1)))
		_ = host.Do(func(_ Status, out Outbox) { _ = out.Tell(guest.Seat(), []byte("yours")) })

		via.until("it is told", func(Status) bool {
			return reflect.DeepEqual(via.journal.told, map[Seat][][]byte{guest.Seat(): {[]byte("yours")}})
		}, guest)
	}
}

func TestTellRefusesWhatItCannotDeliver(t *testing.T) {
	p := newParty(1, 2, Config{})
	host, client := p.peers[0], p.peers[1]

	if err := tell(client, host.Status().Self, nil); !errors.Is(err, ErrNotLinked) {
		t.Errorf("from a client: %v", err)
	}
	if err := tell(host, 7, nil); !errors.Is(err, ErrNotLinked) {
		t.Errorf("to a stranger: %v", err)
	}
	if tell(host, client.Status().Self, make([]byte, MaxPrivate+1)) == nil {
		t.Error("too large a message was taken")
	}
}

func TestPrivateMessagesThatWaitAreBounded(t *testing.T) {
	p := newParty(1, 2, Config{})
	taken := 0

	p.peers[0].Do(func(_ Status, out Outbox) {
		for taken < 100 && out.Tell(p.peers[1].Status().Self, make([]byte, MaxPrivate)) == nil {
			taken++
		}
	})

	if taken != 4 {
		t.Errorf("%d were taken", taken)
	}
}
