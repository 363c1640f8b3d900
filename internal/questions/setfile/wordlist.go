package setfile

import (
	"regexp"
	"slices"
	"strconv"

	"maze/internal/message"
)

var (
	errCells   = message.Errorf("it has more cells than expected; put quotation marks around text that has a comma")
	errColumns = message.Errorf(`it has more than two columns; head them "Question", "Correct answer" and "Incorrect answer"`)

	// Anki's export begins with such lines, and names the columns that are not the card's.
	ankiSetting = regexp.MustCompile(`^#(separator|html|tags|columns|deck|notetype|guid)( column)?:(.*)`)
	ankiSound   = regexp.MustCompile(`\[sound:[^\]]*\]`)
	ankiGap     = regexp.MustCompile(`\{\{c\d+::`)

	sideNames = regexp.MustCompile(`(?i)^(terms?|definitions?|front|back|words?|translation|meaning|` +
		`begriff|wort|übersetzung|vorderseite|rückseite|término|definición|palabra|traducción|terme|définition|mot|traduction)$`)
	languageNames = regexp.MustCompile(`(?i)^(english|german|spanish|french|polish|portuguese|ukrainian|japanese|chinese|italian|latin|danish|dutch|` +
		`deutsch|englisch|französisch|spanisch|latein|español|inglés|français|anglais|polski|angielski|português|inglês|українська|англійська|日本語|英語|中文|英文)$`) //nolint:misspell // German
)

// parseWordList reads two columns with no headings, as Quizlet and Anki export them.
func parseWordList(rows []row) (drafts []draft) {
	rows, isText := cardsIn(rows)
	wide := 0
	for _, r := range rows {
		if len(r.filled()) > 2 {
			wide++
		}
	}
	for _, r := range rows {
		d, cells := draft{line: r.line, problem: r.problem}, r.filled()
		switch {
		case len(cells) == 0, len(cells) == 2 && answered(drafts[:min(len(drafts), 5)]) == 0 && areHeadings(cells):
			continue
		case 2*wide > len(rows):
			d.refuse(errColumns) // and which two does a shorter row have?
		case len(cells) > 2:
			d.refuse(errCells)
		case wide > 0 && len(cells) == 2 && r.cell(len(r.cells)-2) == "":
			d.refuse(errUnclear) // it may be a note, beside no answer
		case ankiGap.MatchString(cells[0]):
			d.refuse(errGaps)
		}
		for i, cell := range cells {
			cells[i] = ankiSound.ReplaceAllString(cell, "")
			if !isText {
				cells[i] = d.fromAny(cells[i])
			}
		}
		d.text, d.right = cells[0], cells[1:]
		drafts = append(drafts, d)
	}
	return drafts
}

// areHeadings finds "Term, Definition" and "English, German".
func areHeadings(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !sideNames.MatchString(cell) && !languageNames.MatchString(cell) })
}

// cardsIn leaves out headings, Anki's settings and its own columns, and a column of row numbers.
// It also reports whether the settings rule out HTML.
func cardsIn(rows []row) (cards []row, isText bool) {
	unwanted := map[int]bool{}
	for _, r := range rows {
		setting := ankiSetting.FindStringSubmatch(r.cells[0])
		switch {
		case setting != nil && setting[2] != "":
			column, _ := strconv.Atoi(setting[3])
			unwanted[column-1] = true
		case setting != nil:
			isText = isText || setting[0] == "#html:false"
		case len(r.cells) > 1 || !isHeading(r.cells[0]):
			cards = append(cards, r)
		}
	}
	if isNumbered(cards) {
		unwanted[0] = true
	}
	for _, r := range cards {
		for column := range r.cells {
			if unwanted[column] {
				r.cells[column] = ""
			}
		}
	}
	return cards, isText
}

// isNumbered reports whether the rows count 1, 2, 3 before two more cells, which are not
// numbers: those could be a question, its answer and a wrong one.
func isNumbered(rows []row) bool {
	for i, r := range rows {
		if r.cells[0] != strconv.Itoa(i+1) || len(r.cells) != 3 || isNumber(r.cells[1]) {
			return false
		}
	}
	return len(rows) > 1
}
