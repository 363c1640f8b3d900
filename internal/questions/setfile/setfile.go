// Package setfile reads sets of questions from the files that teachers have, and from text
// that they type. It tells the format from the content, and skips whatever is in doubt.
package setfile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"maze/internal/message"
	"maze/internal/questions"
	"maze/internal/text"
)

// MaxSize bounds a file, in bytes.
const MaxSize = 4 << 20

// A Reading is what was made of a file.
type Reading struct {
	Set      questions.Set
	Skipped  []Skip // in the order of their lines
	Warnings []*message.Message
}

// A Skip is a question that was left out.
type Skip struct {
	Line   int // or row, counted from 1
	Reason error
}

// Error returns the line and the reason, in English.
func (s Skip) Error() string { return s.Wording().Error() }

// Wording returns the same as a message that can be translated.
func (s Skip) Wording() error { return message.Errorf("skipped line %d: %w", s.Line, s.Reason) }

// Load is Read for the file at path, named by its stem. An error begins with the path.
func Load(path string) (Reading, error) {
	reading, err := load(path)
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	if err != nil {
		return reading, message.Errorf("%s: %w", path, err)
	}
	return reading, nil
}

func load(path string) (Reading, error) {
	file, err := os.Open(path)
	if err != nil {
		return Reading{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	return Read(file, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// Read returns a set that passes Check. It has the given name, unless File wrote another into it.
// If no question can be played the error is questions.ErrEmpty, and the Reading still says why.
func Read(r io.Reader, name string) (Reading, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return Reading{}, err
	}
	if len(data) > MaxSize {
		return Reading{}, message.Errorf("it is larger than %d MB", MaxSize>>20)
	}
	file, err := parse(data)
	if err != nil {
		return Reading{}, err
	}
	reading, err := gather(file.drafts)
	if err != nil {
		return Reading{}, err
	}
	reading.Set.Name, reading.Warnings = text.Clean(cmp.Or(file.name, name), questions.MaxName), file.warnings
	if len(reading.Set.Questions) == 0 {
		return reading, message.WithHint(questions.ErrEmpty,
			`write a question on one line, then "= " and its right answer on the next, and "- " before each wrong one`)
	}
	if err := reading.Set.Check(); err != nil {
		return Reading{}, err
	}
	return reading, nil
}
