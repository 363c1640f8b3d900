package teach

import (
	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// Live is the side of teaching that runs games, one at a time. The page calls it from
// many goroutines, and shows its errors to the teacher.
type Live interface {
	// Start begins a lesson with a class, or with gradebook.NoClass. When it returns,
	// Current has the lesson. The page first ends any that is running.
	Start(class gradebook.ClassID, questions *view.QuestionSet) error
	// Ask changes the running lesson's questions. With nil it has none.
	Ask(questions *view.QuestionSet) error
	// Help gives a seat more energy for each right answer, or stops that.
	Help(seat view.Seat, on bool) error
	// Crashed returns the lesson that Resume would carry on, or nil. If the gradebook lacks it, its ID is 0.
	Crashed() *gradebook.Lesson
	// Resume is Start for the lesson that crashed.
	Resume() error
	// End ends the running lesson for everyone.
	End() error
	// Current returns the running lesson, or nil. An open page asks every two seconds.
	Current() *Running
	// Seat gives a seat of the running lesson to a pupil, or to marks.Nobody, and writes
	// that in the gradebook. The seat may be one that has left. If it has a Clash, that is
	// settled in its favour.
	Seat(seat view.Seat, pupil marks.Pupil) error
	// Dismiss refuses what a seat asked for in its Clash.
	Dismiss(seat view.Seat)
	// Displace grants that, and takes the pupil from the seat that had them, which plays on.
	Displace(seat view.Seat) error
	// Changed says that the teacher has corrected marks, pupils or a class in the gradebook.
	Changed()
	// Elsewhere returns the titles of the lessons that other programs of this account are running.
	Elsewhere() []string
	// Quit stops the page, once it has answered.
	Quit()
}

// Running is a lesson that is being played.
type Running struct {
	Lesson    gradebook.LessonID
	Join      string // the address that pupils open
	Passcode  string // or ""
	Projector string // an address at localhost, for the teacher's own browser
	Questions string // the name of its set, or ""
	Seats     []Seat // people only, by order of arrival
	Clashes   []Clash
	Trouble   error // why marks are not being saved, or nil
	Obstacle  error // what keeps browsers out, or nil
}

// A Seat is one device in the running lesson.
type Seat struct {
	ID     view.Seat
	Name   string // as the game shows it
	Pupil  marks.Pupil
	Device string // such as "iPad, 10.0.4.7"
	Away   bool

	OwnName  string // as it was typed, where Name is made up
	Progress view.Progress
	Helped   bool
}

// A Clash is a seat that asks to be a pupil who has a live seat already.
type Clash struct {
	Seat  view.Seat
	Pupil marks.Pupil
}
