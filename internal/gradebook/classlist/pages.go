package classlist

import (
	"regexp"
	"slices"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/text"
)

// isTooLarge bounds the work on a file. It allows a school's list, so that its names can be counted.
func isTooLarge(pages []spreadsheet.Page) bool {
	const mostRows, mostCells = 5000, 60_000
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
