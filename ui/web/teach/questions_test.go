package teach

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"maze/internal/gradebook"
	"maze/internal/questions"
	"maze/session/view"
)

const (
	pets     = "<b>dog\r\n= Hund\r\n- Hand\r\n\r\ncat\r\n= Katze\r\n- Kerze\r\n"
	noAnswer = "\r\nowl\r\n- Ente\r\n"
)

func (u *teacher) keeps(name, text string) *teacher {
	return u.open(home).press("Check the questions", "text", text).press("Save", "name", name)
}

// withAnswers has Zoe get two of three right, and Ann none of one.
func withAnswers(t *testing.T) *teacher {
	u := inLesson(t)
	dog := questions.Question{Text: "dog", Answers: []string{"Hund"}, Wrong: []string{"Hand"}}
	cat := questions.Question{Text: "cat", Answers: []string{"Katze"}, Wrong: []string{"Kerze"}}
	for i, a := range []view.JudgedAnswer{
		{Seat: tablet, Question: dog, Chosen: "Hand"}, {Seat: tablet, Question: dog, Chosen: "Hund"},
		{Seat: tablet, Question: cat, Chosen: "Katze"}, {Seat: laptop, Question: dog, Chosen: "Hand"},
	} {
		a.ID, a.Round = view.AnswerID(i), 1<<63
		u.must(u.book.RecordAnswers(u.live.running.Lesson, gradebook.Answer{JudgedAnswer: a}))
	}
	return u.open(home)
}

func TestPastedQuestionsAreWhatTheNextLessonPlays(t *testing.T) {
	u := newTeacher(t).press("Check the questions", "text", pets).sees("2 questions", "<b>dog Hund Hand")

	u.press("Save", "name", "Pets").sees("Pets 2 questions").press("Start a lesson")

	if u.live.running.Questions != "Pets" {
		t.Errorf("the lesson has %q", u.live.running.Questions)
	}
}

func TestNoLineIsSkippedUnseen(t *testing.T) {
	u := newTeacher(t).keeps("Pets", pets).follow("Pets")

	u.press("Save", "text", pets+noAnswer).sees("Not saved yet", "Skipped line 9: it has no right answer. owl")

	u.press("Save").sees("Your classes", "Pets 2 questions")
}

func TestASetWithASkippedLineIsSavedInAnyLanguage(t *testing.T) {
	u := newTeacher(t)
	form := url.Values{"name": {"Pets"}, "text": {pets + noAnswer}, "keep": {"yes"}}
	post := func() *teacher {
		return u.send(http.MethodPost, setPath(gradebook.NewSet)+"?lang=pl", "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
	}
	post()
	form.Set("seen", value(u.find(u.screen, "input", ""), "value"))

	post().sees("Pets 2 questions")
}

func TestATakenNameLosesNeitherSet(t *testing.T) {
	u := newTeacher(t).keeps("Pets", pets)

	u.keeps("PETS", "owl = Eule\nfox = Fuchs\nbee = Biene").sees("is in use", "fox = Fuchs")

	u.press("Save", "name", "Wild").sees("Pets 2 questions", "Wild 3 questions")
}

func TestAColleagueGetsTheSameSetFromItsFile(t *testing.T) {
	u := newTeacher(t).keeps("Pets", pets).follow("Pets").follow("Save as a file")
	file := u.reply.Body.String()
	u.open(home).follow("Pets").press("Delete for good").seesNo("Pets")

	u.upload("Drop a file of questions", "download.txt", file).sees("cat Katze Kerze").press("Save")

	u.sees("Pets 2 questions")
}

func TestAFileWithNoQuestionSaysWhy(t *testing.T) {
	newTeacher(t).upload("Drop a file of questions", "a.pdf", "%PDF-1.7").sees("It is not text")
}

func TestQuestionsChangeDuringALesson(t *testing.T) {
	u := inLesson(t).keeps("Pets", pets)
	var played []string

	for _, choice := range []string{"Times tables", "Pets", "No questions"} {
		played = append(played, u.press("Use these now", "Questions", choice).live.running.Questions)
	}

	if got := strings.Join(played, ","); got != "times-tables,Pets," {
		t.Errorf("got %q", got)
	}
}

func TestEditingTheSetThatIsPlayedMendsTheLesson(t *testing.T) {
	u := inLesson(t).keeps("Pets", pets).press("Use these now", "Questions", "Pets")
	before := u.live.questions

	u.follow("Pets").press("Save", "text", strings.Replace(pets, "Katze", "Kater", 1))

	if u.live.questions == before || u.live.running.Questions != "Pets" {
		t.Errorf("the lesson has %q, unchanged: %v", u.live.running.Questions, u.live.questions == before)
	}
}

func TestOneWhoStrugglesIsGivenMoreEnergy(t *testing.T) {
	u := inLesson(t).press("Use these now", "Questions", "Fractions").sees("Nobody at the moment")
	u.live.running.Seats[1].Progress = view.Progress{LatelyAsked: 9, LatelyRight: 2, Struggling: true}

	u.open(home).sees("Ann 2 / 9").press("More energy").sees("Ann 2 / 9 ✓")

	if seats := u.live.running.Seats; seats[0].Helped || !seats[1].Helped {
		t.Errorf("got %+v", seats)
	}
}

func TestAccuracyComesBeforePoints(t *testing.T) {
	u := withAnswers(t).sees("Zoe 67% 2/3 4 5 9")

	u.press("End the lesson").follow("Marks").sees("2027-01-11: 33.3%", "dog Hund Hand (2×) 33% 1/3", "Ann 0% 0/1 0% 0/1")
	u.follow("Points").sees("Zoe 9 9", "Points per round")
	u.follow("Zoe").sees("2027-01-11: 66.7%", "To revise", "dog Hund Hand (1×) 50% 1/2").seesNo("Katze")
}

func TestOneClickMakesASetOfTheMistakes(t *testing.T) {
	u := withAnswers(t).press("End the lesson").follow("Marks").follow("2027-01-11")

	u.press("Make a set of the mistakes").sees("1 question dog Hund Hand")

	if u.open(home).press("Start a lesson"); u.live.running.Questions != "Mistakes: 7b 2027-01-11" {
		t.Errorf("the next lesson has %q", u.live.running.Questions)
	}
}

func TestTheQuestionsDownload(t *testing.T) {
	u := withAnswers(t).press("End the lesson").follow("Marks").follow("CSV")

	if got := u.reply.Body.String(); !strings.HasSuffix(got, "dog,Hund,33,3,1,Hand,2\r\ncat,Katze,100,1,1,,0\r\n") {
		t.Errorf("got %q", got)
	}
}

func TestATypedNameIsShownBeforeAnyRound(t *testing.T) {
	u := newTeacher(t)
	u.must(u.live.Start(gradebook.NoClass, nil))
	u.live.running.Seats = []Seat{{ID: tablet, Name: "Red Fox", OwnName: "zozo"}}

	u.open(home).sees("Red Fox ( zozo )")
}
