package program

import (
	"bytes"
	"os"
	"strings"

	"maze/internal/text"
	"maze/session/match"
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

	answer        match.Answer
	notes, errors []byte // of this step, from stdout and stderr
	tail          []byte
	stray         string // the first line of stdout that meant nothing
}

func (o *output) add(from stream, data []byte) {
	if o.size += len(data); from == stdout {
		o.pending = append(o.pending, data...)
		return
	}
	o.errors = appendPrinted(o.errors, data)
	if o.tail = append(o.tail, data...); len(o.tail) > maxTail {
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
		o.pending, line = rest, trim(line)
		switch key, kind := parse(line); kind {
		case keyLine:
			const heldTurns = 2 // as a runner holds
			o.answer.Keys = append(o.answer.Keys[max(len(o.answer.Keys)-heldTurns+1, 0):], key)
			o.answer.Word = strings.ToLower(string(line))
			return true
		case passLine:
			if o.answer.Word == "" {
				o.answer.Word = "pass"
			}
			return true
		case markLine:
			o.answer.Marks = appendMarks(o.answer.Marks, line, MaxMarks)
		case textLine:
			o.notes = appendPrinted(appendPrinted(o.notes, line), []byte("\n"))
			if o.stray == "" {
				o.stray = text.Clean(string(line), maxLine)
			}
		}
	}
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

// endStep returns the step's answer, and begins the next.
func (o *output) endStep() match.Answer {
	answer := o.answer
	answer.Printed = strings.Join(cleanLines(appendPrinted(o.notes, o.errors)), "\n")
	o.answer, o.notes, o.errors, o.size = match.Answer{}, o.notes[:0], o.errors[:0], 0
	return answer
}

// LastLines returns the end of a program's complaints, as lines that are safe to show.
func LastLines(data []byte) []string {
	lines := cleanLines(data)
	return lines[max(len(lines)-lastLines, 0):]
}

func cleanLines(data []byte) (lines []string) {
	for line := range bytes.Lines(data) {
		if clean := text.Clean(string(bytes.TrimSpace(line)), maxPrintedLine); clean != "" {
			lines = append(lines, clean)
		}
	}
	return lines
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
