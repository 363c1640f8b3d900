package gradebook

import (
	"cmp"
	"slices"
	"time"

	"maze/session/marks"
	"maze/session/view"
)

// A LessonID names a lesson for as long as it is kept.
type LessonID int64

// A Lesson is one game, with who sat where.
type Lesson struct {
	ID       LessonID
	Class    Class
	Game     uint64
	Title    string
	Began    time.Time
	Ended    time.Time // zero while it runs, and after a crash
	Rounds   []Round   // by number; struck ones too
	Tallies  []Tally
	Register marks.Register
}

// A Round is a finished round.
type Round struct {
	ID     view.RoundID
	Number int
	Map    string
	Mode   view.Mode
	Ended  time.Time
	Clock  time.Duration // Ended on the game's clock, which is not kept
	Scores []Score
}

// A Score is one seat's part in a round.
type Score struct {
	Seat    view.Seat
	Points  int
	Team    view.Team
	Name    string // as the game showed it
	OwnName string // as the player typed it, or ""
	Bot     bool
}

// Player returns the name to mark a seat under when no pupil has it.
func (s Score) Player() string { return cmp.Or(s.OwnName, s.Name) }

// A Sheet is a lesson's marks.Sheet with names.
type Sheet struct {
	Rounds   []int
	Lines    []Line   // the highest total first
	Accuracy Accuracy // of all the lines
}

// A Line is a marks.Line with the pupil's name, or else the seat's. One who played no
// finished round has rank 0, and may still have answers.
type Line struct {
	marks.Line
	Name     string
	Accuracy Accuracy
}

// Marks returns the lesson's marks. Where it has a class, a person's line without a
// pupil is points that are still to be assigned.
func (l Lesson) Marks() Sheet {
	rounds, players := make([]marks.Round, len(l.Rounds)), map[view.Seat]string{}
	for i, r := range l.Rounds {
		rounds[i] = marks.Round{ID: r.ID, Number: r.Number, Scores: make([]marks.Score, len(r.Scores))}
		for j, s := range r.Scores {
			rounds[i].Scores[j], players[s.Seat] = marks.Score{Seat: s.Seat, Points: s.Points, Bot: s.Bot}, s.Player()
		}
	}
	plain := marks.Of(rounds, l.Register)
	sheet := Sheet{Rounds: plain.Rounds, Lines: make([]Line, len(plain.Lines))}
	for i, line := range plain.Lines {
		sheet.Lines[i] = Line{Line: line, Name: cmp.Or(l.Class.Pupil(line.Pupil).Name, players[line.Seat])}
	}
	l.addAnswers(&sheet)
	return sheet
}

// pointless returns the line of a pupil, or else of a seat, that has played none of a sheet's rounds.
func (l Lesson) pointless(sheet Sheet, pupil marks.Pupil, seat view.Seat, player string) Line {
	points := slices.Repeat([]int{view.Absent}, len(sheet.Rounds))
	return Line{Line: marks.Line{Pupil: pupil, Seat: seat, Points: points}, Name: cmp.Or(l.Class.Pupil(pupil).Name, player)}
}

// Roll returns a line for each pupil on the list, in its order, and for each who played
// and has since left. One who was absent has rank 0. With no class it is the people, best first.
func (l Lesson) Roll(sheet Sheet) (roll []Line) {
	if l.Class.ID == NoClass {
		return sheet.Unassigned()
	}
	for _, p := range l.Class.Pupils {
		if at := slices.IndexFunc(sheet.Lines, func(line Line) bool { return line.Pupil == p.ID }); at >= 0 {
			roll = append(roll, sheet.Lines[at])
		} else if !p.Left {
			roll = append(roll, l.pointless(sheet, p.ID, 0, ""))
		}
	}
	return roll
}

// Missing returns the pupils on the list who have been at no seat in the lesson. One who has
// passed a tablet on is not among them.
func (l Lesson) Missing() []Pupil {
	return slices.DeleteFunc(l.Class.Listed(), func(p Pupil) bool {
		return slices.ContainsFunc(l.Register.Sittings, func(s marks.Sitting) bool { return s.Pupil == p.ID })
	})
}

// Unassigned returns the lines of people that are no pupil's.
func (s Sheet) Unassigned() (lines []Line) {
	for _, line := range s.Lines {
		if line.Pupil == marks.Nobody && !line.Bot {
			lines = append(lines, line)
		}
	}
	return lines
}
