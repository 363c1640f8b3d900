package marks

import (
	"cmp"
	"slices"

	"maze/session/view"
)

// A Round is what each seat that played it scored.
type Round struct {
	ID     view.RoundID
	Number int
	Scores []Score
}

// A Score is one seat's points in one round.
type Score struct {
	Seat   view.Seat
	Points int
	Bot    bool
}

// A Sheet is the marks of one lesson.
type Sheet struct {
	// Rounds numbers the columns, in rising order. A struck round has none. Rounds
	// with one number, from the two sides of a split network, share a column.
	Rounds []int
	Lines  []Line // the highest total first
}

// A Line is the marks of a pupil, or of a seat's points that no pupil has.
type Line struct {
	Pupil  Pupil
	Seat   view.Seat // for a pupil, Register.SeatOf them
	Bot    bool      // never for a pupil, whatever steered their runner
	Points []int     // for each of Sheet.Rounds; view.Absent where they did not play
	Total  int
	// Rank counts from 1, and equal totals share one. Pupils rank among pupils,
	// other people among all people, and bots among everyone.
	Rank int
}

// Of returns the marks that some rounds give, in whatever order they come. Those
// who played in none of the rounds that count have no line.
func Of(rounds []Round, register Register) Sheet {
	rounds = slices.DeleteFunc(slices.Clone(rounds), func(r Round) bool { return slices.Contains(register.Struck, r.ID) })
	sheet := Sheet{Rounds: numbers(rounds)}
	whose, lineOf := register.Whose(), map[Sitting]int{}
	for _, round := range rounds {
		column, _ := slices.BinarySearch(sheet.Rounds, round.Number)
		for _, score := range round.Scores {
			owner := Sitting{Pupil: whose(round.ID, score.Seat)}
			if owner.Pupil == Nobody {
				owner.Seat = score.Seat
			}
			if _, known := lineOf[owner]; !known {
				lineOf[owner] = len(sheet.Lines)
				sheet.Lines = append(sheet.Lines, emptyLine(owner, register, len(sheet.Rounds)))
			}
			sheet.Lines[lineOf[owner]].add(column, score)
		}
	}
	rank(sheet.Lines)
	return sheet
}

func numbers(rounds []Round) (numbers []int) {
	for _, r := range rounds {
		numbers = append(numbers, r.Number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func emptyLine(owner Sitting, register Register, columns int) Line {
	line := Line{Pupil: owner.Pupil, Seat: owner.Seat, Points: slices.Repeat([]int{view.Absent}, columns)}
	if owner.Pupil != Nobody {
		line.Seat = register.SeatOf(owner.Pupil)
	}
	return line
}

func (l *Line) add(column int, score Score) {
	l.Points[column] = max(l.Points[column], 0) + score.Points
	l.Total += score.Points
	l.Bot = l.Bot || score.Bot && l.Pupil == Nobody
}

// The leagues. A line ranks within its own league and those before it.
const (
	pupils = iota
	people
	bots
	leagues
)

func (l *Line) league() int {
	switch {
	case l.Pupil != Nobody:
		return pupils
	case l.Bot:
		return bots
	}
	return people
}

// rank sorts lines, best first, and fills in their ranks.
func rank(lines []Line) {
	slices.SortFunc(lines, func(a, b Line) int {
		return cmp.Or(b.Total-a.Total, a.league()-b.league(), cmp.Compare(a.Pupil, b.Pupil), cmp.Compare(a.Seat, b.Seat))
	})
	var passed, ahead [leagues]int
	for i := range lines {
		line := &lines[i]
		if i > 0 && line.Total != lines[i-1].Total {
			ahead = passed
		}
		line.Rank = ahead[line.league()] + 1
		for league := line.league(); league < leagues; league++ {
			passed[league]++
		}
	}
}
