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

// A List is a class in the teacher's order. Each name is one that the game shows
// unchanged, and no two look alike.
type List struct {
	Names    []string
	Warnings []*Message // of guesses, and of names that had to change
}

func (l *List) warn(m *Message) { l.Warnings = append(l.Warnings, m) }

// An entry is a name as the file has it.
type entry struct {
	line int
	name string
}

// Load is Read for the file at path. An error begins with the path.
func Load(path string) (List, error) {
	list, err := load(path)
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	if err != nil {
		return List{}, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

func load(path string) (List, error) {
	file, err := os.Open(path)
	if err != nil {
		return List{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return List{}, &Message{Kind: Folder}
	}
	return Read(file)
}

// Read reads a class list from text, CSV or an .xlsx workbook. A list that it
// refuses gives a *Message.
func Read(r io.Reader) (List, error) {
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
	list.name(entries)
	if i := slices.IndexFunc(entries, func(e entry) bool { return !isASCII(e.name) }); i >= 0 && pages[0].CodePage {
		list.warn(&Message{Kind: CodePage, Line: entries[i].line, Name: list.Names[i]})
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

// name cuts the entries to the game's limit, and numbers the later of two that look alike.
func (l *List) name(entries []entry) {
	reserved, taken := map[string]bool{}, map[string]bool{}
	for _, e := range entries {
		reserved[text.Skeleton(e.name)] = true // so that a second Jan does not displace a Jan 2
	}
	for _, e := range entries {
		name := text.Clean(e.name, view.MaxName)
		if name != e.name {
			l.warn(&Message{Kind: Shortened, Line: e.line, Name: name})
		}
		if taken[text.Skeleton(name)] {
			stem := text.Clean(name, view.MaxName-len(" 999"))
			for n := 2; taken[text.Skeleton(name)] || reserved[text.Skeleton(name)]; n++ {
				name = fmt.Sprint(stem, " ", n)
			}
			l.warn(&Message{Kind: Twin, Line: e.line, Name: name})
		}
		taken[text.Skeleton(name)] = true
		l.Names = append(l.Names, name)
	}
}
