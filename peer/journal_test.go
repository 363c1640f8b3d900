package peer

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A journal is a game whose commands are the numbers 1, 2, 3 and so on. It notes
// any that does not follow the last from its seat.
type journal struct {
	Last    map[Seat]uint64
	Padding []byte

	faults  int
	latest  time.Duration // how far ahead of the host's clock a stamp has been
	now     time.Duration
	refusal *Refusal
	told    map[Seat][][]byte
}

func newJournal() *journal { return &journal{Last: map[Seat]uint64{}, told: map[Seat][][]byte{}} }

func entry(n, size int) []byte {
	return append(binary.AppendUvarint(nil, uint64(n)), make([]byte, size)...)
}

func (j *journal) Apply(from Seat, at time.Duration, command []byte) {
	n, _ := binary.Uvarint(command)
	if n != j.Last[from]+1 {
		j.faults++
	}
	j.Last[from], j.latest = n, max(j.latest, at-j.now)
}

func (j *journal) Tick(s Status, _ Outbox)        { j.now = s.Now }
func (j *journal) Receive(state []byte, _ uint32) { _ = j.Merge(state, true) }
func (j *journal) Save(bool) []byte               { return j.State() }
func (j *journal) Admit(Applicant) *Refusal       { return j.refusal }

func (j *journal) Told(seat Seat, message []byte) { j.told[seat] = append(j.told[seat], message) }

func (j *journal) State() []byte {
	state, _ := json.Marshal(j)
	return state
}

func (j *journal) Merge(saved []byte, adopt bool) error {
	var other journal
	if err := json.Unmarshal(saved, &other); err != nil {
		return errors.New("not a journal")
	}
	for seat, n := range other.Last {
		j.Last[seat] = max(j.Last[seat], n)
	}
	if adopt {
		j.Padding = other.Padding
	}
	return nil
}

// A party is a simulated game of journals, one peer to a machine.
type party struct {
	*Simulation
	peers    []*SimulatedPeer
	journals []*journal
}

func newParty(seed uint64, size int, config Config) *party {
	p := &party{Simulation: NewSimulation(seed), journals: []*journal{newJournal()}}
	p.peers = append(p.peers, p.Host(0, config, p.journals[0]))
	for range size - 1 {
		p.add(config)
		p.Run(50 * time.Millisecond)
	}
	return p
}

func (p *party) add(config Config) *SimulatedPeer { return p.addOn(len(p.peers), config) }

func (p *party) addOn(machine int, config Config) *SimulatedPeer {
	p.journals = append(p.journals, newJournal())
	p.peers = append(p.peers, p.Join(machine, config, p.journals[len(p.peers)], p.peers[0].Address()))
	return p.peers[len(p.peers)-1]
}

func (p *party) everywhere(path Path) { p.Route = func(int, int) Path { return path } }

// write has each of some peers send count entries, 20 ms apart as far as the
// link allows, and calls between before each turn.
func (p *party) write(writers []*SimulatedPeer, count int, size func(n int) int, between func(turn int)) {
	sent := make([]int, len(writers))
	for turn, done := 0, 0; done < len(writers)*count; turn++ {
		between(turn)
		for i, w := range writers {
			w.Do(func(s Status, out Outbox) {
				if sent[i] < count {
					if _, err := out.Command(s.Now, entry(sent[i]+1, size(sent[i]))); err == nil {
						sent[i]++
						done++
					}
				}
			})
		}
		p.Run(20 * time.Millisecond)
	}
}
