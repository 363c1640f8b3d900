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
// needs: two bytes each on the default map for 250 players.
func PackState(stage uint16, m *maps.Map, runners []state.Runner) []byte {
	for len(runners) > 0 && !runners[len(runners)-1].Placed {
		runners = runners[:len(runners)-1]
	}
	width := runnerBits(m)
	size := (len(runners)*width + 7) / 8
	b := packed.AppendUints(make([]byte, 0, size+8), uint64(stage), uint64(len(runners)), uint64(size))
	var spare uint64
	filled := 0
	for _, r := range runners {
		if r.Placed {
			spare |= uint64(1+cellNumber(m, r.At)*headings+int(r.Heading)) << filled
		}
		for filled += width; filled >= 8; filled -= 8 {
			b, spare = append(b, byte(spare)), spare>>8
		}
	}
	if filled > 0 {
		b = append(b, byte(spare))
	}
	return b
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
	var spare uint64
	filled := 0
	for range count {
		for ; filled < width; filled += 8 {
			spare, b = spare|uint64(b[0])<<filled, b[1:]
		}
		var runner state.Runner
		if code := int(spare&(1<<width-1)) - 1; code >= 0 {
			if runner.At, runner.Placed = cellAt(m, code/headings); !runner.Placed {
				return into, false
			}
			runner.Heading = maps.Direction(code % headings)
		}
		into, spare, filled = append(into, runner), spare>>width, filled-width
	}
	return into, true
}
