package spreadsheet

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhatLooksLikeAValueGetsAnApostrophe(t *testing.T) {
	for _, name := range []string{
		"=1+1", "+1", "-x", "@ann", "＝1", "007", "3/4", "1e5", "50%", "$5", "(5)", "５", "12:30", "5 pm",
		"Jan 2", "jan2", "3 May", "3rd May", "May-24", "Sept 2", "April 2", "Mai 2", "2 sty", "5月3日",
		"TRUE", "false", "Wahr", "PRAWDA", "#N/A", "#DIV/0!", "TRUE;x",
	} {
		if got := Text(name).Field(); got != "'"+name {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestOrdinaryNameIsWrittenAsItIs(t *testing.T) {
	for _, name := range []string{"", "ann", "Jan", "May", "Ann 2", "Maria 2", "Jan Kowalski 2", "7b", "a=b", "R2D2", "True Blue", "round 1", "#1 fan"} {
		if got := Text(name).Field(); got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestFormulaAfterASemicolonGetsAnApostrophe(t *testing.T) {
	if got := Text("a;=1+1").Field(); got != "a;'=1+1" {
		t.Errorf("got %q", got)
	}
}

func TestNumbersAreWrittenBare(t *testing.T) {
	got := Table{{Int(-3), Verbatim("0.13"), {}, Text("-3")}}.CSV()

	if want := BOM + "-3,0.13,,'-3\r\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWorkbookHoldsTextAsTextAndNumbersAsNumbers(t *testing.T) {
	data, err := XLSX(Sheet{"Marks", Table{{Text("=1+1"), Text("007"), Int(7)}}})
	must(t, err)

	book, err := excelize.OpenReader(bytes.NewReader(data))
	must(t, err)
	for cell, want := range map[string]struct {
		value string
		kind  excelize.CellType
	}{"A1": {"=1+1", excelize.CellTypeSharedString}, "B1": {"007", excelize.CellTypeSharedString}, "C1": {"7", excelize.CellTypeUnset}} {
		value, _ := book.GetCellValue("Marks", cell)
		if kind, _ := book.GetCellType("Marks", cell); value != want.value || kind != want.kind {
			t.Errorf("%s is %q, of type %d", cell, value, kind)
		}
	}
}

func TestTimeIsADateInAWorkbook(t *testing.T) {
	noon := time.Date(2027, 1, 11, 12, 0, 0, 0, time.FixedZone("", 9*60*60))
	data, err := XLSX(Sheet{"Marks", Table{{Time(noon)}}})
	must(t, err)

	book, err := excelize.OpenReader(bytes.NewReader(data))
	must(t, err)
	shown, _ := book.GetCellValue("Marks", "A1")
	if serial, _ := book.GetCellValue("Marks", "A1", excelize.Options{RawCellValue: true}); serial != "46398.5" || shown != "2027-01-11 12:00" {
		t.Errorf("it holds %s, and shows %s", serial, shown)
	}
}

func TestAnySavedNameIsReadBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{",", `"`, "é", "猫", "ann", "=", "3", "May", "TRUE", "|"}
	table, want := Table{Texts("name", "total")}, [][]string{{"name", "total"}}
	for range 200 {
		name := ""
		for range 1 + random.IntN(4) {
			name += pieces[random.IntN(len(pieces))]
		}
		table, want = append(table, []Cell{Text(name), Int(1)}), append(want, []string{name, "1"})
	}
	for _, file := range []string{"marks.csv", "marks.XLSX"} {
		path := filepath.Join(t.TempDir(), file)
		must(t, table.Save(path))
		data, err := os.ReadFile(path)
		must(t, err)

		pages, err := Read(data)

		if must(t, err); !reflect.DeepEqual(pages[0].Rows, want) || (pages[0].Sheet == "") != (file == "marks.csv") {
			t.Errorf("%s came back as %v", file, pages)
		}
	}
}

func TestOtherBinaryFileIsRefused(t *testing.T) {
	for data, want := range map[string]error{"\x89PNG\x00": ErrBinary, "PK\x03\x04\x00": ErrNotWorkbook} {
		if _, err := Read([]byte(data)); !errors.Is(err, want) {
			t.Errorf("%q gave %v", data, err)
		}
	}
}
