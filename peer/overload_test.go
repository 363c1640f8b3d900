package peer

import (
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"maze/peer/internal/link"
)

// slow delays everything to and from some machines, as an overloaded one does.
func (p *party) slow(delay time.Duration, machines ...int) {
	p.Route = func(from, to int) Path {
		if slices.Contains(machines, from) || slices.Contains(machines, to) {
			return Path{Delay: delay}
		}
		return Path{}
	}
}

// hosts returns the indexes of the running peers that host.
func (p *party) hosts() (indexes []int) {
	for i, peer := range p.peers {
		if peer.Running() && peer.Status().Hosting() {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func TestPeersThatGetEveryAnswerLateDoNotTakeOver(t *testing.T) {
	p := newParty(1, 6, Config{})

	p.slow(2*LagAfter, 3, 4, 5)
	p.peers[0].Crash()
	p.Run(30 * time.Second)

	if hosts := p.hosts(); !slices.Equal(hosts, []int{1}) {
		t.Errorf("peers %v host", hosts)
	}
}

func TestAHostThatAloneAnswersLateIsReplaced(t *testing.T) {
	p := newParty(1, 6, Config{})
	p.slow(LagAfter/2-TickEvery, 0) // so that the delay begins with no silence
	p.Run(time.Second)

	p.slow(LagAfter*3/4, 0)
	p.Run(5 * time.Second)

	if next := p.peers[1].Status().Self; p.peers[5].Status().Host != next {
		t.Errorf("peers %v host, and the last follows %x", p.hosts(), p.peers[5].Status().Host)
	}
}

func TestASlowNetworkStillElectsOneHost(t *testing.T) {
	for delay := 50 * time.Millisecond; delay < LagAfter/2; delay += 50 * time.Millisecond {
		p := newParty(1, 6, Config{})
		p.everywhere(Path{Delay: delay})
		p.Run(3 * time.Second)

		p.peers[0].Crash()
		p.Run(8 * time.Second)

		if hosts := p.hosts(); !slices.Equal(hosts, []int{1}) || p.peers[5].Status().Reign != p.peers[1].Status().Reign {
			t.Errorf("with a delay of %v, peers %v host", delay, hosts)
		}
	}
}

func TestAHostThatStallsBrieflyIsNotDialledAgain(t *testing.T) {
	p := newParty(1, 2, Config{})
	client := p.peers[1].node
	before := client.role.(*follower).upstream.link

	p.peers[0].Pause(LagAfter * 3 / 4)
	p.Run(2 * time.Second)

	if client.role.(*follower).upstream.link != before {
		t.Errorf("it went from link %d to %d", before, client.role.(*follower).upstream.link)
	}
}

func TestSeatsThatHaveLeftDoNotSlowADial(t *testing.T) {
	p := newParty(1, 2, Config{})
	before := (&dialer{n: p.peers[1].node}).gap()

	visitor := p.add(Config{})
	p.Run(time.Second)
	during := (&dialer{n: p.peers[1].node}).gap()
	visitor.Close()
	p.Run(time.Second)

	if after := (&dialer{n: p.peers[1].node}).gap(); during <= before || after != before {
		t.Errorf("the gap went from %v to %v and then %v", before, during, after)
	}
}

func TestANewcomerWaitsLongerForAHostThatAnswersOnlyPings(t *testing.T) {
	for name, c := range map[string]struct {
		dialled string
		want    time.Duration
	}{
		"the host answers":        {"10.0.0.1:1", joinBusy},
		"another machine answers": {"10.0.0.2:1", joinWithin},
	} {
		t.Run(name, func(t *testing.T) {
			host, _ := newPair()
			newcomer := newBench(1)
			newcomer.join(netip.MustParseAddrPort(c.dialled))

			for !newcomer.ended && newcomer.now < time.Minute {
				newcomer.wait(TickEvery)
				for _, ping := range newcomer.plain {
					host.get(link.Probe, ping)
					newcomer.get(link.Probe, host.plain[len(host.plain)-1])
				}
				newcomer.plain = nil
			}

			if !errors.Is(newcomer.err, ErrNoAnswer) || newcomer.now.Truncate(time.Second) != c.want {
				t.Errorf("got %v after %v, want no answer after %v", newcomer.err, newcomer.now, c.want)
			}
		})
	}
}
