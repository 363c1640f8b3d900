// Package pagewire defines the messages between the browser page and the peer
// that serves it, its gateway. Each is a JSON object in a WebSocket text message.
// docs/gateway.md tells how they are used.
package pagewire

//go:generate go run ./jsdoc ../page/js/net/wire.js

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// Version changes only when a page can no longer talk to the other's gateway.
const Version = 2

// Millis is a time or a length of time, in milliseconds.
type Millis float64

// MillisOf rounds a duration to whole milliseconds.
func MillisOf(d time.Duration) Millis { return Millis(d.Round(time.Millisecond).Milliseconds()) }

// Duration converts a time. One that is absurdly far from zero is brought nearer,
// so that sums with it cannot overflow.
func (m Millis) Duration() time.Duration {
	const limit = math.MaxInt64 / 8 / Millis(time.Millisecond)
	return time.Duration(min(max(m, -limit), limit) * Millis(time.Millisecond))
}

// A Seat is written as 16 hexadecimal digits, since it does not fit a JavaScript number.
type Seat uint64

// MarshalText implements encoding.TextMarshaler.
func (s Seat) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(s)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Seat) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*s = Seat(n)
	return err
}
