// Package history keeps a game's latest updates, so that a host can bring a peer
// up to date with those that it missed, in place of the whole game.
//
// An update is named by its number and the reign that made it. One host numbers
// each reign's, so two copies whose last updates have one name have had the same
// ones throughout. It is the log-matching rule of Raft.
package history

import "maze/peer/internal/wire"

// Beyond either bound the oldest update is forgotten. They cover several seconds
// of a busy game; much more would be no smaller than the game itself.
const (
	maxUpdates = 128
	maxBytes   = 64 << 10
)

// A History is the updates that lead to one copy of a game. The zero value
// matches no other.
type History struct {
	base    wire.Mark // the copy before the first of updates
	updates []update
	bytes   int
}

type update struct {
	reign uint64
	data  []byte
}

// From returns the history of a copy that is whole as of a mark.
func From(mark wire.Mark) History { return History{base: mark} }

// Last returns the mark of the copy as it is now.
func (h *History) Last() wire.Mark { return h.markAfter(len(h.updates)) }

func (h *History) markAfter(count int) wire.Mark {
	if count == 0 {
		return h.base
	}
	return wire.Mark{Reign: h.updates[count-1].reign, Number: h.base.Number + uint64(count)}
}

// Add records the next update.
func (h *History) Add(reign uint64, data []byte) {
	h.updates, h.bytes = append(h.updates, update{reign, data}), h.bytes+len(data)
	for len(h.updates) > maxUpdates || h.bytes > maxBytes {
		h.base, h.bytes = h.markAfter(1), h.bytes-len(h.updates[0].data)
		h.updates[0] = update{}
		h.updates = h.updates[1:]
	}
}

// Disown is for a copy that has changed by other means than its updates. It then
// matches no other, until its next update.
func (h *History) Disown() { *h = From(wire.Mark{Number: h.Last().Number}) }

// Since returns the updates that take a copy from a mark to Last. It fails if
// the mark is too old, or is of updates that this copy never had.
func (h *History) Since(mark wire.Mark) (missed [][]byte, ok bool) {
	had := mark.Number - h.base.Number
	if mark.Reign == 0 || had > uint64(len(h.updates)) || h.markAfter(int(had)) != mark {
		return nil, false
	}
	for _, u := range h.updates[had:] {
		missed = append(missed, u.data)
	}
	return missed, true
}
