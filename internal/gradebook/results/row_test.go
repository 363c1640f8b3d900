package results

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"maze/internal/gradebook/spreadsheet"
)

func TestRenamedPlayerKeepsTheirKey(t *testing.T) {
	later := finished(2, 4, 1)
	later.Scores[0].Name = "Annie"

	table := Rounds(lessonOf(finished(1, 3), later))

	if ann, annie, bob := table[1][playerColumn], table[2][playerColumn], table[3][playerColumn]; ann != annie || ann == bob {
		t.Errorf("ann is %v, Annie %v and bob %v", ann, annie, bob)
	}
}

func TestBotIsMarkedAndTakesNoRankFromAPerson(t *testing.T) {
	path, result := newPath(t), finished(1, 3, 4)
	result.Scores[1].Bot = true

	must(t, save(path, result))

	wantContent(t, path, bom+heading+"1,T,classic,bob,,4,1,ID,P,yes\r\n1,T,classic,ann,,3,1,ID,P,no\r\n")
}

func TestNameAndMapStayText(t *testing.T) {
	path, result := newPath(t), finished(1, 3, 2)
	result.Map, result.Scores[0].Name, result.Scores[1].Name = "3 May", "Jan 2", "TRUE"

	must(t, save(path, result))

	wantContent(t, path, bom+heading+"1,T,'3 May,'Jan 2,,3,1,ID,P,no\r\n1,T,'3 May,'TRUE,,2,2,ID,P,no\r\n")
}

func TestTeachersWorkbookGainsASheetAndKeepsItsOwn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marks.xlsx")
	must(t, spreadsheet.Table{spreadsheet.Texts("essay", "B+")}.Save(path))

	must(t, save(path, finished(1, 3)))
	must(t, save(path, finished(2, 4)))

	wantScores(t, path, "1 ann 3", "2 ann 4")
	if pages, err := spreadsheet.Read([]byte(content(t, path))); err != nil || !reflect.DeepEqual(pages[0].Rows, [][]string{{"essay", "B+"}}) {
		t.Errorf("got %v, %v", pages, err)
	}
}

func TestReleasesFileWithAWorkbooksNameIsAddedTo(t *testing.T) {
	const released = bom + "round,time,map,name,team,score,rank,id\r\n"
	path := filepath.Join(t.TempDir(), "scores.xlsx")
	must(t, os.WriteFile(path, []byte(released), 0o600))

	must(t, save(path, finished(1, 3)))

	wantContent(t, path, released+"1,T,classic,ann,,3,1,ID\r\n")
}

func TestPupilWithTwoSeatsInARoundHasOneRow(t *testing.T) {
	lesson := inClass(lessonOf(finished(1, 3, 2, 4)), ann, zoe, ann)

	path := fileWith(t, string(Rounds(lesson).CSV()))

	wantScores(t, path, "1 Zoë Ng 2", "1 Ann Lee 7")
}

func TestRowThatAReleaseWroteIsNotAddedAgain(t *testing.T) {
	round := finished(1, 3)
	round.Clock = time.Minute
	sum := sha256.Sum256([]byte("1 60000000000 1"))
	path := fileWith(t, fmt.Sprintf("%s1,,classic,ann,,3,1,r%x,,no\r\n", heading, sum[:7]))

	must(t, save(path, round, finished(2, 4)))

	wantScores(t, path, "1 ann 3", "2 ann 4")
}
