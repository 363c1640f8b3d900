package maps_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/maps"
	"maze/maps/diagnostic"
)

func wantRefusal(t *testing.T, err error, kind diagnostic.Kind) {
	t.Helper()
	if m, ok := errors.AsType[*diagnostic.Message](err); !ok || m.Kind != kind {
		t.Errorf("got %v, want %v", err, &diagnostic.Message{Kind: kind})
	}
}

// cellList writes a generated maze with a line for each room. The format gets the
// row, the column, and the sides east, west, north and south.
func cellList(m *maps.Map, header, format, open, closed string) string {
	list := []byte(header)
	for x := 1; x < m.Width(); x += 2 {
		for y := 1; y < m.Height(); y += 2 {
			side := func(dx, dy int) string {
				return map[bool]string{true: open, false: closed}[m.Open(maps.Point{X: x + dx, Y: y + dy})]
			}
			list = fmt.Appendf(list, format, y/2+1, x/2+1, side(1, 0), side(-1, 0), side(0, -1), side(0, 1))
		}
	}
	return string(list)
}

func TestListOfCellsGivesItsRooms(t *testing.T) {
	for name, style := range map[string][4]string{
		"pyamaze":        {"  cell  ,E,W,N,S\n", "\"(%d, %d)\",%s,%s,%s,%s\n", "1", "0"},
		"no quotes":      {"cell,E,W,N,S\n", "(%d, %d),%s,%s,%s,%s\n", "1", "0"},
		"saved in Excel": {"\ufeffMy maze;;;;\r\n;;;;\r\nCell;e;w;n;s\r\n", "(%d, %d);%s;%s;%s;%s\r\n;;;;\r\n", "1,0", "0,0"},
		"two columns":    {"row\tcol\tright\tleft\tup\tdown\n", "%d.0\t%dE+00\t%s\t%s\t%s\t%s\n", "TRUE", "FALSE"},
		"1 for a wall":   {"y,x,east,west,north,south\n", "%d,%d,%s,%s,%s,%s\n", "0", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range 10 {
				want, _ := maps.Generate(5+2*seed, 9, uint64(seed))

				m, report := read(t, cellList(want, style[0], style[1], style[2], style[3]), maps.Options{})

				if wantMap(t, m, want.String()); report.Format != "cells" || len(report.Warnings) > 0 {
					t.Errorf("got %s with warnings %q", report.Format, report.Warnings)
				}
			}
		})
	}
}

func TestListOfCellsMayHaveMoreLinesThanADrawing(t *testing.T) {
	want, _ := maps.Generate(201, 201, 1)

	m, _ := read(t, cellList(want, "row,col,E,W,N,S\n", "%d,%d,%s,%s,%s,%s\n", "1", "0"), maps.Options{})

	wantMap(t, m, want.String())
}

func TestTableThatIsNoDrawingIsRefused(t *testing.T) {
	const cells = "row,col,E,W,N,S\n1,1,1,0,0,1\n"
	for name, c := range map[string]struct {
		data string
		want diagnostic.Kind
	}{
		"quiz":            {"name,q1,q2,q3,q4\nann,1,0,1,1\nbob,0,0,1,0\ncy,1,0,0,1\ndi,1,1,0,0\n", diagnostic.Table},
		"names last":      {"q1,q2,q3,q4,name\n1,0,1,1,ann\n0,0,1,0,bob\n1,0,0,1,cy\n1,1,0,0,di\n", diagnostic.Table},
		"no header":       {"ann,1,0,1,1\nbob,0,0,1,0\ncy,1,0,0,1\ndi,1,1,0,0\n", diagnostic.Table},
		"attendance":      {"No;Mon;Tue;Wed;Thu\n1;x;;x;x\n2;;;x;\n3;x;;;x\n4;x;x;;\n", diagnostic.Table},
		"truth table":     {"A,B,AND,OR\n0,0,0,0\n0,1,0,1\n1,0,0,1\n1,1,1,1\n", diagnostic.Table},
		"coordinates":     {"x,y,wall\n0,0,1\n0,1,1\n0,2,1\n1,0,1\n1,1,0\n1,2,0\n2,0,1\n2,1,0\n2,2,1\n", diagnostic.Table},
		"edges":           {"from,to\n0,1\n1,2\n0,3\n3,4\n1,0\n2,1\n", diagnostic.Table},
		"half a cell":     {cells + "1,2,0,1\n", diagnostic.BadCell},
		"cell left out":   {cells + "1,2,0,1,0,0\n2,2,0,0,0,0\n", diagnostic.MissingCell},
		"one-sided wall":  {cells + "1,2,0,0,0,0\n", diagnostic.CellsDisagree},
		"cell twice":      {cells + "1,1,0,0,0,1\n", diagnostic.CellsDisagree},
		"cell far away":   {cells + "999999,1,0,0,0,0\n", diagnostic.TooLarge},
		"colours":         {",,,\n,,,\n,,,\n", diagnostic.Unmarked},
		"colours, quoted": {"\"\"\t\"\"\n\"\"\t\"\"\n", diagnostic.Unmarked},
		"colours, notes":  {"My maze;;;\n;S;;\n;;;\n;;;\n;;;\n;;;Finish\n", diagnostic.Unmarked},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := maps.Read(strings.NewReader(c.data), maps.Options{})

			wantRefusal(t, err, c.want)
		})
	}
}

func TestSheetWithCountedColumnsIsStillADrawing(t *testing.T) {
	for _, header := range []string{"", "V1,V2,V3,V4,V5\n", "col 1,col 2,col 3,col 4,col 5\n"} {
		m, _ := read(t, header+"1,1,1,0,1\n0,0,0,0,1\n1,0,1,0,0\n1,0,0,0,1\n", maps.Options{})

		wantMap(t, m, "###.#\n....#\n#.#..\n#...#\n")
	}
}

func TestEmptyCSVFileAsksForMarks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "colours.CSV")
	if err := os.WriteFile(path, []byte("\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}

	_, _, err := maps.Load(path, maps.Options{})

	wantRefusal(t, err, diagnostic.Unmarked)
}

func TestBuiltInMapHasRoomForThePlayersThatItSuits(t *testing.T) {
	for _, b := range maps.Builtins() {
		m, _ := maps.Named(b.Name)

		if m.TooSmallFor(b.MaxPlayers) || m.TooSmallFor(32) != (b.MaxPlayers < 30) {
			t.Errorf("%s suits %d players, and has room for %d", b.Name, b.MaxPlayers, m.Capacity())
		}
	}
}
