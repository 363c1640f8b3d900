package replay

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"math"
	"os"
	"sort"
	"strings"
	"time"

	"maze/maps"
)

// A Recording is an opened recording, with at least one frame. It remembers where it
// was last read, which makes the next frame cheap, so it is for one goroutine at a time.
type Recording struct {
	segments []segment
	frames   int
	length   time.Duration
	complete bool

	cursor   cursor
	maze     *maps.Map // the one last decoded
	mazeFrom *placed
}

// A placed block knows its offset in the file, for errors.
type placed struct {
	block
	offset int
}

// A segment is a block of frames, which can be played with no other but its map's.
type segment struct {
	placed
	first int // the number of its key frame
	maze  *placed
}

var (
	errDisorder = errors.New("the blocks are out of order")
	errAfterEnd = errors.New("more follows its end")
)

// Open reads the recording in a file.
func Open(path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	in := bufio.NewReader(file)
	if start, err := in.Peek(len(signature)); err == nil && string(start) != signature {
		return nil, ErrNotRecording
	}
	if info, err := file.Stat(); err == nil && info.Size() > MaxSize {
		return nil, ErrTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Decode opens the recording in data, which it keeps and need not trust. It checks every
// checksum, and so finds damage at once, but inflates only what is asked for later.
func Decode(data []byte) (*Recording, error) {
	const start = len(signature) + 1
	switch {
	case len(data) < start && strings.HasPrefix(signature, string(data)):
		return nil, ErrEmpty
	case !bytes.HasPrefix(data, []byte(signature)):
		return nil, ErrNotRecording
	case len(data) > MaxSize:
		return nil, ErrTooLarge
	case data[start-1] > version:
		return nil, &VersionError{int(data[start-1])}
	case data[start-1] == 0:
		return nil, ErrNotRecording
	}
	r := &Recording{}
	if err := r.index(data, start); err != nil {
		return nil, err
	}
	if r.frames == 0 {
		return nil, ErrEmpty
	}
	last, err := r.Frame(r.frames - 1)
	if err != nil {
		return nil, err
	}
	r.length = last.Elapsed
	return r, nil
}

func (r *Recording) index(data []byte, offset int) error {
	var maze *placed
	for offset < len(data) {
		b, err := readBlock(data[offset:])
		switch n := len(r.segments); {
		case r.complete:
			return &DamageError{offset, errAfterEnd}
		case errors.Is(err, errNoBlock):
			return nil
		case err != nil:
			return &DamageError{offset, err}
		case b.Kind == framesBlock && (maze == nil || b.Frames == 0 || n > 0 && b.Start < r.segments[n-1].Start):
			return &DamageError{offset, errDisorder}
		case b.Kind == framesBlock:
			r.add(segment{placed{b, offset}, r.frames, maze})
		case b.Kind == mapBlock:
			maze = &placed{b, offset}
		case b.Kind == endBlock:
			r.complete = true
		}
		if !b.whole() {
			break
		}
		offset += headerSize + len(b.body)
	}
	return nil
}

// add adds a segment. Of one that is cut short, it adds the frames that can be read.
func (r *Recording) add(s segment) {
	if !s.whole() {
		c, err := r.start(&s)
		var readable uint8
		for ; err == nil && readable < s.Frames; readable++ {
			c, err = c.next()
		}
		s.Frames = readable
	}
	if s.Frames > 0 {
		r.segments, r.frames = append(r.segments, s), r.frames+int(s.Frames)
	}
}

// Len returns the number of frames.
func (r *Recording) Len() int { return r.frames }

// Duration returns the last frame's Elapsed.
func (r *Recording) Duration() time.Duration { return r.length }

// Complete reports whether the recording was closed, and so is not cut short.
func (r *Recording) Complete() bool { return r.complete }

// Frame returns the frame of some number, or the nearest that there is. Its error is a
// *DamageError, for nonsense that was stored under a correct checksum.
func (r *Recording) Frame(number int) (Frame, error) {
	later := sort.Search(len(r.segments), func(i int) bool { return r.segments[i].first > number })
	return r.seek(max(later-1, 0), number, math.MaxInt64)
}

// At returns the frame that is on show once some time has elapsed. Its error is as Frame's.
func (r *Recording) At(elapsed time.Duration) (Frame, error) {
	wanted := millisOf(elapsed)
	later := sort.Search(len(r.segments), func(i int) bool { return millis(r.segments[i].Start) > wanted })
	return r.seek(max(later-1, 0), r.frames, wanted)
}

// All yields each frame in turn, and stops after an error.
func (r *Recording) All() iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		for number := range r.frames {
			if frame, err := r.Frame(number); !yield(frame, err) || err != nil {
				return
			}
		}
	}
}

// seek returns the last frame of a segment that is past neither a number nor a time,
// or else its first.
func (r *Recording) seek(index, number int, elapsed millis) (Frame, error) {
	s, c := &r.segments[index], r.cursor
	var err error
	if c.segment != s || c.number > number || c.elapsed > elapsed {
		c, err = r.start(s)
	}
	for err == nil && c.number < min(number, s.first+int(s.Frames)-1) {
		var next cursor
		if next, err = c.next(); err == nil && next.elapsed > elapsed {
			break
		}
		c = next
	}
	if err != nil {
		return Frame{}, err
	}
	r.cursor = c
	return c.frame(c.number, c.maze), nil
}

// start returns a cursor at a segment's key frame.
func (r *Recording) start(s *segment) (cursor, error) {
	if r.mazeFrom != s.maze {
		m, err := maps.Decode(s.maze.body)
		if err != nil {
			return cursor{}, &DamageError{s.maze.offset, err}
		}
		r.maze, r.mazeFrom = m, s.maze
	}
	return newCursor(s, r.maze)
}
