// Package commands numbers a peer's commands and keeps them until the host has
// acknowledged them. Every datagram repeats all that are kept, so one that
// arrives makes up for any that were lost.
package commands

import (
	"maze/peer/internal/link"
	"maze/peer/internal/wire"
)

const (
	// Window is how many commands may await acknowledgement. Beyond it Push refuses.
	Window = 128
	// budget is the room for commands in a datagram; each costs overhead more
	// than its length.
	budget   = link.MaxDatagram - 64
	overhead = 12
)

// A Queue holds the unacknowledged commands, which are numbered from Acked()+1.
type Queue struct {
	acked   uint32
	pending []wire.Command
}

// Push adds a command and returns its number, or false if the window is full.
func (q *Queue) Push(c wire.Command) (number uint32, ok bool) {
	if len(q.pending) == Window {
		return 0, false
	}
	q.pending = append(q.pending, c)
	return q.Newest(), true
}

// Ack drops the commands up to number. Old and impossible numbers do nothing.
func (q *Queue) Ack(number uint32) {
	if number > q.acked && number <= q.Newest() {
		q.pending = q.pending[number-q.acked:]
		q.acked = number
	}
}

// Acked returns the number of the last acknowledged command.
func (q *Queue) Acked() uint32 { return q.acked }

// Newest returns the number of the last command pushed.
func (q *Queue) Newest() uint32 { return q.acked + uint32(len(q.pending)) }

// Pending returns all unacknowledged commands.
func (q *Queue) Pending() []wire.Command { return q.pending }

// Batch returns as many of the oldest pending commands as fit a datagram. It is
// empty while the oldest is too large for one, and has to go by stream.
func (q *Queue) Batch() []wire.Command {
	room := budget
	for i, c := range q.pending {
		room -= len(c.Data) + overhead
		if room < 0 {
			return q.pending[:i]
		}
	}
	return q.pending
}

// Fresh returns those of a batch, numbered from first, that come next after
// applied: none if they are all repeats, or if one before them is missing.
func Fresh(applied, first uint32, batch []wire.Command) []wire.Command {
	if skip := int64(applied) + 1 - int64(first); skip >= 0 && skip < int64(len(batch)) {
		return batch[skip:]
	}
	return nil
}

// Advance returns the count that follows from known and the low byte of a later
// count. After a gap of 256 or more it errs low, so no command is ever skipped.
func Advance(known uint32, low byte) uint32 {
	if ahead := low - byte(known); ahead < Window {
		return known + uint32(ahead)
	}
	return known // a count from before known
}
