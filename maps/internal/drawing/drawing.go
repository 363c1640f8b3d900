// Package drawing reads a maze from text by its structure.
//
// Text becomes rows of symbols, one for each character or each value of a
// sheet. The drawing is found among titles and taken out of its frame. If its
// strokes form a lattice, the lattice gives the cells. Otherwise each symbol is
// a cell, the outline tells which symbol is wall, and blanks beyond the outer
// wall are left out.
package drawing

import (
	"fmt"
	"slices"

	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// The formats that a Result names.
const (
	formatGrid     = "grid"
	formatPosts    = "posts"
	formatSheet    = "sheet"
	formatMovingAI = "movingai"
	formatSokoban  = "sokoban"
	formatCells    = "cells"
)

const (
	// maxFrames bounds the frames around a drawing, and so the passes over it.
	maxFrames = 2
	// maxHeading is the most lines of text that raise no doubt about a small drawing.
	maxHeading = 6
)

// A Result is a drawing as it was read.
type Result struct {
	Grid     grid.Grid
	Format   string
	Warnings []*diagnostic.Message
	// NeedsUnicode means that the maze itself, not just a title, has symbols
	// that differ from one code page to another.
	NeedsUnicode bool

	blankFloor bool // some floor was drawn as blanks, so margins may be floor too
}

// Warn adds a warning.
func (r *Result) Warn(m *diagnostic.Message) { r.Warnings = append(r.Warnings, m) }

// walls reports whether r has an outer wall, and whether it has any others.
func (r *Result) walls() (outer, inner bool) {
	edge, gaps := ringOf(r.Grid, 0)
	return !atLeast(gaps, 20, edge), len(r.Grid.Open)-r.Grid.Floor() > edge-gaps
}

// isWalled reports whether r is plainly a maze, by its walls or its format.
func (r *Result) isWalled() bool {
	outer, inner := r.walls()
	return outer && inner || r.Format == formatSokoban
}

// isFilled reports whether r has walls, and spells out every cell.
func (r *Result) isFilled() bool {
	g := r.Grid
	return (!r.blankFloor || r.Format == formatSheet) && min(g.Width, g.Height) > 2 && g.Floor() < len(g.Open)
}

// Read finds the maze in text. With invert, wall and floor change places.
func Read(text string, invert bool) (Result, error) {
	rows, err := splitRows(text)
	if err != nil {
		return Result{}, err
	}
	if err := checkColumns(rows); err != nil {
		return Result{}, err
	}
	// A frame that is not known for one would pass for part of a sheet's first column.
	framed := 0
	for _, r := range rows {
		if needsUnicode(r.at(r.indent())) {
			framed++
		}
	}
	result, err := read(rows, invert, maxFrames)
	result.NeedsUnicode = result.NeedsUnicode || 2*framed > len(rows)
	return result, err
}

func read(rows []row, invert bool, frames int) (Result, error) {
	if header, body, ok := movingAIHeader(rows); ok {
		return header.read(body, invert)
	}
	if list, body, ok := findCellList(rows); ok {
		return list.read(body, invert)
	}
	if isUnmarked(rows) {
		return Result{}, errorAt(0, diagnostic.Unmarked)
	}
	p, err := newPage(rows)
	if err != nil {
		return Result{}, err
	}
	if len(p.rows) == 0 {
		return Result{}, errorAt(0, diagnostic.Empty)
	}
	found, err := locate(p.rows)
	if err != nil {
		return Result{}, err
	}
	mostlyText := len(p.rows)-len(found.rows) > max(len(found.rows), maxHeading)
	p.rows = found.rows
	result, err := p.read(found.alphabet, invert, frames)
	// Any long text has a few lines that could be a drawing.
	if mostlyText && err == nil && !invert && !result.isWalled() && !result.isFilled() {
		return Result{}, notAMaze(rows[0].line)
	}
	if err == nil && p.sheet && isTable(rows, found.rows, p.separator, result, invert) {
		return Result{}, errorAt(found.rows[0].line, diagnostic.Table)
	}
	if found.another > 0 {
		result.Warn(&diagnostic.Message{Kind: diagnostic.SecondDrawing, Line: p.rows[0].line, LastLine: p.rows[len(p.rows)-1].line, NextLine: found.another})
	}
	return result, err
}

// A page holds rows of symbols, and what it takes to name them in a message.
type page struct {
	rows      []row
	sheet     bool
	separator rune     // a sheet's
	values    []string // a sheet's longer values, by symbol less firstValue
}

func newPage(rows []row) (page, error) {
	if separator, ok := sheetSeparator(rows); ok {
		return splitSheet(rows, separator)
	}
	return page{rows: evenWidths(plainRows(rows))}, nil
}

// read reads a page that holds nothing but a drawing.
func (p page) read(own alphabet, invert bool, frames int) (Result, error) {
	if !p.sheet && frames > 0 {
		if result, ok := readFramed(p.rows, invert, frames-1); ok {
			return result, nil
		}
	}
	if err := checkSupported(p.rows); err != nil {
		return Result{}, err
	}
	p.rows = crop(p.rows, own)
	result, err := p.readCropped(invert)
	result.NeedsUnicode = slices.ContainsFunc(p.rows, func(r row) bool { return slices.ContainsFunc(r.cells, needsUnicode) })
	return result, err
}

func (p page) readCropped(invert bool) (Result, error) {
	for _, find := range []func([]row) (lattice, bool){findPosts, findUnderscores} {
		if l, ok := find(p.rows); ok {
			return l.read(invert)
		}
	}
	if !p.sheet {
		p.rows = splitHalfBlocks(closeUp(p.rows))
	}
	return p.readCells(invert)
}

// name quotes a symbol as the file has it, but for letter case.
func (p page) name(symbol rune) string {
	switch i := int(symbol - firstValue); {
	case symbol == blank:
		return "blank"
	case i >= 0 && i < len(p.values):
		return fmt.Sprintf("%.20q", p.values[i])
	}
	return fmt.Sprintf("%q", string(symbol))
}

func errorAt(line int, kind diagnostic.Kind) error {
	return &diagnostic.Message{Kind: kind, Line: line}
}

func notAMaze(line int) error { return errorAt(line, diagnostic.NotAMaze) }

// newGrid makes the grid for a drawing that begins on line, if it is in bounds.
func newGrid(line, width, height int) (grid.Grid, error) {
	if err := grid.CheckSize(line, width, height); err != nil {
		return grid.Grid{}, err
	}
	return grid.New(width, height), nil
}
