package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
// is empty for a pupil who did not play. If there were questions, accuracy comes before points.
func (o Overview) Table() spreadsheet.Table {
	header := append(spreadsheet.Texts(leadingColumns...), o.accuracyHeader()...)
	for _, lesson := range o.Lessons {
		header = append(header, spreadsheet.Time(lesson.Began))
	}
	table := spreadsheet.Table{append(header, spreadsheet.Text(lastColumn))}
	for _, row := range o.Rows {
		cells := append(spreadsheet.Texts(row.Name, row.RegisterID, row.ClassName), o.accuracyCells(row)...)
		for _, line := range row.Lines {
			var cell spreadsheet.Cell
			if line != nil && line.Rank > 0 {
				cell = spreadsheet.Int(line.Total)
			}
			cells = append(cells, cell)
		}
		var total spreadsheet.Cell
		if row.Played() {
			total = spreadsheet.Int(row.Total)
		}
		table = append(table, append(cells, total))
	}
	return table
}

func (o Overview) accuracyHeader() []spreadsheet.Cell {
	if o.Accuracy.Asked == 0 {
		return nil
	}
	header := spreadsheet.Texts(accuracyColumns...)
	for i, lesson := range o.Lessons {
		if o.Sheets[i].Accuracy.Asked > 0 {
			header = append(header, spreadsheet.Text(percentColumn+lesson.Began.Format(" 2006-01-02 15:04")))
		}
	}
	return header
}

func (o Overview) accuracyCells(row Row) []spreadsheet.Cell {
	if o.Accuracy.Asked == 0 {
		return nil
	}
	cells := row.Accuracy.cells()
	for i, line := range row.Lines {
		if o.Sheets[i].Accuracy.Asked > 0 {
			cells = append(cells, cmp.Or(line, &Line{}).Accuracy.cells()[0])
		}
	}
	return cells
}

// Save writes the Table at path. It replaces only an empty file, or an earlier sheet that
// has no other class and no added column. That may have the teacher's edits, so if it
// differs it is first copied aside, and Save returns the copy's name.
func (o Overview) Save(path string) (earlier string, err error) {
	earlier, err = o.save(path)
	if errors.Is(err, ErrOtherFile) {
		return "", message.As(ErrOtherFile, "%s is already there", path)
	} else if err != nil {
		return "", message.Errorf("cannot write %s: %w", path, err)
	}
	return earlier, nil
}

func (o Overview) save(path string) (earlier string, err error) {
	content, err := o.Table().For(path)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", o.Table().Save(path)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxSheet:
		return "", ErrOtherFile
	}
	old, err := os.ReadFile(path)
	if err != nil || bytes.Equal(old, content) {
		return "", err
	}
	if len(old) > 0 {
		if !o.supersedes(old) {
			return "", ErrOtherFile
		}
		if earlier, err = CopyAside(path, old, info); err != nil {
			return "", err
		}
	}
	return earlier, o.Table().Save(path)
}

// CopyAside writes a file's data to a new file beside it, named for when it was last saved.
func CopyAside(path string, data []byte, info fs.FileInfo) (string, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + "-" + info.ModTime().Format("2006-01-02-150405")
	for name, n := stem+extension, 2; ; name, n = fmt.Sprint(stem, "-", n, extension), n+1 {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
			_ = os.Remove(name)
		}
		return name, err
	}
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
	if slices.ContainsFunc(header[len(leadingColumns):last], isAdded) {
		return false
	}
	for _, row := range o.Rows {
		classes[row.ClassName], classes[spreadsheet.Text(row.ClassName).Field()] = true, true
	}
	return !slices.ContainsFunc(pages[0].Rows[1:], func(row []string) bool {
		row = append(row, make([]string, max(0, len(header)-len(row)))...) // a workbook leaves out empty cells at the end
		return len(row) > len(header) || !classes[row[classColumn]]
	})
}

// isAdded reports whether a heading between the first columns and the last is the teacher's own.
func isAdded(heading string) bool {
	return !slices.Contains(accuracyColumns, heading) && strings.ContainsFunc(strings.TrimPrefix(heading, percentColumn), unicode.IsLetter)
}

// SheetName returns a name, without an extension, for a class's sheet on some day.
func SheetName(class string, day time.Time) string {
	return FileName(class) + " " + day.Format(time.DateOnly)
}

// FileName returns a name as every system can give it to a file.
func FileName(name string) string {
	fit := func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}
	return cmp.Or(strings.TrimLeft(strings.Map(fit, name), ". "), "maze")
}
