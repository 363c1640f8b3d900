// Package classlist reads the pupils' names from a class list, as a register or a
// spreadsheet exports it or as a teacher types it.
package classlist

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/text"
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
		return List{}, fmt.Errorf("%s: %w", path, err)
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

// isTooLarge bounds the work on a file. It allows a whole school's list, so that its names can be counted.
func isTooLarge(pages []spreadsheet.Page) bool {
	const mostRows, mostCells = 10_000, 100_000
	var rows, cells, size int
	for _, page := range pages {
		for _, r := range page.Rows {
			rows, cells = rows+min(len(r), 1), cells+min(len(r), maxColumns)
			for _, cell := range r {
				size += len(cell)
			}
		}
	}
	return rows > mostRows || cells > mostCells || size > MaxSize
}

// readingsOf returns at least one reading, and whether the first is sure. That one is of the
// first page that has a header, or else of the first with names on it.
func readingsOf(pages []spreadsheet.Page) (all []reading, sure bool, err error) {
	const mostSheets = 40 // that are looked at
	filled, headed := 0, false
	for _, page := range pages[:min(len(pages), mostSheets)] {
		t, err := tableOf(page)
		if err != nil {
			return nil, false, err
		}
		found, settled := t.readings()
		if filled += min(len(t), 1); len(found) == 0 {
			continue
		}
		for i := range found {
			found[i].sheet = text.Clean(page.Sheet, maxCell)
		}
		if hasHeader := len(found[0].header.nameColumns()) > 0; all == nil || hasHeader && !headed {
			all, sure, headed = append(found, all...), settled, hasHeader
		} else {
			all = append(all, found[0])
		}
	}
	if len(all) == 0 {
		return nil, false, &Message{Kind: NoNames}
	}
	for i := range all {
		if filled == 1 {
			all[i].sheet = ""
		}
	}
	return all, sure, nil
}

func tableOf(page spreadsheet.Page) (table, error) {
	unread := slices.IndexFunc(page.Rows, func(cells []string) bool { return page.CodePage && slices.ContainsFunc(cells, hasUnread) })
	t := newTable(page.Rows)
	switch {
	case len(t) == 0:
		return nil, nil
	case page.Sheet == "" && isMarkup(t[0].text()):
		return nil, &Message{Kind: OtherFormat}
	case unread >= 0:
		return nil, &Message{Kind: Garbled, Line: unread + 1}
	case page.Sheet == "" && t[len(t)-1].overruns:
		return nil, &Message{Kind: OpenQuote, Line: t[len(t)-1].line}
	case page.Spaced:
		return t.withCommas(), nil
	}
	return t, nil
}

var (
	// isMarkup recognises the text that is no table: a web page, as some registers
	// export under the name .xls, JSON, RTF and PDF.
	isMarkup = regexp.MustCompile(`^([<{\[]|%PDF)`).MatchString
	// hasUnread finds a byte that a code page has no character for.
	hasUnread = regexp.MustCompile(`[\x{80}-\x{9f}\x{fffd}]`).MatchString
	// isGarbled finds what no name has, and a wrong code page makes: a symbol, a word
	// of accents alone, or one that changes script.
	isGarbled = regexp.MustCompile(`[^\pL\pM -~‘’´·・＝（）–]|[À-ÿ]{4}|[ｦ-ﾟ]\p{Han}|\p{Han}[ｦ-ﾟ]|` +
		`[a-z][\p{Cyrillic}\p{Greek}\p{Han}ｦ-ﾟ]|[\p{Cyrillic}\p{Greek}\p{Han}ｦ-ﾟ][a-z]`).MatchString
)

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) }
