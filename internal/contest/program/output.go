package program

import (
	"bytes"
	"cmp"
	"os"
	"strings"

	"maze/internal/contest/script"
	"maze/internal/text"
	"maze/maps"
)

// Limits on what a program prints in a match, in bytes but for MaxMarks and lastLines.
const (
	// MaxOutput is the most in one step. A program that prints more is ended.
	MaxOutput = 1 << 20
	// MaxMarks is how many of a step's marked cells are kept.
	MaxMarks = 4096

	maxPrinted, maxPrintedLine = 2 << 10, 200 // kept of each step's notes
	maxTail, lastLines         = 4 << 10, 10  // kept of standard error, for the report
)

// A stream is a program's descriptor for one of its outputs.
type stream int

const stdout, stderr stream = 1, 2

// An output sorts what a program prints into one answer for each step.
type output struct {
	pending []byte // of stdout, not yet taken
	ended   [3]bool
	size    int // in this step

	folder        string // the program's copy, whose chance name is kept out of its errors
	function      bool   // its answers are a runtime's replies
	reply         script.Reply
	keys          []maps.Direction // of this step, from a program that may answer more than once
	notes, errors []byte           // of this step, from stdout and stderr
	tail          []byte
	last          string // what lastWords made of tail
	stray         string // the first line of stdout that meant nothing
}

func (o *output) add(from stream, data []byte) {
	if o.size += len(data); from == stdout {
		o.pending = append(o.pending, data...)
		return
	}
	if o.folder != "" {
		data = bytes.ReplaceAll(data, []byte(o.folder+string(os.PathSeparator)), nil)
	}
	o.errors = appendPrinted(o.errors, data)
	o.keep(string(data))
}

// keep adds to what the program would be remembered by, were it to go now.
func (o *output) keep(complaint string) {
	o.tail = append(o.tail, complaint...)
	if len(o.tail) > maxTail {
		o.tail = append(o.tail[:0], o.tail[len(o.tail)-maxTail:]...)
	}
}

func (o *output) end(from stream) { o.ended[from] = true }

func (o *output) flooded() bool { return o.size > MaxOutput || len(o.pending) > MaxOutput }

// takeAnswer reads up to the next answer, if that has come. What follows it is
// left for the next step, to which it would belong had it come a moment later.
func (o *output) takeAnswer() bool {
	for {
		line, rest, whole := bytes.Cut(o.pending, []byte("\n"))
		if !whole {
			return false
		}
		o.pending = rest
		if o.take(line) {
			return true
		}
	}
}

// take reads one line, and reports whether it was an answer.
func (o *output) take(line []byte) bool {
	if o.function {
		reply, err := script.ParseReply(line)
		if err == nil {
			o.reply, o.keys = reply, reply.Answer().Keys
			return true
		}
	}
	word := trim(line)
	key, kind := parse(word)
	switch kind {
	case keyLine:
		const heldTurns = 2 // as a runner holds
		o.keys = append(o.keys[max(len(o.keys)-heldTurns+1, 0):], key)
		o.reply.Move = strings.ToLower(string(word))
	case passLine:
		o.reply.Move = cmp.Or(o.reply.Move, "pass")
	case markLine:
		o.reply.Marks = appendMarks(o.reply.Marks, word, MaxMarks)
	case textLine:
		o.notes = appendPrinted(appendPrinted(o.notes, line), []byte("\n"))
		o.stray = cmp.Or(o.stray, text.Clean(string(word), maxLine))
	}
	return kind.answers()
}

// holdsAnswer reports that takeAnswer would find one.
func (o *output) holdsAnswer() bool {
	for line := range bytes.Lines(o.pending) {
		if _, kind := parse(trim(line)); kind.answers() && line[len(line)-1] == '\n' {
			return true
		}
	}
	return false
}

// endStep returns the step's reply, and begins the next.
func (o *output) endStep() script.Reply {
	reply := o.reply
	if printed := appendPrinted(o.notes, o.errors); len(printed) > 0 {
		reply.Printed = strings.TrimLeft(reply.Printed+"\n"+script.AsPrinted(string(printed)), "\n")
	}
	o.reply, o.notes, o.errors, o.size = script.Reply{}, o.notes[:0], o.errors[:0], 0
	return reply
}

// lastWords returns what stays on show for a program that has gone.
func (o *output) lastWords() script.Reply {
	if o.last == "" {
		o.last = strings.Join(LastLines(o.tail), "\n")
	}
	return script.Reply{Printed: o.last}
}

// LastLines returns the end of a program's complaints, as lines that are safe to show.
func LastLines(data []byte) (lines []string) {
	for line := range bytes.Lines(data) {
		if shown := script.AsPrinted(string(line[:min(len(line), maxPrintedLine)])); shown != "" {
			lines = append(lines, shown)
		}
	}
	return lines[max(len(lines)-lastLines, 0):]
}

// appendPrinted appends as much as keeps to within maxPrinted.
func appendPrinted(to, data []byte) []byte {
	return append(to, data[:min(len(data), maxPrinted-len(to))]...)
}

// closeFiles closes pipes, which hold nothing that could be lost.
func closeFiles(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // it may be nil, or closed
	}
}
