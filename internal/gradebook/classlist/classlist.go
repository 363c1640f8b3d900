// Package classlist reads the pupils' names from a class list, as a register or a
// spreadsheet exports it or as a teacher types it.
package classlist

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/session/view"
)

// MaxSize bounds a file, in bytes.
const MaxSize = 2 << 20

// Load is Read for the file at path. An error begins with the path.
func Load(path string, opts Options) (List, error) {
	list, err := load(path, opts)
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	if err != nil {
		return List{}, message.Errorf("%s: %w", path, err)
	}
	return list, nil
}

func load(path string, opts Options) (List, error) {
	file, err := os.Open(path)
	if err != nil {
		return List{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return List{}, &Message{Kind: Folder}
	}
	return Read(file, opts)
}

// Read reads a class list from text, CSV or an .xlsx workbook. A list that it
// refuses gives a *Message, or a *Doubt.
func Read(r io.Reader, opts Options) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return List{}, err
	}
	if len(data) > MaxSize {
		return List{}, &Message{Kind: FileTooLong, Limit: MaxSize >> 20}
	}
	pages, err := spreadsheet.ReadIn(data, opts.Language)
	switch {
	case errors.Is(err, spreadsheet.ErrTooLarge), isTooLarge(pages):
		return List{}, &Message{Kind: TooManyCells}
	case err != nil:
		return List{}, &Message{Kind: OtherFormat}
	}
	all, sure, err := readingsOf(pages)
	if err != nil {
		return List{}, err
	}
	var list List
	for _, g := range all {
		list.Readings = append(list.Readings, g.summary())
	}
	chosen := opts.Reading >= 1 && opts.Reading <= len(all)
	g := all[0]
	if chosen {
		g = all[opts.Reading-1]
	}
	entries, warnings := g.entries()
	garbled := slices.IndexFunc(entries, func(e entry) bool { return pages[0].CodePage && isGarbled(e.name) })
	switch {
	case garbled >= 0:
		return List{}, &Message{Kind: Garbled, Line: entries[garbled].line}
	case !chosen && (!sure || opts.Reading != 0):
		return List{}, &Doubt{list.Readings}
	case len(entries) == 0:
		return List{}, &Message{Kind: NoNames}
	case len(entries) > view.MaxPlayers:
		return List{}, &Message{Kind: TooMany, Count: len(entries), Limit: view.MaxPlayers}
	}
	if g.sheet != "" && !chosen {
		list.warn(&Message{Kind: OneSheet, Name: g.sheet})
	}
	list.Warnings = append(list.Warnings, warnings...)
	list.enrol(entries)
	if i := slices.IndexFunc(entries, func(e entry) bool { return !isASCII(e.name) }); i >= 0 && pages[0].CodePage {
		list.warn(&Message{Kind: CodePage, Line: entries[i].line, Name: list.Pupils[i].Name})
	}
	return list, nil
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) }
