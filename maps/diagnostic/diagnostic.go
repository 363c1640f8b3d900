// Package diagnostic holds what package maps has to say about a drawing, as
// values that a program can test for or put into its own words.
package diagnostic

import (
	"strings"

	"maze/internal/message"
)

// A Kind is one cause of an error or a warning. Later versions may add kinds.
type Kind uint8

// The errors, and from MayBeInverted on, the warnings.
const (
	Empty Kind = iota + 1
	NotAMaze
	NotUTF8
	Binary
	Picture
	Workbook
	Document
	WebPage
	Folder
	MarkdownTable
	Slanted
	FileTooLong
	TooManyLines
	TooLarge
	BadSize
	NoFloor
	ScatteredFloor
	MissingRows
	ExtraRows
	WrongRowLength
	Unmarked
	Table
	BadCell
	MissingCell
	CellsDisagree
	MayBeInverted
	MarkAsFloor
	SecondDrawing
	SkippedRow
	Frame
	Outside
	SealedCell
	SealedCells
)

// english also shows which fields of a Message each kind sets.
var english = map[Kind]message.Text{
	Empty:          "it is empty",
	NotAMaze:       "this is text or data, not a maze; draw one with # for walls and spaces or dots for floor",
	NotUTF8:        "it does not come out as a maze in the encoding that it has; save it as UTF-8",
	Binary:         "it holds binary data, not text; if it is a drawing, save it as UTF-8",
	Picture:        "it is a picture, not text; draw the maze with # for walls in a text editor",
	Workbook:       "it is a workbook, a document or an archive, not text; save the maze as CSV or plain text",
	Document:       "it is a formatted document; save the maze as plain text",
	WebPage:        "it is a web page or an SVG picture; save the maze alone as plain text",
	Folder:         "it is a folder; name a file in it",
	MarkdownTable:  "this is a Markdown table; put commas between the cells, and leave out the row of dashes",
	Slanted:        "its walls are slanted, but runners go only across and down; draw it with # for walls",
	FileTooLong:    "it is over the limit of 8 MB",
	TooManyLines:   "too many lines: the limit is 1024x1024 cells",
	TooLarge:       "{Width}x{Height} cells is over the limit of 1024x1024",
	BadSize:        "cannot make a maze of {Width}x{Height} cells: each side must be from 5 to 1024",
	NoFloor:        "no floor: every cell is a wall",
	ScatteredFloor: "no floor to run on: no two floor cells touch",
	MissingRows:    "the header declares {Declared} rows, but only {Count} follow",
	ExtraRows:      "the header declares {Declared} rows, but more follow",
	WrongRowLength: "the header declares {Declared} columns, but this row has {Count}",
	Unmarked:       "the sheet has no walls, since a CSV file keeps no colours. Put a mark in each wall cell, such as x",
	Table:          "this is a table of data, with names for its rows or columns, not a maze; if it is a drawing, delete the names",
	BadCell:        "a list of cells needs a place, as in (2, 3), and a 1 or a 0 for each of the four sides",
	MissingCell:    "this cell opens onto one that is not in the list",
	CellsDisagree:  "the cells on lines {Line} and {NextLine} disagree on whether a side is open; a cell's place is its row from the top, and then its column",
	MayBeInverted:  "read {Wall} as wall and {Floor} as floor, but it could be the other way round; --invert swaps them",
	MarkAsFloor:    "read {Floor} as floor, first on line {Line}; if it is wall, draw it like the other walls",
	SecondDrawing:  "read only the drawing on lines {Line} to {LastLine}; another begins on line {NextLine}, and needs a file of its own",
	SkippedRow:     "skipped the empty row on line {Line}; put a dot in it to make it floor",
	Frame:          "took the box that begins on line {Line} for a frame; join it to a wall to play inside it",
	Outside:        "took {Count} blank cells to lie outside the maze; if they are floor, put a dot in each",
	SealedCell:     "1 floor cell is sealed off from the largest region, and became wall",
	SealedCells:    "{Count} floor cells are sealed off from the largest region, and became wall",
}

// A Message is one error or warning.
type Message struct {
	Kind                     Kind
	Line, LastLine, NextLine int // counted from 1; zero where there is none
	Width, Height            int
	Count, Declared          int
	Wall, Floor              string     // symbols, quoted and safe to print
	Guesses                  []*Message // the warnings that may lie behind an error
}

// Error returns the message in English, as one line.
func (m *Message) Error() string { return m.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (m *Message) Wording() error {
	text := english[m.Kind]
	wording := message.Errorf(text, message.Fields{
		"Line": m.Line, "LastLine": m.LastLine, "NextLine": m.NextLine, "Width": m.Width, "Height": m.Height,
		"Count": m.Count, "Declared": m.Declared, "Wall": m.Wall, "Floor": m.Floor,
	})
	if m.Line > 0 && !strings.Contains(string(text), "{Line}") {
		wording = message.Errorf("line %d: %v", m.Line, wording)
	}
	if len(m.Guesses) == 0 {
		return wording
	}
	guesses := error(m.Guesses[0])
	for _, guess := range m.Guesses[1:] {
		guesses = message.Errorf("%v; %v", guesses, guess)
	}
	return message.Errorf("%v (%v)", wording, guesses)
}

// English words each of the messages.
func English(messages []*Message) (lines []string) {
	for _, m := range messages {
		lines = append(lines, m.Error())
	}
	return lines
}
