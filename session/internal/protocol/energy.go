package protocol

import (
	"slices"

	"maze/session/internal/state"
	"maze/session/view"
)

// Energy is sent with every state, so it has five bits. It is exact below exactEnergy, and
// above that rounded down to a multiple of energyGrain. A client therefore never believes
// that it has more than it does, and knows exactly by the time that it runs out.
const (
	energyBits  = 5
	exactEnergy = 12
	energyGrain = 6
)

// packEnergy returns nil while nobody has any, as in a game without questions.
func packEnergy(runners []state.Runner) []byte {
	if !slices.ContainsFunc(runners, func(r state.Runner) bool { return r.Energy > 0 }) {
		return nil
	}
	var w bitWriter
	for _, r := range runners {
		w.write(min(r.Energy, exactEnergy)+max(r.Energy-exactEnergy, 0)/energyGrain, energyBits)
	}
	return w.finish()
}

func energyOf(code int) int {
	return min(min(code, exactEnergy)+max(code-exactEnergy, 0)*energyGrain, view.MaxEnergy)
}

// A bitWriter appends numbers of any width, lowest bit first.
type bitWriter struct {
	bytes  []byte
	spare  uint64
	filled int
}

func (w *bitWriter) write(value, width int) {
	w.spare |= uint64(value) << w.filled
	for w.filled += width; w.filled >= 8; w.filled -= 8 {
		w.bytes, w.spare = append(w.bytes, byte(w.spare)), w.spare>>8
	}
}

func (w *bitWriter) finish() []byte {
	if w.filled > 0 {
		return append(w.bytes, byte(w.spare))
	}
	return w.bytes
}

// A bitReader reads what a bitWriter wrote, and zeros after that.
type bitReader bitWriter

func (r *bitReader) read(width int) int {
	for ; r.filled < width; r.filled += 8 {
		if len(r.bytes) > 0 {
			r.spare, r.bytes = r.spare|uint64(r.bytes[0])<<r.filled, r.bytes[1:]
		}
	}
	value := int(r.spare & (1<<width - 1))
	r.spare, r.filled = r.spare>>width, r.filled-width
	return value
}
