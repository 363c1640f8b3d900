package protocol

import (
	"math"
	"math/bits"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/state"
)

const headings = 5

// cellNumber returns the one number that names a cell of m.
func cellNumber(m *maps.Map, p maps.Point) int { return p.Y*m.Width() + p.X }

// cellAt returns the cell that a number names, if that is floor.
func cellAt(m *maps.Map, number int) (maps.Point, bool) {
	p := maps.Point{X: number % m.Width(), Y: number / m.Width()}
	return p, m.Open(p)
}

func runnerBits(m *maps.Map) int { return bits.Len(uint(m.Width() * m.Height() * headings)) }

// PackState returns every runner's cell and heading, in as few bits as the map
// needs: two bytes each on the default map for 250 players. Their energy follows, if any has some.
func PackState(stage uint16, m *maps.Map, runners []state.Runner) []byte {
	for len(runners) > 0 && !runners[len(runners)-1].Placed {
		runners = runners[:len(runners)-1]
	}
	width := runnerBits(m)
	size := (len(runners)*width + 7) / 8
	b := packed.AppendUints(make([]byte, 0, size+8), uint64(stage), uint64(len(runners)), uint64(size))
	w := bitWriter{bytes: b}
	for _, r := range runners {
		code := 0
		if r.Placed {
			code = 1 + cellNumber(m, r.At)*headings + int(r.Heading)
		}
		w.write(code, width)
	}
	if energy := packEnergy(runners); energy != nil {
		return packed.AppendBytes(w.finish(), energy)
	}
	return w.finish()
}

// UnpackState appends a state's runners to into. It fails if the state is of
// another stage, or has a runner off the floor.
func UnpackState(into []state.Runner, stage uint16, m *maps.Map, data []byte) ([]state.Runner, bool) {
	r := packed.NewReader(data)
	theirs, count, b := r.Uint(math.MaxUint16), int(r.Uint(state.MaxPlaces)), r.Bytes()
	width := runnerBits(m)
	if r.Err() != nil || uint16(theirs) != stage || len(b)*8 < count*width {
		return into, false
	}
	cells, energy := bitReader{bytes: b}, bitReader{}
	if r.More() {
		energy.bytes = r.Bytes()
	}
	for range count {
		runner := state.Runner{Energy: energyOf(energy.read(energyBits))}
		if code := cells.read(width) - 1; code >= 0 {
			if runner.At, runner.Placed = cellAt(m, code/headings); !runner.Placed {
				return into, false
			}
			runner.Heading = maps.Direction(code % headings)
		}
		into = append(into, runner)
	}
	return into, true
}
