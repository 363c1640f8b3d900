package program

import (
	"bytes"
	"regexp"
	"strconv"

	"maze/internal/contest/script"
	"maze/maps"
)

// A lineKind is what a line of a program's output means.
type lineKind uint8

const (
	textLine lineKind = iota // nothing to maze
	keyLine
	passLine // no key
	markLine // cells to show in a replay
)

func (k lineKind) answers() bool { return k == keyLine || k == passLine }

var (
	// Cells may be written as any language prints pairs: 3 4, (3, 4) or [[3,4]].
	markPattern = regexp.MustCompile(`^(?i:mark)(?:[ \t(\[{][-\d\s,()\[\]{}]*)?$`)
	number      = regexp.MustCompile(`-?\d+`)
)

func trim(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))) }

// parse reads a trimmed line.
func parse(line []byte) (key maps.Direction, kind lineKind) {
	if len(line) <= len("right") {
		word := string(bytes.ToLower(line))
		if key, ok := script.Keys[word]; ok {
			return key, keyLine
		} else if word == "" || word == "pass" {
			return maps.None, passLine
		}
	}
	if markPattern.Match(line) {
		return maps.None, markLine
	}
	return maps.None, textLine
}

// appendMarks adds the cells of a markLine, until there are limit.
func appendMarks(cells []script.Mark, line []byte, limit int) []script.Mark {
	for numbers := number.FindAll(line, 2*(limit-len(cells))); len(numbers) >= 2; numbers = numbers[2:] {
		x, _ := strconv.Atoi(string(numbers[0])) // one that is too large stays off the map
		y, _ := strconv.Atoi(string(numbers[1]))
		cells = append(cells, script.Mark{X: x, Y: y, Colour: "blue"})
	}
	return cells
}
