package classlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// idColumns returns the columns that may hold ids, the best first.
func (h header) idColumns(body table) []int {
	columns := slices.Clone(h[schoolID:])
	if h.has(first) && h.has(last) && count(body, func(r row) bool { return strings.Contains(r.cell(h[plain]), " ") }) == 0 {
		columns = append(columns, h[plain]) // Untis keeps its short name there
	}
	for x := range body.width() {
		if isMost(count(body, func(r row) bool { return isEmail(r.cell(x)) }), len(body)) && len(h.nameColumns()) == 0 {
			columns = append(columns, x) // with no heading to say that it is a parent's
		}
	}
	return slices.DeleteFunc(columns, func(x int) bool { return x < 0 })
}

// idIn returns an id as the register has it, whatever the file has done to it.
func (r row) idIn(column int) string {
	cell := width.Fold.String(r.cell(column))
	id := strings.TrimPrefix(cell, "#") // Brightspace's
	number, scientific := formatted.FindStringSubmatch(id), withExponent.FindStringSubmatch(id)
	switch {
	case scientific != nil && scientific[3] == strconv.Itoa(len(scientific[2])):
		return scientific[1] + scientific[2]
	case scientific != nil, failed.MatchString(cell):
		return ""
	case number != nil:
		return strings.Join(strings.FieldsFunc(number[1], func(r rune) bool { return !unicode.IsDigit(r) }), "")
	case isAddress(id):
		return strings.ToLower(id)
	}
	return id
}

var (
	// formatted matches a whole number as a spreadsheet shows it: 26,001 or 26001.0.
	formatted = regexp.MustCompile(`^(\d{1,3}(?:[ ,.']\d{3})+|\d+)(?:[.,]00?)?$`)
	// withExponent matches 2.6001E+04, and 2.6E+11, which has lost its last digits.
	withExponent = regexp.MustCompile(`^(\d)[.,]?(\d*)[Ee]\+0?(\d+)$`)
	failed       = regexp.MustCompile(`^#(N/A|.*[!?])$`)
)

// identify gives the entries their ids, from the first of the columns that tells most
// of them apart. A pupil who is on several rows under one id is kept once.
func identify(entries []entry, columns []int) []entry {
	for _, x := range columns {
		if identified, ok := identifyBy(entries, x); ok {
			return identified
		}
	}
	return entries
}

func identifyBy(entries []entry, column int) (identified []entry, ok bool) {
	owners := map[string]string{}
	for _, e := range entries {
		e.id = e.idIn(column)
		if owner, seen := owners[e.id]; seen && owner == e.name {
			continue
		} else if seen {
			return nil, false
		}
		if e.id != "" {
			owners[e.id] = e.name
		}
		identified = append(identified, e)
	}
	return identified, isMost(len(owners), len(identified)) && !arePlaces(owners, len(identified))
}

// arePlaces reports whether ids only number the rows, perhaps with gaps. Next term they would be other pupils'.
func arePlaces(ids map[string]string, rows int) bool {
	for id := range ids {
		if n, err := strconv.Atoi(id); err != nil || n > 2*rows {
			return false
		}
	}
	return true
}
