package drawing

import (
	"regexp"
	"slices"
	"strings"

	"maze/maps/diagnostic"
)

// checkSupported refuses the drawings that would pass for grids, and be misread.
func checkSupported(rows []row) error {
	switch {
	case isMarkdownTable(rows):
		return errorAt(rows[0].line, diagnostic.MarkdownTable)
	case isSlanted(rows):
		return errorAt(rows[0].line, diagnostic.Slanted)
	}
	return nil
}

var tableRule = regexp.MustCompile(`^\|( *:?-+:? *\|){2,}$`)

// isMarkdownTable recognises a rule at the top, and as many bars in every row.
func isMarkdownTable(rows []row) bool {
	isRule := func(r row) bool { return isDown(r.at(r.indent())) && tableRule.MatchString(r.text()) }
	top := slices.IndexFunc(rows[:min(2, len(rows))], isRule)
	if top < 0 {
		return false
	}
	bars := strings.Count(rows[top].text(), "|")
	return !slices.ContainsFunc(rows[top+1:], func(r row) bool { return strings.Count(r.text(), "|") != bars })
}

// isSlanted recognises diagonal and hexagonal mazes by their slashes of both kinds.
func isSlanted(rows []row) bool {
	if !slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(r.cells, '\\') || slices.Contains(r.cells, '╲') }) {
		return false
	}
	count := countSymbols(rows)
	rising, falling := count.of('/')+count.of('╱'), count.of('\\')+count.of('╲')
	return rising > 0 && atLeast(rising+falling, 35, count.total-count.of(blank))
}
