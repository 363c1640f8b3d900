package setfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"maze/internal/delimited"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/internal/questions"
	"maze/internal/text"
)

var (
	errOpenQuote = message.Errorf("it has a quotation mark that is not closed")
	isRule       = regexp.MustCompile(`^:?---[-:]*$`).MatchString // under a Markdown table's headings
)

// A row has something in it. Its cells are trimmed, and the last is not empty.
type row struct {
	line    int
	cells   []string
	fields  int // how many its line of text has, empty ones too; 0 in a workbook
	problem error
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// rowsOf returns a page's rows. Lines are the text that it was read from, if any.
func rowsOf(page spreadsheet.Page, lines []string) (rows []row) {
	for i, cells := range page.Rows {
		r := row{line: i + 1}
		if lines != nil {
			r.fields = len(cells)
			if overruns(cells, lines[i:]) {
				r.problem = errOpenQuote
			}
		}
		for column, cell := range cells {
			cells[column] = strings.TrimSpace(cell)
			if cells[column] != "" {
				r.cells = cells[:column+1]
			}
		}
		if r.cells != nil && !isRule(strings.Join(r.cells, "")) {
			rows = append(rows, r)
		}
	}
	return rows
}

// overruns reports whether a cell has several lines without being properly quoted in them.
func overruns(cells, lines []string) bool {
	breaks := strings.Count(strings.Join(cells, ""), "\n")
	source := strings.Join(lines[:min(breaks+1, len(lines))], "\n")
	return slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Contains(cell, "\n") && !strings.Contains(source, strings.ReplaceAll(cell, `"`, `""`)+`"`)
	})
}

// parseWorkbook reads the first sheet that has headings, or else the first with word pairs.
func parseWorkbook(data []byte) (file parsed, err error) {
	pages, err := spreadsheet.ReadShown(data)
	if errors.Is(err, spreadsheet.ErrTooLarge) {
		return parsed{}, err
	}
	if err != nil {
		return parsed{}, errFormat
	}
	sheet, best, filled := "", 0, 0
	for _, page := range pages {
		rows := rowsOf(page, nil)
		drafts, headed := parseHeaded(rows)
		rank := 3
		if !headed {
			drafts, rank = parseWordList(rows), 2
		}
		if answered(drafts) == 0 {
			rank = min(len(drafts), 1)
		}
		if rank > best {
			sheet, best, file.drafts = page.Sheet, rank, drafts
		}
		filled += min(len(rows), 1)
	}
	if filled > 1 {
		file.warnings = append(file.warnings, message.New(`read only the sheet "{Name}"; put another first to use that one`,
			message.Fields{"Name": text.Clean(sheet, 120)}))
	}
	return file, nil
}

// parseDelimited reads a table, or typed pairs where more of the lines are that.
func parseDelimited(content string, lines []string) ([]draft, error) {
	if err := checkSize(content, lines); err != nil {
		return nil, err
	}
	rows := rowsOf(spreadsheet.Split(content, separatorOf(lines)), lines)
	if drafts, headed := parseHeaded(rows); headed {
		return drafts, nil
	}
	table, typed := parseWordList(rows), parsePairs(lines)
	switch {
	case mostly(lines, hasBareSeparator) && 2*len(table) > len(typed) && 2*divided(rows) > len(rows):
		return table, nil
	case answered(typed) > answered(table):
		return typed, nil
	case answered(typed) > 0 && 2*answered(typed) > answered(table):
		return nil, message.WithHint(errDivide, "put a tab between them, or use two columns of a spreadsheet")
	}
	return table, nil
}

// checkSize refuses at a glance what is far past the limits. It leaves room for a
// template's empty rows, and for questions that take several lines.
func checkSize(content string, lines []string) error {
	const mostLines, mostCells = 8 * questions.MaxQuestions, 150 * questions.MaxQuestions
	if len(lines) > mostLines {
		return questions.ErrTooMany
	}
	for _, separator := range delimited.Separators {
		if strings.Count(content, string(separator)) > mostCells {
			return spreadsheet.ErrTooLarge
		}
	}
	return nil
}

// separatorOf looks past headings and Anki's settings, and past the semicolons in "go,gehen; fahren".
func separatorOf(lines []string) rune {
	content := strings.Join(slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		return isHeading(line) || ankiSetting.MatchString(line)
	}), "\n")
	separator := delimited.Separator(content)
	if separator == ';' && strings.Count(content, ";") == strings.Count(content, "; ") && mostly(lines, hasBareSeparator) {
		return ','
	}
	return separator
}

func divided(rows []row) (n int) {
	for _, r := range rows {
		if len(r.cells) > 1 {
			n++
		}
	}
	return n
}
