package gradebook

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/gradebook/classlist"
	"maze/session/marks"
	"maze/session/view"
)

var monday = time.Date(2027, 1, 11, 9, 2, 0, 0, time.UTC)

// Ids with the top bit set, which SQLite's integers lack.
const (
	game         = 1<<63 + 5
	first        = view.RoundID(1<<63 + 9)
	second       = view.RoundID(2)
	tablet       = view.Seat(1<<63 + 1)
	laptop       = view.Seat(7)
	awkwardPlace = "a b#c%20é"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func emptyBook(t testing.TB) *Book {
	return At(filepath.Join(t.TempDir(), awkwardPlace, "gradebook.sqlite"))
}

// list reads entries such as "Ann Lee=17", whose id is optional.
func list(entries ...string) (pupils []classlist.Pupil) {
	for _, entry := range entries {
		name, id, _ := strings.Cut(entry, "=")
		pupils = append(pupils, classlist.Pupil{Name: name, ID: id})
	}
	return pupils
}

// A room is a lesson in which Zoe Quill, at the tablet, scored 4 and 5, and Ann Lee, at
// the laptop, 1 and 2. Cy was absent.
type room struct {
	*Book
	t            *testing.T
	class        Class
	lesson       LessonID
	zoe, ann, cy marks.Pupil
}

func twoRounds() []Round {
	round := func(id view.RoundID, number, onTablet, onLaptop int) Round {
		return Round{ID: id, Number: number, Map: "garden", Mode: view.Carry, Ended: time.Unix(monday.Unix()+int64(number), 0), Scores: []Score{
			{Seat: tablet, Points: onTablet, Team: 2, Name: "Zoe Quill", OwnName: "zozo"},
			{Seat: laptop, Points: onLaptop, Team: 1, Name: "Lucky Lynx"},
		}}
	}
	return []Round{round(first, 1, 4, 1), round(second, 2, 5, 2)}
}

func newRoom(t *testing.T) *room {
	t.Parallel()
	book := emptyBook(t)
	class, err := book.SaveClass("7b", list("Zoe Quill=S-9041", "Ann Lee=S-17", "Cy"))
	must(t, err)
	lesson, err := book.Begin(game, class.ID, "Room 12", monday)
	must(t, err)
	r := &room{book, t, class, lesson.ID, class.Pupils[0].ID, class.Pupils[1].ID, class.Pupils[2].ID}
	must(t, r.Seat(r.lesson, tablet, r.zoe))
	must(t, r.Seat(r.lesson, laptop, r.ann))
	must(t, r.Record(r.lesson, twoRounds()...))
	return r
}

func (r *room) kept() Lesson {
	r.t.Helper()
	lesson, err := r.Lesson(r.lesson)
	must(r.t, err)
	return lesson
}

const untouched = "Zoe Quill [4 5], Ann Lee [1 2]"

func (r *room) wantMarks(want string) {
	r.t.Helper()
	var lines []string
	for _, line := range r.kept().Marks().Lines {
		lines = append(lines, fmt.Sprint(line.Name, " ", line.Points))
	}
	if got := strings.Join(lines, ", "); got != want {
		r.t.Errorf("the marks are %s, want %s", got, want)
	}
}
