package script

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"

	"maze/maps"
	"maze/session/feed"
	"maze/session/view"
)

var ways = [...]string{maps.Up: "up", maps.Right: "right", maps.Down: "down", maps.Left: "left"}

// An Encoder makes the lines of one game in lockstep. Each is a line of the feed, with
// "step" and "left_ms" added, and on the first, "seed".
type Encoder struct {
	Seed  uint32
	Level string // is added as "level", if it is set
	// Hidden leaves the map out, and adds "open": the ways that the runner can go.
	Hidden bool

	buffer bytes.Buffer
	feed   *feed.Encoder
	step   int64
}

// SeedFor returns the seed for the program at some place in a match's list of players.
func SeedFor(match uint64, place int) uint32 {
	return rand.New(rand.NewPCG(match, uint64(place))).Uint32()
}

// Line returns the next line, which is good until the one after.
func (e *Encoder) Line(v view.View) []byte {
	if e.step++; e.feed == nil {
		e.feed = feed.NewEncoder(&e.buffer)
	}
	maze := v.Map
	if e.Hidden {
		v.Map = nil
	}
	e.buffer.Reset()
	_ = e.feed.Encode(v) // a buffer takes everything
	e.buffer.Grow(128)   // for what follows
	line := withNumber(WithTimeLeft(e.buffer.Bytes(), v), "step", e.step)
	if e.step == 1 {
		line = withNumber(line, "seed", int64(e.Seed))
	}
	if e.Level != "" {
		line = append(strconv.AppendQuote(reopen(line, "level"), e.Level), lineEnd...)
	}
	if self := slices.IndexFunc(v.Players, func(p view.Player) bool { return p.Seat == v.Self }); e.Hidden && self >= 0 {
		line = append(reopen(line, "open"), '[')
		for _, way := range maps.Directions() {
			if maze.Open(v.Players[self].At.Next(way)) {
				line = append(strconv.AppendQuote(line, ways[way]), ',')
			}
		}
		line = append(bytes.TrimSuffix(line, []byte(",")), "]"+lineEnd...)
	}
	return line
}

// WithTimeLeft adds "left_ms" to a line of the feed, in place, during a round that has an end.
func WithTimeLeft(line []byte, v view.View) []byte {
	if v.Endless || v.Phase != view.Play {
		return line
	}
	return withNumber(line, "left_ms", v.Clock.Milliseconds())
}

const lineEnd = "}\n"

func withNumber(line []byte, name string, n int64) []byte {
	return append(strconv.AppendInt(reopen(line, name), n, 10), lineEnd...)
}

// reopen begins one more field at the end of a line.
func reopen(line []byte, name string) []byte {
	return append(append(append(line[:len(line)-len(lineEnd)], `,"`...), name...), `":`...)
}
