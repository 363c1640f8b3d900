// Package classlist reads the pupils' names from a class list, as a register or a
// spreadsheet exports it or as a teacher types it.
package classlist

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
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
// refuses gives a *Message.
func Read(r io.Reader, _ Options) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return List{}, err
	}
	if len(data) > MaxSize {
		return List{}, &Message{Kind: FileTooLong, Limit: MaxSize >> 20}
	}
	pages, err := spreadsheet.Read(data)
	switch {
	case errors.Is(err, spreadsheet.ErrTooLarge):
		return List{}, &Message{Kind: FileTooLong, Limit: MaxSize >> 20}
	case err != nil || isMarkup(pages):
		return List{}, &Message{Kind: OtherFormat}
	}
	var list List
	entries, err := list.choosePage(pages).entries(&list)
	switch {
	case err != nil:
		return List{}, err
	case len(entries) == 0:
		return List{}, &Message{Kind: NoNames}
	case len(entries) > view.MaxPlayers:
		return List{}, &Message{Kind: TooMany, Count: len(entries), Limit: view.MaxPlayers}
	}
	list.enrol(entries)
	if i := slices.IndexFunc(entries, func(e entry) bool { return !isASCII(e.name) }); i >= 0 && pages[0].CodePage {
		list.warn(&Message{Kind: CodePage, Line: entries[i].line, Name: list.Pupils[i].Name})
	}
	return list, nil
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) }

// isMarkup recognises the text that is no table: a web page, as some registers
// export under the name .xls, JSON, RTF and PDF.
func isMarkup(pages []spreadsheet.Page) bool {
	t := newTable(pages[0].Rows)
	return len(t) > 0 && (strings.ContainsAny(t[0].text()[:1], "<{[") || strings.HasPrefix(t[0].text(), "%PDF"))
}

// choosePage returns the first page that has a header, or else the first with anything on it.
func (l *List) choosePage(pages []spreadsheet.Page) table {
	var chosen table
	var sheet string
	filled, headed := 0, false
	for _, page := range pages {
		t := newTable(page.Rows)
		if len(t) == 0 {
			continue
		}
		if page.Spaced {
			t = t.withCommas()
		}
		if _, at := t.findHeader(); filled == 0 || at >= 0 && !headed {
			chosen, sheet, headed = t, page.Sheet, at >= 0
		}
		filled++
	}
	if filled > 1 {
		l.warn(&Message{Kind: OneSheet, Name: text.Clean(sheet, maxCell)})
	}
	return chosen
}
