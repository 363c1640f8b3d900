package results

import (
	"os"
	"slices"
	"strings"

	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
)

// CheckTotals reports whether totals could be written to path now, while rounds go
// to resultsPath. It changes nothing. Either may be "".
func CheckTotals(path, resultsPath string) error {
	if path == "" {
		return nil
	}
	if isSameFile(path, resultsPath) {
		return newError(path, ErrSameFile)
	}
	old, info, err := read(path, os.O_RDWR)
	if err == nil {
		_, err = parseTotals(old)
	}
	if err == nil && info == nil {
		err = probe(path, nil)
	}
	return newError(path, err)
}

// A totalsFile is what a totals file holds.
type totalsFile struct {
	pages  []spreadsheet.Page
	header []string // nil if the file is empty
}

// parseTotals refuses any other file, such as a class list that was named by mistake.
func parseTotals(data []byte) (totalsFile, error) {
	pages, err := spreadsheet.Read(data)
	empty := err == nil
	for _, page := range pages {
		for _, row := range page.Rows {
			if indexOfHeading(row, "total") >= 0 && indexOfHeading(row, "rank") >= 0 {
				return totalsFile{pages, row}, nil
			}
			empty = empty && strings.TrimSpace(strings.Join(row, "")) == ""
		}
	}
	if !empty {
		return totalsFile{}, ErrNotTotals
	}
	return totalsFile{}, nil
}

// holds reports whether the file has table's values and no others.
func (f totalsFile) holds(table spreadsheet.Table) bool {
	return len(f.pages) == 1 && slices.EqualFunc(f.pages[0].Rows, table, func(row []string, cells []spreadsheet.Cell) bool {
		row = append(row, make([]string, max(0, len(cells)-len(row)))...) // a workbook leaves out empty cells at the end
		return slices.EqualFunc(row, cells, func(value string, cell spreadsheet.Cell) bool { return value == cell.String() })
	})
}

// hasEveryRound reports false if a spreadsheet has saved older totals over the file at path.
func hasEveryRound(path string, table spreadsheet.Table) bool {
	data, _, err := read(path, os.O_RDONLY)
	if err != nil {
		return true // there is no telling
	}
	f, err := parseTotals(data)
	return err != nil || !slices.ContainsFunc(table[0], func(heading spreadsheet.Cell) bool {
		return strings.HasPrefix(heading.String(), roundHeading) && indexOfHeading(f.header, heading.String()) < 0
	})
}

// saveTotals replaces the file at path with table. If it holds anything but the totals
// that were saved before, such as another lesson's or the teacher's notes, it is kept
// under another name.
func saveTotals(path string, table, before spreadsheet.Table) error {
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	data, info, err := read(path, os.O_RDWR)
	if err != nil {
		return err
	}
	old, err := parseTotals(data)
	if err != nil || old.holds(table) {
		return err
	}
	content, err := table.For(path)
	switch {
	case err != nil:
		return err
	case info == nil:
		return appendTo(path, content, nil)
	case old.header == nil || old.holds(before):
		return spreadsheet.Replace(path, content)
	}
	earlier, err := gradebook.CopyAside(path, data, info)
	if err != nil {
		return err
	}
	if err = spreadsheet.Replace(path, content); err != nil {
		_ = os.Remove(earlier) // the next attempt makes another
	}
	return err
}
