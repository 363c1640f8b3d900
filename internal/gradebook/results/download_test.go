package results

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"maze/internal/gradebook/spreadsheet"
)

func TestDownloadIsTheSameAsTheFile(t *testing.T) {
	lesson, path := inClass(lessonOf(finished(1, 3, 2), finished(2, 1, 4, 6)), ann, zoe), newPath(t)
	recorder := New(path)
	recorder.Keep(lesson)
	recorder.Close() // a failure shows in the file

	got := string(Rounds(lesson).CSV())

	if want := content(t, path); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDownloadedWorkbookHasTotalsAndRounds(t *testing.T) {
	data, err := Workbook(after(3, 4))
	must(t, err)

	pages, err := spreadsheet.Read(data)

	must(t, err)
	if len(pages) != 2 || !reflect.DeepEqual(pages[0].Rows[1], []string{"ann", "", "7", "1", "3", "4"}) || pages[1].Rows[2][scoreColumn] != "4" {
		t.Errorf("got %v", pages)
	}
}

func TestTimeIsADateInAWorkbook(t *testing.T) {
	data, err := Workbook(after(3))
	must(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(data))
	must(t, err)
	defer book.Close() //nolint:errcheck // it is only read

	raw, err := book.GetCellValue(roundsSheet, "B2", excelize.Options{RawCellValue: true})

	if days, _, _ := strings.Cut(raw, "."); err != nil || days != "46398" {
		t.Errorf("2027-01-11 is stored as %q, %v", raw, err)
	}
}
