package maps

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"maze/maps/internal/charset"
	"maze/maps/internal/drawing"
)

// maxBytes bounds a file, and the data that [Decode] takes.
const maxBytes = 8 << 20

var errTooLong = errors.New("it is over the limit of 8 MB")

// Options settle what a drawing leaves open.
type Options struct {
	// Invert swaps wall and floor. Marks such as a start or a goal stay floor.
	Invert bool
}

// A Report says how a drawing was read.
type Report struct {
	// Format is "grid", "posts", "sheet", "movingai" or "sokoban".
	Format string
	// Warnings tell of guesses and of floor that was sealed off. Each is one
	// line, safe to print.
	Warnings []string
}

// Read reads a text drawing of a maze, in any of the forms that the package
// documentation lists. It takes at most 8 MB from r. An error gives the cause,
// and the line where there is one.
func Read(r io.Reader, opts Options) (*Map, Report, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, Report{}, err
	}
	if len(data) > maxBytes {
		return nil, Report{}, errTooLong
	}
	text, err := charset.Decode(data)
	if err != nil {
		return nil, Report{}, err
	}
	result, err := drawing.Read(text, opts.Invert)
	if err != nil {
		return nil, Report{}, err
	}
	m, sealed, err := newMap(result.Grid)
	if err != nil {
		// A guess that left no floor is the likely cause.
		if len(result.Warnings) > 0 {
			err = fmt.Errorf("%w (%s)", err, strings.Join(result.Warnings, "; "))
		}
		return nil, Report{}, err
	}
	report := Report{Format: result.Format, Warnings: result.Warnings}
	if sealed > 0 {
		report.Warnings = append(report.Warnings, sealedWarning(sealed))
	}
	return m, report, nil
}

func sealedWarning(cells int) string {
	if cells == 1 {
		return "1 floor cell is sealed off from the largest region, and became wall"
	}
	return fmt.Sprintf("%d floor cells are sealed off from the largest region, and became wall", cells)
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
	return nil, Report{}, fmt.Errorf("%s: %w", path, err)
}

func load(path string, opts Options) (*Map, Report, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Report{}, err
	}
	defer func() { _ = f.Close() }() // nothing was written
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, Report{}, errors.New("it is a folder; name a file in it")
	}
	return Read(f, opts)
}
