package peer

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"maze/peer/internal/commands"
)

var badLink = Path{Loss: 0.25, Duplicate: 0.25, Delay: 5 * time.Millisecond, Jitter: 80 * time.Millisecond}

func small(int) int { return 0 }

func (p *party) wantComplete(t *testing.T, seed uint64, writers []*SimulatedPeer, count uint64) {
	t.Helper()
	p.Route = nil
	p.Run(5 * time.Second)
	for i, j := range p.journals {
		if j.faults > 0 {
			t.Errorf("seed %d: peer %d applied %d commands twice or out of order", seed, i, j.faults)
		}
		for _, w := range writers {
			if got := j.Last[w.Status().Self]; p.peers[i].Running() && got != count {
				t.Errorf("seed %d: peer %d has %d of %d commands", seed, i, got, count)
			}
		}
	}
}

func TestCommandsArriveOnceAndInOrderOverABadLink(t *testing.T) {
	for seed := range uint64(40) {
		p := newParty(seed, 3, Config{})
		p.everywhere(badLink)

		p.write(p.peers, 150, small, func(int) {})

		p.wantComplete(t, seed, p.peers, 150)
	}
}

func TestLargeCommandsKeepTheirPlaceAmongSmallOnes(t *testing.T) {
	for seed := range uint64(20) {
		p := newParty(seed, 3, Config{})
		p.everywhere(badLink)

		p.write(p.peers[1:2], 40, func(n int) int { return n % 5 / 4 * 50_000 }, func(int) {})

		p.wantComplete(t, seed, p.peers[1:2], 40)
	}
}

func TestCommandsArriveOnceAndInOrderAcrossAMigration(t *testing.T) {
	for seed := range uint64(60) {
		p := newParty(seed, 4, Config{})
		p.everywhere(badLink)

		p.write(p.peers[1:], 100, small, func(turn int) {
			if turn == 40 {
				p.peers[0].Crash()
			}
		})

		p.wantComplete(t, seed, p.peers[1:], 100)
	}
}

func TestAFullWindowRefusesMoreCommands(t *testing.T) {
	p := newParty(1, 2, Config{})
	p.everywhere(Path{Loss: 1})

	var err error
	p.peers[1].Do(func(s Status, out Outbox) {
		for range commands.Window + 1 {
			_, err = out.Command(s.Now, nil)
		}
	})

	if !errors.Is(err, ErrBacklog) {
		t.Errorf("got %v, want ErrBacklog", err)
	}
}

func TestAStampInTheFutureIsBroughtBackToNow(t *testing.T) {
	p := newParty(1, 2, Config{})

	p.peers[1].Do(func(s Status, out Outbox) { _, _ = out.Command(s.Now+time.Hour, entry(1, 0)) })
	p.Run(time.Second)

	if host := p.journals[0]; len(host.Last) != 1 || host.latest > TickEvery {
		t.Errorf("the host applied %v, stamped %v ahead", host.Last, host.latest)
	}
}

func TestAFloodOfCommandsIsHeldToTheRate(t *testing.T) {
	p := newParty(1, 2, Config{})

	for n := 0; p.Now() < 10*time.Second; p.Run(time.Millisecond) {
		p.peers[1].Do(func(s Status, out Outbox) {
			for err := error(nil); err == nil; n++ {
				_, err = out.Command(s.Now, entry(n+1, 0))
			}
			n--
		})
	}

	if got := p.journals[0].Last[p.peers[1].Status().Self]; got < 9*commandRate || got > 10*commandRate+commands.Window {
		t.Errorf("the host applied %d commands in 10 s", got)
	}
}

func TestAStateLargerThanADatagramArrivesWhole(t *testing.T) {
	p := newParty(1, 2, Config{})
	p.everywhere(Path{Loss: 0.1, Jitter: 5 * time.Millisecond})

	p.journals[0].Padding = bytes.Repeat([]byte("maze"), 1400)
	p.Run(time.Second)

	if !bytes.Equal(p.journals[1].Padding, p.journals[0].Padding) {
		t.Errorf("the client has %d bytes", len(p.journals[1].Padding))
	}
}

func TestAStateOverTheLimitEndsTheHostWithAnError(t *testing.T) {
	p := newParty(1, 1, Config{})

	p.journals[0].Padding = make([]byte, MaxState)
	p.Run(time.Second)

	if p.peers[0].Running() || p.peers[0].Err() == nil {
		t.Errorf("running %v, error %v", p.peers[0].Running(), p.peers[0].Err())
	}
}

func TestPeersAgreeOnTheTimeOverAnUnevenLink(t *testing.T) {
	for seed := range uint64(20) {
		p := newParty(seed, 1, Config{})
		p.everywhere(Path{Loss: 0.1, Delay: 50 * time.Millisecond, Jitter: 40 * time.Millisecond})
		p.Run(time.Minute)
		client := p.add(Config{})

		p.Run(10 * time.Second)

		var times [2]time.Duration
		for i, peer := range []*SimulatedPeer{p.peers[0], client} {
			peer.Do(func(s Status, _ Outbox) { times[i] = s.Now })
		}
		if off := (times[0] - times[1]).Abs(); off > 10*time.Millisecond {
			t.Errorf("seed %d: the clocks differ by %v", seed, off)
		}
	}
}
