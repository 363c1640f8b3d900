package peer

import (
	"errors"
	"maps"
	"net/netip"
	"os"
	"slices"
	"testing"
	"time"
)

func keyed(name string) Config { return Config{Identity: NewIdentity([]byte(name))} }

// savedParty returns a game in which a teacher and two pupils have each written
// five entries, and the teacher's checkpoint of it.
func savedParty(passcode string) (*party, []byte) {
	config := func(name string) Config { c := keyed(name); c.Passcode = passcode; return c }
	p := newParty(1, 1, config("teacher"))
	p.add(config("ann"))
	p.Run(100 * time.Millisecond)
	p.add(config("bob"))
	p.Run(time.Minute)
	p.write(p.peers, 5, func(int) int { return 0 }, func(int) {})
	p.Run(100 * time.Millisecond)
	return p, p.peers[0].Checkpoint()
}

func (p *party) crashAll() {
	for _, peer := range p.peers {
		peer.Crash()
	}
	p.Run(time.Minute)
}

func seatsIn(s Status) (seats []Seat) {
	for _, m := range s.Members {
		seats = append(seats, m.Seat)
	}
	return seats
}

func TestAResumedGameGoesOnFromItsCheckpoint(t *testing.T) {
	p, checkpoint := savedParty("")
	before, game := p.peers[0].Status(), newJournal()
	p.crashAll()

	after := p.Resume(0, keyed("teacher"), game, checkpoint).Status()

	if !maps.Equal(game.Last, p.journals[0].Last) || len(game.Last) != 3 {
		t.Errorf("the game is %v, and was %v", game.Last, p.journals[0].Last)
	}
	if !after.Hosting() || after.Game != before.Game || after.Now != before.Now || after.Reign.Term() != before.Reign.Term()+1 {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestAResumedHostIsNotCutOffByItsAbsentSeats(t *testing.T) {
	p, checkpoint := savedParty("")
	p.crashAll()
	host := p.Resume(0, keyed("teacher"), newJournal(), checkpoint)

	for range 50 {
		if p.Run(100 * time.Millisecond); host.Status().Link != Connected {
			t.Fatalf("its link is %v", host.Status().Link)
		}
	}
}

func TestSeatsKeepTheirOrderInAResumedGame(t *testing.T) {
	p, checkpoint := savedParty("")
	before := seatsIn(p.peers[0].Status())
	p.crashAll()
	host := p.Resume(0, keyed("teacher"), newJournal(), checkpoint)

	bob := p.Join(2, keyed("bob"), newJournal(), host.Address())
	p.Run(time.Second)

	if s := bob.Status(); !slices.Equal(seatsIn(s), before) || s.Members[1].Presence != Silent || s.Members[2].Presence != Here {
		t.Errorf("got %+v, want the seats %v with only ann absent", s.Members, before)
	}
}

func TestAResumedHostJoinsThoseWhoPlayedOn(t *testing.T) {
	p, checkpoint := savedParty("")
	p.peers[0].Crash()
	p.Run(10 * time.Second)
	p.peers[2].Do(func(s Status, out Outbox) { _, _ = out.Command(s.Now, entry(6, 0)) })
	game := newJournal()

	teacher := p.Resume(0, keyed("teacher"), game, checkpoint)
	p.Run(time.Second)

	if host := teacher.Status().Host; host != p.peers[1].Status().Self || game.Last[p.peers[2].Status().Self] != 6 {
		t.Errorf("the host is %v, and the game %v", host, game.Last)
	}
}

func TestAnotherKeyResumesInANewSeat(t *testing.T) {
	p, checkpoint := savedParty("")
	p.crashAll()

	s := p.Resume(5, keyed("substitute"), newJournal(), checkpoint).Status()

	if seats := seatsIn(s); !s.Hosting() || slices.Index(seats, s.Self) != 3 {
		t.Errorf("%v has the seats %v", s.Self, seats)
	}
}

func TestAResumedGameKeepsItsPasscode(t *testing.T) {
	p, checkpoint := savedParty("owl")
	p.crashAll()
	host := p.Resume(0, keyed("teacher"), newJournal(), checkpoint)

	stranger := p.Join(7, Config{}, newJournal(), host.Address())
	p.Run(time.Second)

	if !errors.Is(stranger.Err(), ErrNeedPasscode) {
		t.Errorf("got %v", stranger.Err())
	}
}

func TestResumeObeysTheGatekeeper(t *testing.T) {
	p, checkpoint := savedParty("")
	p.crashAll()
	game := newJournal()
	game.refusal = &Refusal{Reason: "no"}

	host := p.Resume(0, keyed("teacher"), game, checkpoint)
	p.Run(time.Second)

	if !errors.Is(host.Err(), game.refusal) || host.Running() {
		t.Errorf("got %v", host.Err())
	}
}

func TestACheckpointOfAnotherProgramIsRefused(t *testing.T) {
	p, checkpoint := savedParty("")

	err := p.Resume(0, Config{Protocol: "chess"}, newJournal(), checkpoint).Err()

	if !errors.Is(err, ErrCheckpointVersion) {
		t.Errorf("got %v", err)
	}
}

func TestACheckpointThatIsCutShortOrChangedIsRefused(t *testing.T) {
	_, checkpoint := savedParty("")
	for i := range checkpoint {
		changed := slices.Clone(checkpoint)
		changed[i] ^= 1

		for _, damaged := range [][]byte{checkpoint[:i], changed} {
			if err := NewSimulation(1).Resume(0, keyed("teacher"), newJournal(), damaged).Err(); !errors.Is(err, ErrCheckpointDamaged) {
				t.Errorf("at byte %d of %d: got %v", i, len(checkpoint), err)
			}
		}
	}
}

func TestAGameIsResumedOnARealPort(t *testing.T) {
	config := keyed("teacher")
	config.Address = netip.MustParseAddr("127.0.0.1")
	first, err := Host(config, &journal{Last: map[Seat]uint64{7: 3}})
	if err != nil {
		t.Fatal(err)
	}
	checkpoint, err := first.Checkpoint()
	if first.Close(); err != nil {
		t.Fatal(err)
	}
	game := newJournal()

	second, err := Resume(config, game, checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	second.Close()

	if game.Last[7] != 3 {
		t.Errorf("got %v", game.Last)
	}
}

// An archive is a journal with a stored form of its own.
type archive struct {
	*journal
	restored []byte
	err      error
}

func (a *archive) Store() []byte { return []byte("stored") }

func (a *archive) Restore(stored []byte) error {
	a.restored = stored
	return a.err
}

func TestAStorerGetsItsOwnFormBackUnderAnotherProtocolVersion(t *testing.T) {
	sim, game := NewSimulation(1), &archive{journal: newJournal()}
	checkpoint := sim.Host(0, Config{Version: 1}, game).Checkpoint()

	err := sim.Resume(1, Config{Version: 2}, game, checkpoint).Err()

	if err != nil || string(game.restored) != "stored" {
		t.Errorf("it got %q, with the error %v", game.restored, err)
	}
}

func TestAStorerMaySayThatItsFormIsOfAnotherVersion(t *testing.T) {
	_, checkpoint := savedParty("")

	err := NewSimulation(1).Resume(0, Config{}, &archive{journal: newJournal(), err: ErrCheckpointVersion}, checkpoint).Err()

	if !errors.Is(err, ErrCheckpointVersion) || errors.Is(err, ErrCheckpointDamaged) {
		t.Errorf("got %v", err)
	}
}

// The file is savedParty("owl"), as release 4c73f99 wrote it.
func TestACheckpointOfTheFirstFormatResumesWhole(t *testing.T) {
	checkpoint, err := os.ReadFile("testdata/format1.checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	config, game := keyed("teacher"), newJournal()
	config.Version = 9
	seats := []Seat{config.Identity.Seat(), keyed("ann").Identity.Seat(), keyed("bob").Identity.Seat()}

	s := NewSimulation(1).Resume(0, config, game, checkpoint).Status()

	if !maps.Equal(game.Last, map[Seat]uint64{seats[0]: 5, seats[1]: 5, seats[2]: 5}) {
		t.Errorf("the game is %v", game.Last)
	}
	if !slices.Equal(seatsIn(s), seats) || !s.Passcode || s.Reign.Term() != 2 || s.Now != 60276*time.Millisecond || s.Members[2].Machine != 2 {
		t.Errorf("got %+v", s)
	}
}
