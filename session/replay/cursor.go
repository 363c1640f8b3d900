package replay

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"

	"github.com/fxamacker/cbor/v2"

	"maze/maps"
)

// decoding bounds every list before it is built, since one byte can stand for a whole struct.
var decoding, _ = cbor.DecOptions{ // the options are valid
	MaxArrayElements: 2 * MaxMarks, MaxMapPairs: 64, MaxNestedLevels: 12, UTF8: cbor.UTF8DecodeInvalid,
}.DecMode()

var errLongBlock = errors.New("a block inflates past the limit")

// A cursor is at one frame of a segment.
type cursor struct {
	snapshot
	number  int
	segment *segment
	maze    *maps.Map
	rest    []byte // the deltas after it
}

func newCursor(s *segment, maze *maps.Map) (cursor, error) {
	deltas, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(s.body)), maxBlock+1))
	switch {
	case len(deltas) > maxBlock:
		return cursor{}, &DamageError{s.offset, errLongBlock}
	case err != nil && s.whole():
		return cursor{}, &DamageError{s.offset, err}
	}
	return cursor{snapshot{elapsed: millis(s.Start)}, s.first - 1, s, maze, deltas}.next()
}

func (c cursor) next() (cursor, error) {
	var d delta
	var err error
	if c.rest, err = decoding.UnmarshalFirst(c.rest, &d); err == nil {
		c.snapshot, err = c.after(&d)
	}
	if err == nil {
		err = c.check(c.maze)
	}
	if err != nil {
		return cursor{}, &DamageError{c.segment.offset, err}
	}
	c.number++
	return c, nil
}
