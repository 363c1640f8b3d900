package maps

import (
	"errors"
	"io"
	"os"
	"strings"

	"maze/maps/internal/grid"
)

const maxBytes = 8 << 20

var errTooLong = errors.New("it is over the limit of 8 MB")

// Options settle what a drawing leaves open.
type Options struct {
	Invert bool // swap wall and floor
}

// A Report says how a drawing was read.
type Report struct {
	Format   string
	Warnings []string
}

// Read reads a drawing of a maze.
func Read(r io.Reader, opts Options) (*Map, Report, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes))
	if err != nil {
		return nil, Report{}, err
	}
	rows := strings.Fields(strings.ReplaceAll(string(data), " ", "."))
	if len(rows) == 0 {
		return nil, Report{}, errors.New("it is empty")
	}
	g := grid.New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x := range min(len(row), g.Width) {
			g.Set(x, y, (row[x] == '#') == opts.Invert)
		}
	}
	m, _, err := newMap(g)
	return m, Report{Format: "grid"}, err
}

// Load reads the file at path.
func Load(path string, opts Options) (*Map, Report, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Report{}, err
	}
	defer f.Close()
	return Read(f, opts)
}
