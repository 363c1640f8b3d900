package pigeon

import (
	"encoding/binary"
	"errors"
	"time"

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
func Unpack(m *maps.Map, packed []byte) (Plan, error) {
	millis, n := binary.Varint(packed)
	if n <= 0 || millis < -maxMillis || millis > maxMillis {
		return Plan{}, errDamaged
	}
	born := time.Duration(millis) * time.Millisecond
	moves, err := readTail(m, born, packed[n:], maxPlanMoves)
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
	b = binary.AppendUvarint(b, uint64((moves[0].At - born).Milliseconds()))
	b = binary.AppendUvarint(b, uint64(moves[0].Cell.X))
	b = binary.AppendUvarint(b, uint64(moves[0].Cell.Y))
	for len(moves) > 1 {
		gap, count := moves[1].At-moves[0].At, 1
		for count+1 < len(moves) && moves[count+1].At-moves[count].At == gap {
			count++
		}
		b = binary.AppendUvarint(b, uint64(gap.Milliseconds()))
		b = binary.AppendUvarint(b, uint64(count))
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
	r := reader{rest: b}
	last := Move{At: born + r.duration()}
	last.Cell.X = r.number(m.Width())
	last.Cell.Y = r.number(m.Height())
	moves := append(make([]Move, 0, min(limit, 4*len(b))), last)
	for len(r.rest) > 0 && !r.bad {
		gap, count := r.duration(), r.number(limit-len(moves))
		size := (count + 3) / 4
		if gap < minGap || count == 0 || size > len(r.rest) {
			return nil, errDamaged
		}
		for i := range count {
			d := maps.Up + maps.Direction(r.rest[i/4]>>(i%4*2)&3)
			last = Move{last.At + gap, last.Cell.Next(d)}
			if last.At-born > maxMillis*time.Millisecond {
				return nil, errDamaged
			}
			moves = append(moves, last)
		}
		r.rest = r.rest[size:]
	}
	if r.bad {
		return nil, errDamaged
	}
	for _, move := range moves {
		if !m.Open(move.Cell) {
			return nil, errWall
		}
	}
	return moves, nil
}

// A reader takes varints off rest. One that is missing or too large reads as
// zero, and sets bad.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) upTo(limit uint64) uint64 {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 || v > limit {
		r.bad = true
		return 0
	}
	r.rest = r.rest[n:]
	return v
}

func (r *reader) number(limit int) int { return int(r.upTo(uint64(limit))) }

func (r *reader) duration() time.Duration {
	return time.Duration(r.upTo(maxMillis)) * time.Millisecond
}
