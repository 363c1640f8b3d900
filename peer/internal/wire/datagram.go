package wire

import (
	"math"
	"time"

	"maze/internal/packed"
	"maze/peer/internal/link"
)

// A Command is one input, stamped with game time.
type Command struct {
	At   time.Duration
	Data []byte
}

// Input is a client's datagram: its heartbeat, and its unacknowledged commands.
type Input struct {
	Sent     time.Duration // on the client's own clock
	Seen     time.Duration // the Now of the newest State that it has
	First    uint32        // the number of Commands[0]
	Commands []Command
	Feedback *Feedback
}

// Encode returns the datagram's bytes.
func (in Input) Encode() []byte {
	b := packed.AppendUints(make([]byte, 0, 64), micros(in.Sent), micros(in.Seen), uint64(in.First), uint64(len(in.Commands)))
	for _, c := range in.Commands {
		b = packed.AppendBytes(packed.AppendUints(b, micros(c.At)), c.Data)
	}
	if f := in.Feedback; f != nil {
		b = appendBrief(packed.AppendUints(f.append(b), flag(f.Lossy)), f.Timeout)
	}
	return b
}

// DecodeInput parses a client's datagram.
func DecodeInput(data []byte) (Input, error) {
	r := packed.NewReader(data)
	in := Input{Sent: readTime(&r), Seen: readTime(&r), First: uint32(r.Uint(math.MaxUint32))}
	in.Commands = make([]Command, r.Count())
	for i := range in.Commands {
		in.Commands[i] = Command{At: readTime(&r), Data: r.Bytes()}
	}
	if r.More() {
		in.Feedback = &Feedback{Quality: readQuality(&r), Lossy: r.Uint(1) == 1, Timeout: readBrief(&r)}
	}
	return in, r.Err()
}

// A Header starts each of a host's datagrams. It differs from client to client.
type Header struct {
	Sequence uint32
	Now      time.Duration // game time
	Echo     time.Duration // the Sent of the client's newest Input
	Held     time.Duration // how long ago that arrived
	Acked    uint32
	Link     uint8 // how the host's own link stands
	// Timeout is the silence after which the host is to be given up.
	Timeout   time.Duration
	Unsettled bool // see Report
}

// State is what a host's datagram says to every client alike.
type State struct {
	// Applied holds, by slot, the low byte of each seat's count of commands that
	// Game reflects. A successor thus knows which it must not apply again.
	Applied []byte
	Game    []byte
}

const (
	partSize = link.MaxDatagram - 56 // leaves room for the largest header
	maxParts = 9
)

// Encode returns the state's bytes, for Header.Datagrams.
func (s State) Encode() []byte {
	return packed.AppendBytes(packed.AppendBytes(make([]byte, 0, len(s.Applied)+len(s.Game)+4), s.Applied), s.Game)
}

// Datagrams cuts an encoded state into datagrams. Nearly always there is one.
func (h Header) Datagrams(state []byte) [][]byte {
	datagrams := make([][]byte, (len(state)+partSize-1)/partSize)
	for i := range datagrams {
		part := state[i*partSize : min((i+1)*partSize, len(state))]
		b := packed.AppendUints(make([]byte, 0, 36+len(part)),
			uint64(h.Sequence), micros(h.Now), micros(h.Echo), micros(h.Held), uint64(h.Acked), uint64(h.Link), flag(h.Unsettled),
			uint64(i), uint64(len(datagrams)-1))
		datagrams[i] = appendBrief(packed.AppendBytes(b, part), h.Timeout)
	}
	return datagrams
}

// An Assembler puts the newest state together from a host's datagrams.
type Assembler struct {
	sequence uint32
	parts    [maxParts][]byte
}

// Add takes one datagram, and returns a state once all its parts have come. It
// drops the malformed, and those older than the newest that it has seen.
func (a *Assembler) Add(datagram []byte) (Header, State, bool) {
	r := packed.NewReader(datagram)
	h := Header{
		Sequence: uint32(r.Uint(math.MaxUint32)), Now: readTime(&r), Echo: readTime(&r), Held: readTime(&r),
		Acked: uint32(r.Uint(math.MaxUint32)), Link: uint8(r.Uint(math.MaxUint8)), Unsettled: r.Uint(1) == 1,
	}
	index, last, part := r.Uint(maxParts-1), r.Uint(maxParts-1), r.Bytes()
	h.Timeout = readBrief(&r)
	if r.Err() != nil || h.Sequence < a.sequence {
		return h, State{}, false
	}
	if h.Sequence > a.sequence {
		*a = Assembler{sequence: h.Sequence}
	}
	a.parts[index] = part
	var whole []byte
	for _, part := range a.parts[:last+1] {
		if part == nil {
			return h, State{}, false
		}
		whole = append(whole, part...)
	}
	*a = Assembler{sequence: h.Sequence + 1}
	r = packed.NewReader(whole)
	s := State{Applied: r.Bytes(), Game: r.Bytes()}
	return h, s, r.Err() == nil
}

func micros(t time.Duration) uint64 { return uint64(max(t, 0) / time.Microsecond) }

func readTime(r *packed.Reader) time.Duration {
	return time.Duration(r.Uint(micros(MaxTime))) * time.Microsecond
}
