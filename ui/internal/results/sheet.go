package results

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// bom tells Excel that a file is UTF-8.
const bom = "\ufeff"

var (
	errNotText  = errors.New(`it is not a CSV file in UTF-8`)
	errCodePage = errors.New(`it was saved as "CSV", which cannot hold these names, and not as "CSV UTF-8"`)
	errQuote    = errors.New("it has a quotation mark that is never closed")
)

// A sheet is a results file as it was last saved, by maze or by a spreadsheet.
// Lines that need no correction are kept byte for byte.
type sheet struct {
	comma  rune
	lines  []line
	layout *layout // of the last header; nil before the first
}

type line struct {
	raw    []byte
	cells  []string
	layout *layout // of the header above it
}

// A layout says where each column stands, since people move and add columns.
type layout [columns]int

// merge returns the file old with rows in it. A row that is there already has
// its score and rank corrected, and the others are added at the end.
func merge(old []byte, rows []row) ([]byte, error) {
	if bytes.IndexByte(old, 0) >= 0 {
		return nil, errNotText
	}
	body, marked := bytes.CutPrefix(old, []byte(bom))
	s := parse(body)
	if s.endsInsideQuotes() {
		return nil, errQuote
	}
	missing := s.correct(rows)
	added := s.encodeRows(missing)

	var out []byte
	if marked || utf8.Valid(body) {
		out = []byte(bom)
	} else if utf8.RuneCount(added) != len(added) {
		return nil, errCodePage // there is no telling which code page it is in
	}
	for _, l := range s.lines {
		out = append(out, l.raw...)
	}
	if len(body) > 0 && len(added) > 0 && !bytes.HasSuffix(out, []byte("\n")) {
		out = append(bytes.TrimSuffix(out, []byte("\r")), "\r\n"...)
	}
	return append(out, added...), nil
}

// parse reads body with whichever separator reveals a header.
func parse(body []byte) *sheet {
	for _, comma := range ",;\t" {
		if s := parseWith(body, comma); s.layout != nil {
			return s
		}
	}
	return parseWith(body, ',')
}

func parseWith(body []byte, comma rune) *sheet {
	s := &sheet{comma: comma}
	reader := csv.NewReader(bytes.NewReader(withNewlines(body)))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = comma, -1, true
	for start := int64(0); ; start = reader.InputOffset() {
		cells, err := reader.Read()
		if err != nil {
			s.lines = append(s.lines, line{raw: body[start:]})
			return s
		}
		if l := layoutOf(cells); l != nil {
			s.layout = l
		}
		s.lines = append(s.lines, line{body[start:reader.InputOffset()], cells, s.layout})
	}
}

// withNewlines returns body, at the same length, with a newline for each bare
// carriage return. Excel's "Macintosh" format ends its lines so.
func withNewlines(body []byte) []byte {
	body = bytes.Clone(body)
	for i, b := range body {
		if b == '\r' && (i+1 == len(body) || body[i+1] != '\n') {
			body[i] = '\n'
		}
	}
	return body
}

// layoutOf returns nil unless cells is a header. Ids go last where it has no
// column for them.
func layoutOf(cells []string) *layout {
	var l layout
	for c, name := range header {
		l[c] = slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) })
		if l[c] < 0 && column(c) != idColumn {
			return nil
		}
	}
	if l[idColumn] < 0 {
		l[idColumn] = len(cells)
	}
	return &l
}

// endsInsideQuotes reports whether an added row would be read as part of the
// last cell.
func (s *sheet) endsInsideQuotes() bool {
	if len(s.lines) < 2 {
		return false
	}
	last := s.lines[len(s.lines)-2].raw // after it come only blank lines
	return len(parseWith(slices.Concat(last, []byte("\r\nnext")), s.comma).lines) < 3
}

// correct brings the lines that hold rows up to date, and returns the rows that
// no line holds.
func (s *sheet) correct(rows []row) []row {
	byID, found := make(map[string]row, len(rows)), map[string]bool{}
	for _, r := range rows {
		for _, id := range r.ids {
			byID[id] = r
		}
	}
	for i, l := range s.lines {
		if l.layout == nil || len(l.cells) <= slices.Max(l.layout[:]) {
			continue
		}
		r, ok := byID[l.cells[l.layout[idColumn]]]
		if !ok || found[r.cells[idColumn]] {
			continue
		}
		found[r.cells[idColumn]] = true
		before := slices.Clone(l.cells)
		l.cells[l.layout[idColumn]] = r.cells[idColumn] // the only one that a later run will know
		if score, rank := &l.cells[l.layout[scoreColumn]], &l.cells[l.layout[rankColumn]]; improves(r, *score, *rank) {
			*score, *rank = r.cells[scoreColumn], r.cells[rankColumn]
		}
		if !slices.Equal(before, l.cells) {
			blank := len(l.raw) - len(bytes.TrimLeft(l.raw, "\r\n"))
			s.lines[i].raw = slices.Concat(l.raw[:blank], s.encode(l.cells))
		}
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return found[r.cells[idColumn]] })
}

// improves reports whether r should replace a score and rank in the file.
// Points are never lost, so a higher score is from a writer that knows more,
// and one that is no number is the teacher's own.
func improves(r row, score, rank string) bool {
	theirs, err := strconv.Atoi(score)
	ours, _ := strconv.Atoi(r.cells[scoreColumn])
	return err == nil && (ours > theirs || ours == theirs && r.cells[rankColumn] != rank)
}

// encodeRows returns rows in the file's own layout, after a header if it has none.
func (s *sheet) encodeRows(rows []row) []byte {
	at := s.layout
	if at == nil && len(rows) > 0 {
		at, rows = layoutOf(header[:]), slices.Insert(rows, 0, row{cells: header})
	}
	var out []byte
	for _, r := range rows {
		cells := make([]string, slices.Max(at[:])+1)
		for c, cell := range r.cells {
			cells[at[c]] = cell
		}
		out = append(out, s.encode(cells)...)
	}
	return out
}

func (s *sheet) encode(cells []string) []byte {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma, writer.UseCRLF = s.comma, true
	_ = writer.WriteAll([][]string{cells}) // a Buffer takes everything
	return out.Bytes()
}
