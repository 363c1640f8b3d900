package peer

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"maze/peer/internal/admission"
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

// A diary is a game of letters that travel by Outbox.Update alone. It counts what
// a change of host costs.
type diary struct {
	text           string
	unsent         string
	wholes, merges int
}

const wholeDiary = "="

func (d *diary) Apply(Seat, time.Duration, []byte) {}
func (d *diary) State() []byte                     { return nil }
func (d *diary) Receive([]byte, uint32)            {}
func (d *diary) Save(bool) []byte                  { return []byte(wholeDiary + d.text) }

func (d *diary) Tick(_ Status, out Outbox) {
	for _, letter := range d.unsent {
		out.Update([]byte{byte(letter)})
	}
	d.text, d.unsent = d.text+d.unsent, ""
}

func (d *diary) Merge(saved []byte, adopt bool) error {
	text, whole := strings.CutPrefix(string(saved), wholeDiary)
	switch {
	case text == "!":
		return errors.New("not a letter")
	case !adopt:
		d.merges++
		for _, letter := range text {
			if !strings.ContainsRune(d.text+d.unsent, letter) {
				d.unsent += string(letter)
			}
		}
	case whole:
		d.text, d.wholes = text, d.wholes+1
	default:
		d.text += text
	}
	return nil
}

// A club is four diaries that hold "a", each on a machine of its own.
type club struct {
	*Simulation
	peers   []*SimulatedPeer
	diaries []*diary
}

func newClub() *club {
	c := &club{Simulation: NewSimulation(1), diaries: []*diary{{}, {}, {}, {}}}
	c.peers = append(c.peers, c.Host(0, Config{}, c.diaries[0]))
	for i, d := range c.diaries[1:] {
		c.peers = append(c.peers, c.Join(1+i, Config{}, d, c.peers[0].Address()))
		c.Run(100 * time.Millisecond)
		d.wholes = 0
	}
	c.write("a")
	return c
}

func (c *club) write(letters string) {
	c.peers[0].Do(func(Status, Outbox) { c.diaries[0].unsent = letters })
	c.Run(50 * time.Millisecond)
}

// writeUnheardBy has one machine miss some letters.
func (c *club) writeUnheardBy(deaf int, letters string) {
	c.Route = func(_, to int) Path {
		if to == deaf {
			return Path{Loss: 1}
		}
		return Path{}
	}
	c.write(letters)
}

func (c *club) migrate() {
	c.peers[0].Crash()
	c.Route = nil
	c.Run(2 * time.Second)
}

// want checks the third diary, once the second hosts.
func (c *club) want(t *testing.T, text string, wholes int) {
	t.Helper()
	if d := c.diaries[2]; d.text != text || d.wholes != wholes || !c.peers[1].Status().Hosting() {
		t.Errorf("it holds %q after %d whole games, want %q after %d", d.text, d.wholes, text, wholes)
	}
}

func TestClientsLevelWithANewHostAreNotSentTheGame(t *testing.T) {
	c := newClub()

	c.migrate()

	c.want(t, "a", 0)
}

func TestAClientBehindANewHostIsSentWhatItMissed(t *testing.T) {
	c := newClub()
	c.writeUnheardBy(2, "bc")

	c.migrate()

	c.want(t, "abc", 0)
}

func TestAnOldHostThatWakesSpoilsNoWelcome(t *testing.T) {
	for pause := 600 * time.Millisecond; pause < 1200*time.Millisecond; pause += 20 * time.Millisecond {
		c, warnings := newClub(), &strings.Builder{}
		c.Route = func(int, int) Path { return Path{Delay: TickEvery} }
		c.peers[2].node.log = slog.New(slog.NewTextHandler(warnings, &slog.HandlerOptions{Level: slog.LevelWarn}))

		c.peers[0].Pause(pause)
		c.diaries[0].unsent = "z"
		c.Run(4 * time.Second)

		if text := c.diaries[2].text; text != "az" || warnings.Len() > 0 {
			t.Errorf("after a pause of %v it holds %q, and warned %q", pause, text, warnings)
		}
	}
}

func TestUpdatesThatDoNotFollowOnAreRefused(t *testing.T) {
	c := newClub()
	n := c.peers[2].node

	err := n.replica.catchUp(&wire.Welcome{Resume: true, Missed: [][]byte{[]byte("c")}, Mark: wire.Mark{Number: n.replica.history.Last().Number + 2}}, n.replica.history.Last())

	if text := c.diaries[2].text; err == nil || text != "a" {
		t.Errorf("it holds %q, and got %v", text, err)
	}
}

func TestAClientAheadOfANewHostIsSentTheWholeGame(t *testing.T) {
	c := newClub()
	c.writeUnheardBy(1, "bc")

	c.migrate()

	c.want(t, "abc", 1)
}

func TestAClientThatCouldNotReadAnUpdateIsSentTheWholeGame(t *testing.T) {
	c := newClub()

	c.write("!")
	c.Run(2 * time.Second)

	if d := c.diaries[2]; d.text != "a!" || d.wholes != 1 {
		t.Errorf("it holds %q after %d whole games", d.text, d.wholes)
	}
}

func TestANewHostWithAnUnconfirmedHandoverSendsTheWholeGame(t *testing.T) {
	c := newClub()
	c.diaries[1].text, c.peers[1].node.replica.unconfirmed = "az", 1

	c.migrate()

	c.want(t, "az", 1)
}

func TestAHostConfirmsALateHandover(t *testing.T) {
	s := NewSimulation(1)
	a, b := s.Host(0, Config{Fold: true}, &diary{}), s.Host(1, Config{Fold: true}, &diary{})
	s.Route = func(int, int) Path { return Path{Delay: TickEvery} } // so the loser plays on after its hello
	awaited := false

	a.Meet(b.Address())
	for range 1000 {
		s.Run(time.Millisecond)
		awaited = awaited || a.node.replica.unconfirmed|b.node.replica.unconfirmed != 0
	}

	if left := a.node.replica.unconfirmed | b.node.replica.unconfirmed; !awaited || left != 0 {
		t.Errorf("awaited: %v; still awaited: %x", awaited, left)
	}
}

func TestANewHostMergesNoHandoverThatIsLikeItsOwn(t *testing.T) {
	c := newClub()

	c.migrate()

	if merges := c.diaries[1].merges; merges != 0 || c.peers[3].Status().Host != c.peers[1].Status().Self {
		t.Errorf("it merged %d", merges)
	}
}

func TestANewHostAsksForAHandoverThatDiffers(t *testing.T) {
	c := newClub()
	c.diaries[3].text = "az"

	c.migrate()

	c.want(t, "az", 0)
}

func TestASeatThatKeepsBackItsHandoverIsDropped(t *testing.T) {
	host, _ := newPair()
	host.open(2, link.Accepted, 9)

	host.getOn(2, link.Frame, wire.Frame{Hello: &wire.Hello{Handover: 1, Secret: admission.GameSecret.Make(host.replica.info.Secret, nil)}}.Encode())
	waiting := len(host.pending.All())
	host.wait(admission.HelloWithin)

	if waiting != 1 || len(host.pending.All()) != 0 || host.roster.Find(9) != nil {
		t.Errorf("%d waited, %d still wait, and its seat is %v", waiting, len(host.pending.All()), host.roster.Find(9))
	}
}

// A witness is a diary that notes whose handovers it is given.
type witness struct {
	diary
	from []Applicant
}

func (w *witness) MergeHandover(from Applicant, _ []byte) error {
	w.from = append(w.from, from)
	return nil
}

func TestAGameIsToldThatALateHandoverIsANewcomers(t *testing.T) {
	host, _ := newPair()
	game := &witness{}
	host.game = game

	host.get(link.Frame, wire.Frame{Handover: &wire.Handover{}}.Encode())

	if from := game.from; len(from) != 1 || from[0].Seat != benchKeys[1].Seat() || from[0].Migrating || game.merges != 0 {
		t.Errorf("it was told of %+v, and merged %d blindly", from, game.merges)
	}
}

func TestAGameIsToldThatAHandoverIsFromASeatThatWasPlaying(t *testing.T) {
	c := newClub()
	game := &witness{diary: *c.diaries[1]}
	c.peers[1].node.game, c.diaries[3].text = game, "az"

	c.migrate()

	if from := game.from; len(from) != 1 || from[0].Seat != c.peers[3].Status().Self || !from[0].Migrating {
		t.Errorf("it was told of %+v", from)
	}
}
