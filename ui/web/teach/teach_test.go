package teach

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"maze/internal/gradebook/classlist"
	"maze/internal/gradebook/spreadsheet"
)

func TestADroppedListIsShownBeforeItIsKept(t *testing.T) {
	u := newTeacher(t).drop("7b.csv", "Name,Student ID\nZoe Quill,S41\nMs Teacher,T1\nAnn Lee,S17\n")

	u.sees("3 pupils", "Zoe Quill S41")
	if _, err := os.Stat(u.book.Path()); err == nil {
		t.Error("the list was kept unseen")
	}
	u.press("Save", "keep", "1").sees("7b 2 pupils", "Zoe Quill – Ann Lee –")
}

func TestPastedNamesAreGivenAClassName(t *testing.T) {
	newTeacher(t).upload("Or paste", "", "Łucja Żak\r\n山田 花子").press("Save", "name", "8a").sees("8a 2 pupils", "Łucja Żak – 山田 花子 –")
}

func TestTheTeacherSettlesAListThatIsInDoubt(t *testing.T) {
	u := newTeacher(t).drop("7b.csv", "Left,Right\nZoe Quill,Bo Hart\nAnn Lee,Di Marsh\nCy Young,Ed Poe\n").sees("Which of these")

	u.follow("Right Bo Hart").press("Save").sees("Bo Hart").seesNo("Zoe")
}

func TestAListThatIsTooLongIsRefusedWithItsCause(t *testing.T) {
	_, cause := classlist.Read(strings.NewReader(strings.Repeat("a", classlist.MaxSize+1)), classlist.Options{})

	newTeacher(t).drop("7b.csv", strings.Repeat("a", 2*classlist.MaxSize)).sees("That did not work", cause.Error()[1:])
}

func TestNextTermsListSaysWhoLeavesAndKeepsTheMarks(t *testing.T) {
	u := afterLesson(t).drop("export (3).csv", "Bo\nAnn\n")

	u.sees("brings the class 7b up to date", "keep their marks: Zoe", "Bo New pupil Ann")
	u.press("Save").sees("Bo – – Ann 3 3 Zoe No longer in this class 9 9")
}

func TestAListNeverReplacesAClassUnannounced(t *testing.T) {
	u := afterLesson(t).open(home).drop("8a.txt", "Bo\nDi\n")

	u.press("Save", "name", "7B").sees("brings the class 7b up to date")

	u.open(classPath(u.class.ID)).seesNo("Di")
}

func TestStartingALessonOpensTheProjectorOnceHoweverOftenItIsPressed(t *testing.T) {
	u := afterLesson(t)
	before := *u

	u.press("Start a lesson")
	before.press("Start a lesson")

	if u.at.String() != projector || before.at.String() != projector || u.live.games != 2 {
		t.Errorf("at %v and %v, after %d games", u.at, before.at, u.live.games)
	}
}

func TestStartingTheNextLessonEndsTheLast(t *testing.T) {
	u := inLesson(t).press("Start a lesson")

	if last, err := u.book.Lesson(1); err != nil || last.Ended.IsZero() || u.live.running.Lesson != 2 {
		t.Errorf("the last ended at %v (%v), and %d runs", last.Ended, err, u.live.running.Lesson)
	}
}

func TestAStalePageDoesNotEndTheNextLesson(t *testing.T) {
	u := inLesson(t)
	stale := *u
	u.press("Start a lesson")

	stale.press("End the lesson").sees("A lesson is running")
}

func TestARunningLessonShowsWhoIsWhere(t *testing.T) {
	u := inLesson(t)
	u.live.running.Seats[1].Away = true
	u.live.running.Seats = append(u.live.running.Seats, Seat{ID: 9, Name: "Not yet a pupil"})

	u.open(home).sees("plum-otter", "1 / 3", "Not here: "+hostile+" Here earlier: Ann", "Red Fox iPad", "Chromebook · away", "Zoe 4 5 9 1 Ann 1 2 3 2")
}

func TestSwappedNamesAreMendedInOneGo(t *testing.T) {
	const mended = "Zoe 1 2 3 2 Ann 4 5 9 1"
	t.Run("in the lesson", func(t *testing.T) {
		u := inLesson(t).press("Save", "Red Fox", "Ann", "Shy Owl", "Zoe").sees(mended)

		if u.live.running.Seats[0].Pupil != u.class.Pupils[1].ID {
			t.Error("the game was not told")
		}
	})
	t.Run("weeks later", func(t *testing.T) {
		afterLesson(t).follow("2027-01-11").press("Save", "Red Fox", "Ann", "Shy Owl", "Zoe").sees(mended)
	})
}

func TestAStaleFormChangesOnlyWhatTheTeacherChanged(t *testing.T) {
	u := inLesson(t)
	u.must(u.live.Seat(tablet, u.class.Pupils[2].ID))

	u.press("Save", "Shy Owl", "Zoe").sees("Zoe 1 2 3 2", hostile+" 4 5 9 1")
}

func TestTheTeacherSettlesAClash(t *testing.T) {
	for button, want := range map[string]string{"Use the new device": "Zoe 5 7 12", "The first device is": "Zoe 1 2 3", "Refuse": "Zoe 4 5 9"} {
		t.Run(button, func(t *testing.T) {
			u := inLesson(t)
			u.live.running.Clashes = []Clash{{laptop, u.class.Pupils[0].ID}}

			u.open(home).sees("(Chromebook) asks to be Zoe, who is playing on another (iPad)").press(button)

			u.sees(want).seesNo("asks to be")
		})
	}
}

func TestOneRoundsPointsMoveToAnotherPupilAndTheGameIsTold(t *testing.T) {
	u := inLesson(t).follow("Round 2").press("Save", "Red Fox", hostile)

	u.sees("Zoe 4 – 4 2", hostile+" – 5 5 1")
	if u.live.changes == 0 {
		t.Error("the game was not told")
	}
}

func TestPointsWithNoPupilAreShownUntilTheyAreAssigned(t *testing.T) {
	u := afterLesson(t).follow("2027-01-11").follow("Round 1").press("Save", "Red Fox", "No pupil")

	u.sees("Red Fox (no pupil) 4 – 4").follow("7b").sees("points that no pupil has")
	u.follow("2027-01-11").follow("Round 1").press("Save", "Red Fox", "Zoe").follow("7b").seesNo("no pupil")
}

func TestARoundIsStruckOutAndBroughtBack(t *testing.T) {
	u := inLesson(t).follow("Round 1").press("Strike out").sees("Zoe 5 5 1")

	u.follow("Round 1").press("Count this round again").sees("Zoe 4 5 9 1")
}

func TestAFailureToSaveIsOnEveryScreen(t *testing.T) {
	u := inLesson(t)
	u.live.running.Trouble = errors.New("the disk is full")

	for _, path := range []string{home, classPath(u.class.ID)} {
		u.open(path).sees("Marks are not being saved. The disk is full.")
	}
}

func TestTheProjectorOpensInTheTeachersLanguage(t *testing.T) {
	u := inLesson(t).open(home + "?lang=pl")

	if link := `href="` + projector + `?lang=pl"`; !strings.Contains(u.reply.Body.String(), link) {
		t.Errorf("the page lacks %s", link)
	}
}

func TestTheTeacherSeesWhatKeepsBrowsersOut(t *testing.T) {
	u := inLesson(t)

	u.live.running.Obstacle = errors.New("a browser was turned away")

	u.open(home).sees("A browser was turned away.")
}

func TestALessonThatCrashedIsCarriedOn(t *testing.T) {
	u := inLesson(t)
	u.live.running, u.live.crashed = nil, 1

	u.open(home).sees("cut short. 7b · 2027-01-11").press("Carry on").open(origin + home).sees("Zoe 4 5 9")
}

func TestAPupilsPageChartsThemBesideTheClass(t *testing.T) {
	afterLesson(t).follow("Zoe").sees("2027-01-11: 3.0 2027-01-11: 4.5", "2027-01-11 4, 5 9 1")
}

func TestPupilsAreCorrectedAddedAndMerged(t *testing.T) {
	u := afterLesson(t).follow("Zoe").press("Save", "name", "Zoë Q").press("Add", "name", "Bo")

	u.follow("Zoë Q").press("Merge", "other", "Ann").follow("7b").sees("Zoë Q 12 12", "Bo – –").seesNo("Ann")
}

func TestTheSheetIsNamedForClassAndDate(t *testing.T) {
	for link, extension := range map[string]string{"CSV": ".csv", "Download for Excel": ".xlsx"} {
		t.Run(link, func(t *testing.T) {
			u := afterLesson(t)
			before := time.Now()

			reply := u.follow(link).reply

			named := func(day time.Time) bool {
				return reply.Header().Get("Content-Disposition") == `attachment; filename="7b `+day.Format(time.DateOnly)+extension+`"`
			}
			pages, err := spreadsheet.Read(reply.Body.Bytes())
			if err != nil || !named(before) && !named(time.Now()) || pages[0].Rows[1][4] != "9" {
				t.Errorf("got %v, %v, %v", reply.Header(), pages, err)
			}
		})
	}
}

func TestWhatIsDeletedIsGone(t *testing.T) {
	u := afterLesson(t)

	u.follow("Zoe").press("Delete for good").sees("Ann 3").seesNo("Zoe")
	u.follow("2027-01-11").press("Delete for good").sees("No lessons yet.")
	u.press("Delete for good").seesNo("7b")
}

func TestARunningLessonIsNeverDeletedOrRestoredOver(t *testing.T) {
	u := inLesson(t)
	backup := u.follow("Download a backup").reply.Body.String()

	u.open(home).upload("The backup replaces", "backup", backup).sees("End the lesson that is running first")
	u.open(home).follow("Marks").press("Delete for good").sees("End the lesson that is running first")
}

func TestADamagedGradebookIsRestoredFromThePage(t *testing.T) {
	u := afterLesson(t)
	backup := u.open(home).follow("Download a backup").reply.Body.String()
	u.must(os.WriteFile(u.book.Path(), []byte(backup[:5000]), 0o600))

	u.open(home).sees("is damaged").upload("The backup replaces", "backup", backup)

	u.sees("The backup is restored.").follow("Marks").sees("Zoe 9 9")
}

func TestThePageSpeaksTheLanguageInItsAddress(t *testing.T) {
	inLesson(t).open(home + "?lang=pl").sees("Runda 2")
}

func TestQuitEndsTheLessonAndStops(t *testing.T) {
	u := inLesson(t)

	u.press("Quit").sees("Maze has stopped.")

	if u.live.running != nil || !u.live.quit {
		t.Errorf("running %v, quit %v", u.live.running, u.live.quit)
	}
}

func TestLessonOfAnotherProgramIsNamed(t *testing.T) {
	u := newTeacher(t)

	u.live.elsewhere = []string{"Room 12"}

	u.open(home).sees("Room 12 is running in another window.")
}
