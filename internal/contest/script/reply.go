package script

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"maze/internal/text"
	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
)

const (
	// maxPrinted is the most that is kept of a step's text, and maxText of a name or a sentence, in bytes.
	maxPrinted, maxText = 8 << 10, 200
	tabStop             = 8
)

// Keys are the words with which a program presses a key.
var Keys = map[string]maps.Direction{"up": maps.Up, "down": maps.Down, "left": maps.Left, "right": maps.Right, "stop": maps.None}

// A Player is a program, wherever it runs.
type Player interface {
	// Begin says that the next line is the first of a game.
	Begin()
	// Answer gives the program a line, and waits for its reply. An error is a program
	// that has gone, or has taken too long. The line is good until Answer returns.
	Answer(ctx context.Context, line []byte) (Reply, error)
}

// A Reply is what a program did with one line.
type Reply struct {
	Move    string `json:"move"`              // one of Keys, or "pass"
	Marks   []Mark `json:"marks,omitempty"`   // in the order in which they were made
	Printed string `json:"printed,omitempty"` // lines that are safe to show
	// Looked is how many floor cells it has asked about in this level, by its runtime's
	// count. It is nil for a program that reads lines, which has seen them all.
	Looked *int   `json:"looked,omitempty"`
	Error  *Error `json:"error,omitempty"` // which ends its game
}

// A Mark is a cell that a program wants shown.
type Mark struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Colour string `json:"colour"` // one of match.ColourNames
}

// An Error is an exception in a program.
type Error struct {
	// Kind is the language's name for it, or NoMove, BadAnswer or HiddenMaze.
	Kind  string `json:"kind"`
	Text  string `json:"text"`
	File  string `json:"file"`
	Line  int    `json:"line"`  // from 1, or 0 if it is not known
	Trace string `json:"trace"` // as the language prints it
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s: %s", e.File, e.Kind, e.Text)
	}
	return fmt.Sprintf("%s:%d: %s: %s", e.File, e.Line, e.Kind, e.Text)
}

var errMove = errors.New("a reply has no move")

// ParseReply reads a runtime's JSON, which need not be trusted.
func ParseReply(data []byte) (r Reply, err error) {
	if err := json.Unmarshal(data, &r); err != nil {
		return Reply{}, err
	}
	if _, known := Keys[r.Move]; !known && r.Move != "pass" {
		return Reply{}, errMove
	}
	r.Printed, r.Marks = AsPrinted(r.Printed), r.Marks[:min(len(r.Marks), replay.MaxMarks)]
	for i, m := range r.Marks {
		if !slices.Contains(match.ColourNames, m.Colour) {
			r.Marks[i].Colour = match.ColourNames[0]
		}
	}
	if e := r.Error; e != nil {
		*e = Error{text.Clean(e.Kind, maxText), text.Clean(e.Text, maxText), text.Clean(e.File, maxText), max(e.Line, 0), AsPrinted(e.Trace)}
	}
	return r, nil
}

// Answer returns the reply as a match takes it.
func (r Reply) Answer() match.Answer {
	answer := match.Answer{Word: r.Move, Printed: r.Printed}
	if key, pressed := Keys[r.Move]; pressed {
		answer.Keys = []maps.Direction{key}
	}
	for i, m := range r.Marks {
		answer.Marks = append(answer.Marks, maps.Point{X: m.X, Y: m.Y})
		if colour := slices.Index(match.ColourNames, m.Colour); colour > 0 {
			if answer.Colours == nil {
				answer.Colours = make([]match.Colour, len(r.Marks))
			}
			answer.Colours[i] = match.Colour(colour)
		}
	}
	return answer
}

// AsPrinted returns a program's output as lines that are safe to show, with
// everything still in its column.
func AsPrinted(output string) string {
	var all strings.Builder
	for line := range strings.Lines(output[:min(len(output), maxPrinted)]) {
		var shown []rune
		for i, field := range strings.Split(line, "\t") {
			if i > 0 {
				shown = append(shown, []rune(strings.Repeat(" ", tabStop-len(shown)%tabStop))...)
			}
			words := strings.Split(field, " ")
			for j, word := range words {
				words[j] = text.Clean(word, len(word))
			}
			shown = append(shown, []rune(strings.Join(words, " "))...)
		}
		all.WriteString(strings.TrimRight(string(shown), " ") + "\n")
	}
	return strings.TrimRight(all.String(), "\n")
}
