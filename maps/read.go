package maps

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"maze/internal/message"
	"maze/maps/diagnostic"
	"maze/maps/internal/drawing"
)

// maxBytes bounds a file, and the data that [Decode] takes.
const maxBytes = 8 << 20

// Options settle what a drawing leaves open.
type Options struct {
	// Invert swaps wall and floor. Marks such as a start or a goal stay floor.
	Invert bool
}

// A Report says how a drawing was read.
type Report struct {
	// Format is "grid", "posts", "sheet", "cells", "movingai" or "sokoban".
	Format string
	// Warnings tell of guesses and of floor that was sealed off. Each is one
	// line, safe to print.
	Warnings []string
	// Guesses are the same warnings as values.
	Guesses []*diagnostic.Message
	// Sealed are the cells that were drawn as floor but are wall in the map, since
	// no runner could reach them. They are in reading order.
	Sealed []Point
}

// Read reads a text drawing of a maze, in any of the forms that the package
// documentation lists. It takes at most 8 MB from r. A drawing that it refuses
// gives a [*diagnostic.Message], with the cause and the line.
func Read(r io.Reader, opts Options) (*Map, Report, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, Report{}, err
	}
	if len(data) > maxBytes {
		return nil, Report{}, &diagnostic.Message{Kind: diagnostic.FileTooLong}
	}
	text, codePage, err := decodeText(data)
	if err != nil {
		return nil, Report{}, err
	}
	result, err := drawing.Read(text, opts.Invert)
	if refusal, ok := errors.AsType[*diagnostic.Message](err); codePage && (result.NeedsUnicode || ok && refusal.Kind == diagnostic.NotAMaze) {
		return nil, Report{}, &diagnostic.Message{Kind: diagnostic.NotUTF8}
	} else if err != nil {
		return nil, Report{}, err
	}
	m, sealed, err := newMap(result.Grid)
	if refusal, ok := errors.AsType[*diagnostic.Message](err); ok {
		refusal.Guesses = result.Warnings // one that left no floor is the likely cause
		return nil, Report{}, refusal
	}
	if sealed == 1 {
		result.Warn(&diagnostic.Message{Kind: diagnostic.SealedCell})
	} else if sealed > 1 {
		result.Warn(&diagnostic.Message{Kind: diagnostic.SealedCells, Count: sealed})
	}
	report := Report{Format: result.Format, Warnings: diagnostic.English(result.Warnings), Guesses: result.Warnings}
	report.Sealed = slices.Grow(report.Sealed, sealed)
	for i, drawnOpen := range result.Grid.Open {
		if drawnOpen && !m.open[i] {
			report.Sealed = append(report.Sealed, Point{i % m.width, i / m.width})
		}
	}
	return m, report, nil
}

// Load is [Read] for the file at path. An error begins with the path, and
// matches [fs.ErrNotExist] if there is no such file.
func Load(path string, opts Options) (*Map, Report, error) {
	m, report, err := load(path, opts)
	if err == nil {
		return m, report, nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if path == "" || strings.ContainsFunc(path, func(r rune) bool { return !strconv.IsPrint(r) }) {
		path = strconv.Quote(path)
	}
	return nil, Report{}, message.Errorf("%s: %w", path, err)
}

func load(path string, opts Options) (*Map, Report, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Report{}, err
	}
	defer func() { _ = f.Close() }() // nothing was written
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, Report{}, &diagnostic.Message{Kind: diagnostic.Folder}
	}
	m, report, err := Read(f, opts)
	if refusal, ok := errors.AsType[*diagnostic.Message](err); ok && refusal.Kind == diagnostic.Empty && strings.EqualFold(filepath.Ext(path), ".csv") {
		refusal.Kind = diagnostic.Unmarked // some spreadsheets save no cell that has only a colour
	}
	return m, report, err
}
