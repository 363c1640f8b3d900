package replay

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"io/fs"
	"math"

	"github.com/fxamacker/cbor/v2"

	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

const (
	// keyGap is the time from one key frame to the next, and so the most that a crash loses.
	keyGap millis = 5000
	// longestWait is the most that a gap in the game, as when a laptop sleeps, lasts in a recording.
	longestWait millis = 2000
	// A block of frames ends early once it is past fullBlock bytes before deflating.
	// With one more frame it may reach maxBlock.
	fullBlock = 1 << 20
	maxBlock  = 8 << 20
)

// A Writer makes a recording. The same views and answers give the same bytes.
type Writer struct {
	out      io.Writer
	size     int
	err      error // once set, nothing more is written
	deflater *flate.Writer

	maze   *maps.Map
	last   snapshot
	header blockHeader  // of the block of frames under way
	deltas bytes.Buffer // its body, yet to be deflated
}

// NewWriter returns a writer that gives out a block, in one Write, for each 5 s of the game.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Add records a view, and the programs' answers to it if there are any. It passes over
// a view with no map yet. After an ErrBadView the recording can go on. After any other
// error, such as ErrTooLarge, it has ended, and what has been written still plays.
func (w *Writer) Add(v view.View, answers []match.Answer) error {
	if w.err != nil || v.Map == nil {
		return w.err
	}
	elapsed := w.last.elapsed
	if w.maze != nil {
		elapsed += min(max(millisOf(v.Time)-w.last.scene.Origin-elapsed, 0), longestWait)
	}
	next := snapshotOf(v, answers, elapsed)
	if err := next.check(v.Map); err != nil {
		return err
	}
	if v.Map != w.maze || elapsed-millis(w.header.Start) >= keyGap || w.header.Frames == math.MaxUint8 || w.deltas.Len() > fullBlock {
		w.flush()
	}
	if v.Map != w.maze {
		w.maze = v.Map
		body, _ := v.Map.MarshalBinary() // it writes only to memory
		w.write(blockHeader{Kind: mapBlock}, body)
	}
	before := &w.last
	if w.header.Frames == 0 {
		before, w.header = &snapshot{elapsed: elapsed}, blockHeader{Kind: framesBlock, Start: uint32(elapsed)}
	}
	encoded, _ := cbor.Marshal(before.deltaTo(&next)) // CBOR can hold every type in it
	if w.deltas.Len()+len(encoded) > maxBlock {
		return fmt.Errorf("%w: it takes %d bytes", ErrBadView, len(encoded))
	}
	if elapsed > math.MaxUint32 {
		w.flush()
		w.err = ErrTooLarge
	}
	w.deltas.Write(encoded)
	w.header.Frames++
	w.last = next
	return w.err
}

// Close writes what is left, and marks the recording as complete. It does not close
// the writer that NewWriter was given.
func (w *Writer) Close() error {
	w.flush()
	w.write(blockHeader{Kind: endBlock}, nil)
	if w.err != nil {
		return w.err
	}
	w.err = fs.ErrClosed
	return nil
}

func (w *Writer) flush() {
	if w.header.Frames == 0 {
		return
	}
	var body bytes.Buffer
	if w.deflater == nil {
		w.deflater, _ = flate.NewWriter(&body, flate.DefaultCompression) // the level is valid
	} else {
		w.deflater.Reset(&body)
	}
	_, _ = w.deltas.WriteTo(w.deflater) // and a buffer cannot fail
	_ = w.deflater.Close()
	w.write(w.header, body.Bytes())
	w.header = blockHeader{}
}

func (w *Writer) write(h blockHeader, body []byte) {
	if w.err != nil {
		return
	}
	var data []byte
	if w.size == 0 {
		data = append([]byte(signature), version)
	}
	data = appendBlock(data, h, body)
	if w.size += len(data); w.size > MaxSize {
		w.err = ErrTooLarge
		return
	}
	_, w.err = w.out.Write(data)
}
