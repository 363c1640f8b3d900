package teach

import (
	"strings"
	"testing"

	"maze/internal/gradebook"
)

// withHandIns returns a teacher at the grid. Zoe and Ann have handed in one program, which is marked for Zoe alone.
func withHandIns(t *testing.T) *teacher {
	u := inLesson(t)
	program := gradebook.Program{Task: "corridor", Language: "javascript", Source: strings.Repeat("// </pre><b>mine</b>\n", 20)}
	for _, pupil := range u.class.Pupils[:2] {
		u.must(u.book.SaveDraft(pupil.ID, gradebook.Draft{Program: program}, true))
	}
	mark := gradebook.LevelMark{Verdict: "solved", Steps: 34, Best: 30}
	u.must(u.book.MarkHandIn(u.class.Pupils[0].ID, gradebook.HandIn{Program: program, Mark: mark}))
	return u.follow("Programs")
}

func TestFeedbackShowsAProgramAsTextAndNamesNobodyElse(t *testing.T) {
	u := withHandIns(t).sees("Identical to Ann")

	u.follow("Zoe").sees("solved in 34 steps, best 30", "</pre><b>mine</b>").seesNo("Ann")
}

func TestHandInWithNoMarkIsShownAsSuch(t *testing.T) {
	u := withHandIns(t).sees("Not marked yet: 1.")

	u.follow("Ann").sees("Handed in: not marked yet")
}

func TestLevelSheetHasEveryPupilInTheListsOrder(t *testing.T) {
	u := withHandIns(t).follow("CSV")

	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(u.reply.Body.String(), "\r", "")), "\n")

	if len(rows) != 4 || rows[1] != "Zoe,1,,1,,,,,,,,,,,Ann" || rows[2] != "Ann,not marked yet,,not marked yet,,,,,,,,,,,Zoe" || !strings.HasSuffix(rows[3], ",,,,,,,,,,,,,,") {
		t.Errorf("the sheet is %q", rows)
	}
}
