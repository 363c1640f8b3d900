package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// A cost is what a workbook takes to read. A small file can stand for gigabytes, and
// excelize spends them before it returns a row, so the cost is counted beforehand.
type cost struct {
	bytes  int // unzipped
	markup int // tags and attributes, of which a cell has about seven
	cells  int // with the empty ones before each, and the empty rows, which are all filled in
	copies int // a bound on the bytes of shared text, which each cell that uses it gets anew
}

// limit keeps a read under 2 s and 200 MB. It allows about 55,000 cells.
var limit = cost{bytes: 8 << 20, markup: 400_000, cells: 300_000, copies: 32 << 20}

const (
	maxParts  = 2000 // files in the archive
	maxSheets = 256
)

func (c cost) times(n int) cost { return cost{n * c.bytes, n * c.markup, n * c.cells, n * c.copies} }

func (c cost) plus(d cost) cost {
	return cost{c.bytes + d.bytes, c.markup + d.markup, c.cells + d.cells, c.copies + d.copies}
}

func (c cost) exceeds(d cost) bool {
	return c.bytes > d.bytes || c.markup > d.markup || c.cells > d.cells || c.copies > d.copies
}

// A survey gathers what the parts of a workbook say of each other.
type survey struct {
	links   map[string]int  // to each part, by partName: a sheet is read once for each
	sheets  map[string]bool // by the id of their link
	longest int             // shared text, in bytes
	sharing int             // cells that use one
}

func partName(name string) string {
	return strings.ToLower(path.Base(path.Clean(strings.ReplaceAll(name, `\`, "/"))))
}

// checkCost refuses data unless it is an archive that costs no more than most.
func checkCost(data []byte, most cost) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || !IsWorkbook(data) {
		return ErrNotWorkbook
	}
	if len(archive.File) > maxParts {
		return ErrTooLarge
	}
	s := survey{links: map[string]int{}, sheets: map[string]bool{}}
	parts, total := map[string]cost{}, cost{}
	for _, file := range archive.File {
		if file.UncompressedSize64 > uint64(most.bytes-total.bytes) {
			return ErrTooLarge
		}
		content, err := unzip(file)
		if err != nil {
			return ErrNotWorkbook
		}
		part := cost{bytes: len(content), markup: bytes.Count(content, []byte("<")) + bytes.Count(content, []byte("="))}
		if total = total.plus(part); total.exceeds(most) {
			return ErrTooLarge
		}
		if part.cells, err = s.scan(content); err != nil {
			return err
		}
		parts[partName(file.Name)] = parts[partName(file.Name)].plus(part)
	}
	total = cost{copies: s.longest * s.sharing}
	for name, part := range parts {
		if part.cells > 0 {
			part = part.times(max(1, s.links[name]))
		}
		total = total.plus(part)
	}
	if total.exceeds(most) || len(s.sheets) > maxSheets {
		return ErrTooLarge
	}
	return nil
}

// IsWorkbook reports whether data begins as an .xlsx file does.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// unzip fails on a file that is longer than the archive says.
func unzip(file *zip.File) ([]byte, error) {
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }() // nothing was written
	return io.ReadAll(r)
}

// scan notes what is in one part, and returns its cost in cells.
func (s *survey) scan(content []byte) (cells int, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = charset.NewReaderLabel
	var row, column, width, textStart int
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return cells, nil //nolint:nilerr // its end, or a picture: excelize reads no further either
		}
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "si" {
			s.longest = max(s.longest, int(decoder.InputOffset())-textStart)
		}
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "si":
			textStart = int(decoder.InputOffset())
		case "row":
			number, _ := strconv.Atoi(attribute(element, "r"))
			next := max(row+1, min(number, excelize.TotalRows))
			cells, row, column, width = cells+next-row, next, 0, 0
		case "c":
			column++
			if x, _, err := excelize.CellNameToCoordinates(attribute(element, "r")); err == nil {
				column = x
			}
			cells, width = cells+max(1, column-width), max(width, column)
			if attribute(element, "t") == "s" {
				s.sharing++
			}
		case "Relationship":
			s.links[partName(attribute(element, "Target"))]++
		case "sheet":
			if id := attribute(element, "id"); !s.sheets[id] {
				s.sheets[id] = true
			} else if id != "" {
				return 0, ErrNotWorkbook
			}
		}
	}
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			value = a.Value
		}
	}
	return value
}
