package pigeon

import (
	"encoding/binary"
	"errors"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/flood"
)

// The wire forms, in unsigned varints, with times in milliseconds:
//
//	plan = born (signed) tail
//	tail = age x y leg...
//	leg  = gap count directions
//
// A tail starts with a move that the receiver already has, age after the birth.
// A leg is count moves, gap apart, in two bits each from the low end of a byte.

// Limits on what is decoded. A plan that is spliced again and again stays within
// maxPlanMoves, since it keeps only horizon plus memory before the tail.
const (
	minGap       = 10 * time.Millisecond
	maxTailMoves = 256
	maxPlanMoves = 1024
	maxMillis    = 1 << 40 // 34 years, and far from overflow
)

var (
	errDamaged = errors.New("a pigeon's plan is cut short or out of range")
	errWall    = errors.New("a pigeon's plan leaves the floor")
	errApart   = errors.New("a pigeon's new tail does not join its plan")
)

// Pack returns the whole plan in its wire form.
func (p *Plan) Pack() []byte {
	return appendTail(binary.AppendVarint(make([]byte, 0, 32), p.born.Milliseconds()), p.born, p.moves)
}

// Unpack returns the plan that Pack wrote, if it is a possible flight over m.
func Unpack(m *maps.Map, data []byte) (Plan, error) {
	millis, n := binary.Varint(data)
	if n <= 0 || millis < -maxMillis || millis > maxMillis {
		return Plan{}, errDamaged
	}
	born := time.Duration(millis) * time.Millisecond
	moves, err := readTail(m, born, data[n:], maxPlanMoves)
	if err != nil {
		return Plan{}, err
	}
	return Plan{born, moves}, nil
}

// Splice applies a tail from Planner.Redraw. Tails must come in order, but the
// latest may be repeated. On an error the plan is unchanged.
func (p *Plan) Splice(m *maps.Map, tail []byte) error {
	moves, err := readTail(m, p.born, tail, maxTailMoves)
	if err != nil {
		return err
	}
	i := p.index(moves[0].At)
	if len(p.moves) == 0 || p.moves[i] != moves[0] {
		return errApart
	}
	p.replace(i, moves)
	return nil
}

func appendTail(b []byte, born time.Duration, moves []Move) []byte {
	if len(moves) == 0 {
		return b
	}
	b = packed.AppendUints(b, uint64((moves[0].At - born).Milliseconds()), uint64(moves[0].Cell.X), uint64(moves[0].Cell.Y))
	for len(moves) > 1 {
		gap, count := moves[1].At-moves[0].At, 1
		for count+1 < len(moves) && moves[count+1].At-moves[count].At == gap {
			count++
		}
		b = packed.AppendUints(b, uint64(gap.Milliseconds()), uint64(count))
		for i := range count {
			if i%4 == 0 {
				b = append(b, 0)
			}
			b[len(b)-1] |= byte(flood.Toward(moves[i].Cell, moves[i+1].Cell)-maps.Up) << (i % 4 * 2)
		}
		moves = moves[count:]
	}
	return b
}

// readTail returns from one to limit moves.
func readTail(m *maps.Map, born time.Duration, b []byte, limit int) ([]Move, error) {
	r := packed.NewReader(b)
	last := Move{At: born + readMillis(&r), Cell: maps.Point{X: int(r.Uint(uint64(m.Width()))), Y: int(r.Uint(uint64(m.Height())))}}
	moves := append(make([]Move, 0, min(limit, 4*len(b))), last)
	for r.More() {
		gap, count := readMillis(&r), int(r.Uint(uint64(limit-len(moves))))
		directions := r.Take((count + 3) / 4)
		if r.Err() != nil || gap < minGap || count == 0 {
			return nil, errDamaged
		}
		for i := range count {
			d := maps.Up + maps.Direction(directions[i/4]>>(i%4*2)&3)
			last = Move{last.At + gap, last.Cell.Next(d)}
			if last.At-born > maxMillis*time.Millisecond {
				return nil, errDamaged
			}
			moves = append(moves, last)
		}
	}
	if r.Err() != nil {
		return nil, errDamaged
	}
	for _, move := range moves {
		if !m.Open(move.Cell) {
			return nil, errWall
		}
	}
	return moves, nil
}

func readMillis(r *packed.Reader) time.Duration {
	return time.Duration(r.Uint(maxMillis)) * time.Millisecond
}
