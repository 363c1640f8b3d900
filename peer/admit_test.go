package peer

import (
	"errors"
	"strings"
	"testing"
	"time"

	"maze/peer/internal/link"
)

func seated(p *SimulatedPeer) bool { return p.Running() && p.Status().Game != 0 }

// timeToEnd runs until all of some peers have ended.
func (p *party) timeToEnd(peers ...*SimulatedPeer) time.Duration {
	start := p.Now()
	for _, peer := range peers {
		for peer.Running() && p.Now()-start < time.Minute {
			p.Run(10 * time.Millisecond)
		}
	}
	return p.Now() - start
}

func TestARefusalSaysWhy(t *testing.T) {
	host := Config{Protocol: "a", Version: 2, Passcode: "owl"}
	for name, c := range map[string]struct {
		joiner Config
		want   error
		words  string
	}{
		"older":         {Config{Protocol: "a", Version: 1}, ErrVersion, "host has version 2 and you have version 1, so you must update"},
		"newer":         {Config{Protocol: "a", Version: 3}, ErrVersion, "so the host must update"},
		"other program": {Config{Protocol: "b", Version: 2}, ErrVersion, "different program"},
		"no passcode":   {Config{Protocol: "a", Version: 2}, ErrNeedPasscode, ""},
		"bad passcode":  {Config{Protocol: "a", Version: 2, Passcode: "cat"}, ErrWrongPasscode, ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(1, 1, host)

			joiner := p.add(c.joiner)
			p.timeToEnd(joiner)

			if err := joiner.Err(); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.words) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAVersionErrorHasBothVersionsAndTheHostsAddress(t *testing.T) {
	p := newParty(1, 1, Config{Version: 2})

	joiner := p.add(Config{Version: 1})
	p.timeToEnd(joiner)

	if e, ok := errors.AsType[*VersionError](joiner.Err()); !ok || *e != (VersionError{Host: 2, Own: 1, Address: p.peers[0].Address()}) {
		t.Errorf("got %#v", joiner.Err())
	}
}

func TestAGatekeepersReasonArrivesAsPlainText(t *testing.T) {
	p := newParty(1, 1, Config{})
	p.journals[0].refusal = &Refusal{Code: 7, Reason: "no\x1b[2J room"}

	joiner := p.add(Config{})
	p.timeToEnd(joiner)

	if r, ok := errors.AsType[*Refusal](joiner.Err()); !ok || *r != (Refusal{7, "no[2J room"}) {
		t.Errorf("got %#v", joiner.Err())
	}
}

func TestASilentAddressIsGivenUpAfterThreeSeconds(t *testing.T) {
	p := newParty(1, 1, Config{})
	p.everywhere(Path{Loss: 1})

	joiner := p.add(Config{})

	if took := p.timeToEnd(joiner); !errors.Is(joiner.Err(), ErrNoAnswer) || took.Truncate(time.Second) != joinWithin {
		t.Errorf("got %v after %v", joiner.Err(), took)
	}
}

func TestWrongGuessesCostMoreEachTimeEvenAllAtOnce(t *testing.T) {
	p := newParty(1, 1, Config{Passcode: "owl"})

	guess := Config{Passcode: "cat"}
	took := p.timeToEnd(p.addOn(1, guess), p.addOn(1, guess), p.addOn(1, guess))

	if want := (1 + 2 + 4) * time.Second; took.Truncate(time.Second) != want {
		t.Errorf("three guesses took %v, want %v", took, want)
	}
}

func TestOneMachinesGuessesDelayNobodyElse(t *testing.T) {
	p := newParty(1, 1, Config{Passcode: "owl"})
	p.add(Config{Passcode: "cat"})

	honest := p.add(Config{Passcode: "owl"})
	p.Run(50 * time.Millisecond)

	if !seated(honest) {
		t.Error("the right passcode had to wait")
	}
}

func TestANeedlessPasscodeIsNotAskedOfOthersAfterAMigration(t *testing.T) {
	p := newParty(1, 1, Config{})
	heir := p.add(Config{Passcode: "owl"})
	p.Run(time.Second)
	last := p.add(Config{})
	p.Run(time.Second)

	p.peers[0].Close()
	p.Run(time.Second)

	if last.Status().Host != heir.Status().Self {
		t.Errorf("the last peer has not followed the heir: %v", last.Err())
	}
}

func TestJoiningByWayOfAClientReachesTheHost(t *testing.T) {
	p := newParty(1, 2, Config{})

	joiner := p.Join(2, Config{}, newJournal(), p.peers[1].Address())
	p.Run(100 * time.Millisecond)

	if joiner.Status().Host != p.peers[0].Status().Self {
		t.Errorf("the joiner has no host: %v", joiner.Err())
	}
}

func TestASecondProgramWithOneKeyReplacesTheFirst(t *testing.T) {
	p := newParty(1, 1, Config{})
	twin := Config{Identity: NewIdentity([]byte("twin"))}
	first := p.add(twin)
	p.Run(time.Second)

	second := p.add(twin)
	p.Run(time.Second)

	if !errors.Is(first.Err(), ErrReplaced) || !seated(second) {
		t.Errorf("first: %v, second: %v", first.Err(), second.Err())
	}
}

func TestAGuestNeverTakesOver(t *testing.T) {
	p := newParty(1, 1, Config{})
	guest := p.add(Config{Guest: true})
	p.Run(time.Second)
	later := p.add(Config{})
	p.Run(time.Second)

	p.peers[0].Crash()
	p.Run(time.Second)

	if guest.Status().Host != later.Status().Self {
		t.Error("the guest is not following the later seat")
	}
}

func TestGamesFoldOnlyIfBothMayAndTheirPasscodesMatch(t *testing.T) {
	for name, c := range map[string]struct {
		a, b Config
		want bool
	}{
		"both open":      {Config{Fold: true}, Config{Fold: true}, true},
		"same passcode":  {Config{Fold: true, Passcode: "owl"}, Config{Fold: true, Passcode: "owl"}, true},
		"two passcodes":  {Config{Fold: true, Passcode: "owl"}, Config{Fold: true, Passcode: "cat"}, false},
		"one passcode":   {Config{Fold: true, Passcode: "owl"}, Config{Fold: true}, false},
		"one may not":    {Config{Fold: true}, Config{}, false},
		"other programs": {Config{Fold: true, Protocol: "a"}, Config{Fold: true, Protocol: "b"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(8) { // for either to have the lower id
				s := NewSimulation(seed)
				a, b := s.Host(0, c.a, newJournal()), s.Host(1, c.b, newJournal())

				for range 12 {
					a.Meet(b.Address())
					b.Meet(a.Address())
					s.Run(250 * time.Millisecond)
				}

				if folded := a.Status().Game == b.Status().Game; folded != c.want || !a.Running() || !b.Running() {
					t.Errorf("seed %d: folded is %v; errors %v, %v", seed, folded, a.Err(), b.Err())
				}
			}
		})
	}
}

func TestANewcomerWhomASlowHostDropsTriesAgain(t *testing.T) {
	_, newcomer := newPair()
	newcomer.wait(2 * joinWithin)

	newcomer.get(link.Closed, nil)

	if newcomer.ended {
		t.Errorf("it gave up: %v", newcomer.err)
	}
}
