package keeper

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
)

// ChooseClass returns a kept class by its name. Given a file, it first keeps that list as
// the class named by the file's stem.
func ChooseClass(book *gradebook.Book, fileOrName string) (id gradebook.ClassID, warnings []error, err error) {
	if info, err := os.Stat(fileOrName); err != nil || info.IsDir() {
		class, err := book.ClassNamed(fileOrName)
		if !errors.Is(err, gradebook.ErrNotFound) {
			return class.ID, nil, err
		} else if !strings.ContainsAny(fileOrName, `./\`) {
			return gradebook.NoClass, nil, message.WithHint(err, "run %q", "maze class list")
		}
	}
	list, err := classlist.Load(fileOrName, classlist.Options{})
	if err != nil {
		return gradebook.NoClass, nil, message.WithHint(err, `a class list has one name on each line, or a column that is headed "Name"`)
	}
	class, err := book.SaveClass(stemOf(fileOrName), list.Pupils)
	return class.ID, message.Errors(list.Warnings), err
}

// An Inheritance is the names in a game that was saved before there was a gradebook.
type Inheritance struct {
	Class []string
	Picks []Pick // oldest first
	Typed map[view.Seat]string
}

// A Pick is a seat, and the name that it picked.
type Pick struct {
	Seat view.Seat
	Name string
}

// Inherit puts such a game in the gradebook, with its class under the game's title.
func Inherit(book *gradebook.Book, game Game, names Inheritance, now time.Time) error {
	v := game.View()
	class, err := inheritedClass(book, v.Title, names.Class)
	if err != nil {
		return err
	}
	lesson, err := book.Begin(v.Game, class.ID, v.Title, now.Add(-v.Time))
	if err != nil {
		return err
	}
	for _, pick := range names.Picks {
		if i := indexOf(lesson.Class, pick.Name); i >= 0 {
			err = errors.Join(err, book.Seat(lesson.ID, pick.Seat, lesson.Class.Pupils[i].ID))
		}
	}
	finished, _ := game.FinishedRounds(0)
	rounds := roundsOf(finished)
	for _, round := range rounds {
		for i, score := range round.Scores {
			round.Scores[i].OwnName = names.Typed[score.Seat]
		}
	}
	return errors.Join(err, book.Record(lesson.ID, rounds...))
}

// inheritedClass changes no class that is kept: it takes one that has all the names, or adds one.
func inheritedClass(book *gradebook.Book, title string, names []string) (gradebook.Class, error) {
	if len(names) == 0 {
		return gradebook.Class{}, nil
	}
	const roomForNumber = 4
	for name, n := title, 2; ; name, n = fmt.Sprint(text.Clean(title, view.MaxTitle-roomForNumber), " ", n), n+1 {
		class, err := book.ClassNamed(name)
		if errors.Is(err, gradebook.ErrNotFound) {
			list := make([]classlist.Pupil, len(names))
			for i := range names {
				list[i].Name = names[i]
			}
			return book.SaveClass(name, list)
		}
		if err != nil || !slices.ContainsFunc(names, func(name string) bool { return indexOf(class, name) < 0 }) {
			return class, err
		}
	}
}

func indexOf(class gradebook.Class, name string) int {
	return slices.IndexFunc(class.Pupils, func(p gradebook.Pupil) bool { return p.Name == name })
}
