package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

// A draft is a workbook as its XML, so that it can be one that no spreadsheet would save.
type draft struct {
	sheets, links int    // each part of a sheet is in the book so many times
	rows, texts   string // of each sheet, and those that they share
}

func (d draft) bytes() []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name, content string) {
		w, _ := archive.Create(name) // a Buffer takes everything
		_, _ = io.WriteString(w, content)
	}
	var sheets, links strings.Builder
	for s := range max(1, d.sheets) {
		add(fmt.Sprintf("xl/worksheets/sheet%d.xml", s), "<worksheet><sheetData>"+d.rows+"</sheetData></worksheet>")
		for l := range max(1, d.links) {
			fmt.Fprintf(&sheets, `<sheet name="%d %d" sheetId="%[1]d%[2]d" r:id="r%[1]d.%[2]d"/>`, s, l)
			fmt.Fprintf(&links, `<Relationship Id="r%d.%d" Target="worksheets/sheet%[1]d.xml"/>`, s, l)
		}
	}
	const spaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"`
	const rels = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%s</Relationships>`
	add("_rels/.rels", fmt.Sprintf(rels, `<Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/>`))
	add("xl/workbook.xml", "<workbook "+spaces+"><sheets>"+sheets.String()+"</sheets></workbook>")
	add("xl/_rels/workbook.xml.rels", fmt.Sprintf(rels, links.String()))
	add("xl/sharedStrings.xml", "<sst "+spaces+">"+d.texts+"</sst>")
	_ = archive.Close()
	return file.Bytes()
}

const (
	farCell    = `<row><c r="XFD1"><v>1</v></c></row>`
	sharedCell = `<c t="s"><v>0</v></c>`
)

func text(size int) string { return "<si><t>" + strings.Repeat("a", size) + "</t></si>" }

func TestWorkbookThatStandsForTooMuchIsRefused(t *testing.T) {
	for name, d := range map[string]draft{
		"far columns":         {sheets: 100, rows: strings.Repeat(farCell, 25)},
		"far rows":            {rows: `<row r="1048576"><c><v>1</v></c></row>`},
		"many sheets":         {sheets: maxSheets + 1},
		"one sheet, repeated": {links: 100, rows: farCell},
		"much text":           {texts: text(limit.bytes)},
		"many texts":          {texts: strings.Repeat("<si/>", limit.markup)},
		"one text, repeated":  {rows: "<row>" + strings.Repeat(sharedCell, 1000) + "</row>", texts: text(100_000)},
	} {
		data := d.bytes()

		_, reading := Read(data)
		_, changing := OpenWorkbook(data)

		if !errors.Is(reading, ErrTooLarge) || !errors.Is(changing, ErrTooLarge) {
			t.Errorf("%s gave %v and %v", name, reading, changing)
		}
	}
}

func TestStrayFarCellIsRead(t *testing.T) {
	pages, err := Read(draft{rows: "<row>" + sharedCell + "</row>" + farCell, texts: text(3)}.bytes())

	if must(t, err); pages[0].Rows[0][0] != "aaa" || len(pages[0].Rows[1]) != 16384 {
		t.Errorf("got %.3q", pages[0].Rows[0])
	}
}

// Each of these is just within a limit, and so the slowest or the largest of its kind.
func BenchmarkWorkbookAtTheLimit(b *testing.B) {
	const spare = 100
	for name, d := range map[string]draft{
		"far columns":        {rows: strings.Repeat(farCell, limit.cells/16385)},
		"far rows":           {rows: fmt.Sprintf(`<row r="%d"><c><v>1</v></c></row>`, limit.cells-spare)},
		"many cells":         {rows: "<row>" + strings.Repeat("<c/>", limit.cells-spare) + "</row>"},
		"many values":        {rows: strings.Repeat("<row>"+strings.Repeat(sharedCell, 9)+"</row>", limit.markup/48), texts: text(20)},
		"many attributes":    {rows: "<row" + strings.Repeat(` a=""`, limit.markup-spare) + "/>"},
		"much text":          {rows: "<row>" + sharedCell + "</row>", texts: text(limit.bytes - 10_000)},
		"many texts":         {rows: farCell, texts: strings.Repeat("<si/>", limit.markup-spare)},
		"one text, repeated": {rows: "<row>" + strings.Repeat(sharedCell, 1000) + "</row>", texts: text(limit.copies/1000 - spare)},
	} {
		data := d.bytes()
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
