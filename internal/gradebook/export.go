package gradebook

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
)

// The headings of a class sheet, before and after those of its lessons.
var leadingColumns = []string{"name", "id", "class"}

const (
	classColumn = 2
	lastColumn  = "total"
	// maxSheet bounds, in bytes, a file that may be an earlier sheet.
	maxSheet = 16 << 20
)

// ErrOtherFile is why Save leaves a file alone, for errors.Is.
var ErrOtherFile = errors.New("the file holds something else")

// Table returns the class sheet. Each lesson's column is headed by when it began, and
// is empty for a pupil who did not play.
func (o Overview) Table() spreadsheet.Table {
	header := spreadsheet.Texts(leadingColumns...)
	for _, lesson := range o.Lessons {
		header = append(header, spreadsheet.Time(lesson.Began))
	}
	table := spreadsheet.Table{append(header, spreadsheet.Text(lastColumn))}
	for _, row := range o.Rows {
		cells := spreadsheet.Texts(row.Name, row.RegisterID, row.ClassName)
		for _, line := range row.Lines {
			var cell spreadsheet.Cell
			if line != nil {
				cell = spreadsheet.Int(line.Total)
			}
			cells = append(cells, cell)
		}
		table = append(table, append(cells, spreadsheet.Int(row.Total)))
	}
	return table
}

// Save writes the Table at path. It replaces only an empty file, or an earlier sheet
// that has no other class and no added column.
func (o Overview) Save(path string) error {
	replaceable, err := o.mayReplace(path)
	if err == nil && !replaceable {
		return message.As(ErrOtherFile, "%s is already there", path)
	} else if err == nil {
		err = o.Table().Save(path)
	}
	if err != nil {
		return message.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func (o Overview) mayReplace(path string) (bool, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	} else if err != nil || !info.Mode().IsRegular() || info.Size() > maxSheet {
		return false, err
	}
	data, err := os.ReadFile(path)
	return len(data) == 0 || o.supersedes(data), err
}

func (o Overview) supersedes(file []byte) bool {
	pages, err := spreadsheet.Read(file)
	if err != nil || len(pages) != 1 || len(pages[0].Rows) == 0 {
		return false
	}
	header, classes := pages[0].Rows[0], map[string]bool{}
	last := len(header) - 1
	if last < len(leadingColumns) || !slices.Equal(header[:len(leadingColumns)], leadingColumns) || header[last] != lastColumn {
		return false
	}
	if slices.ContainsFunc(header[len(leadingColumns):last], func(heading string) bool { return strings.ContainsFunc(heading, unicode.IsLetter) }) {
		return false
	}
	for _, row := range o.Rows {
		classes[row.ClassName], classes[spreadsheet.Text(row.ClassName).Field()] = true, true
	}
	return !slices.ContainsFunc(pages[0].Rows[1:], func(row []string) bool { return len(row) != len(header) || !classes[row[classColumn]] })
}

// SheetName returns a name, without an extension, for a class's sheet on some day.
func SheetName(class string, day time.Time) string {
	fit := func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}
	return cmp.Or(strings.TrimLeft(strings.Map(fit, class), ". "), "maze") + " " + day.Format(time.DateOnly)
}
