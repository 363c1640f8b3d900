package teach

import (
	"math"
	"slices"
	"strconv"
	"time"

	"maze/internal/gradebook"
	"maze/session/view"
	"maze/ui/words"
)

// The plot's edges within the view box in parts.html, and the most labels along each axis.
const (
	plotLeft, plotRight = 50, 960
	plotTop, plotBottom = 14, 196
	maxDates, maxSteps  = 7, 4
	maxDots             = 60
)

// A chart shows accuracy, or else points per round, since lessons differ in length.
type chart struct {
	words.Language
	Title        string
	Series       []series
	Levels, Days []spot
	Dotted       bool
}

type series struct {
	Name, Style string
	Spots       []spot
}

type spot struct {
	X, Y  int
	Label string
}

// perRound returns the mean of all the rounds that some lines played, if they played any.
func perRound(lines ...*gradebook.Line) (mean float64, played bool) {
	var total, rounds int
	for _, line := range lines {
		if line == nil {
			continue
		}
		for _, points := range line.Points {
			if points != view.Absent {
				total, rounds = total+points, rounds+1
			}
		}
	}
	return float64(total) / float64(max(rounds, 1)), rounds > 0
}

// percentRight returns the accuracy of all the answers of some lines, if they gave any.
func percentRight(lines ...*gradebook.Line) (percent float64, answered bool) {
	var asked, right int
	for _, line := range lines {
		if line != nil {
			asked, right = asked+line.Accuracy.Asked, right+line.Accuracy.Right
		}
	}
	return 100 * float64(right) / float64(max(asked, 1)), asked > 0
}

// means returns each lesson's measure of some rows, or view.Absent.
func means(measure func(...*gradebook.Line) (float64, bool), lessons int, rows ...gradebook.Row) []float64 {
	all, lines := make([]float64, lessons), make([]*gradebook.Line, len(rows))
	for lesson := range all {
		for i, row := range rows {
			lines[i] = row.Lines[lesson]
		}
		all[lesson] = view.Absent
		if mean, played := measure(lines...); played {
			all[lesson] = mean
		}
	}
	return all
}

// newChart plots a class, and beside it one pupil if given. With no lesson it returns nil.
func newChart(l words.Language, o gradebook.Overview, pupil *gradebook.Row, points bool) *chart {
	count := len(o.Lessons)
	if count == 0 {
		return nil
	}
	c := &chart{Language: l, Series: []series{{Name: l.T("Class average"), Style: "average"}}, Dotted: count <= maxDots}
	measure, unit, highest := percentRight, "%", 100.0
	c.Title = l.T("Right answers")
	if points {
		c.Title, measure, unit, highest = l.T("Points per round"), perRound, "", 1
	}
	values := [][]float64{means(measure, count, o.Rows...)}
	if pupil != nil {
		c.Series, values = append(c.Series, series{Name: pupil.Name, Style: "own"}), append(values, means(measure, count, *pupil))
	}
	for _, row := range values {
		highest = max(highest, slices.Max(row))
	}
	step := int(math.Ceil(highest / maxSteps))
	x := func(lesson int) int { return plotLeft + (plotRight-plotLeft)*(2*lesson+1)/(2*count) }
	y := func(value float64) int { return plotBottom - int(value/float64(step*maxSteps)*(plotBottom-plotTop)) }
	for level := 0; level <= step*maxSteps; level += step {
		c.Levels = append(c.Levels, spot{Y: y(float64(level)), Label: strconv.Itoa(level) + unit})
	}
	for i, lesson := range o.Lessons {
		day := lesson.Began.Format(time.DateOnly)
		if (count-1-i)%((count+maxDates-1)/maxDates) == 0 {
			c.Days = append(c.Days, spot{X: x(i), Label: day})
		}
		for s, row := range values {
			if row[i] != view.Absent {
				c.Series[s].Spots = append(c.Series[s].Spots, spot{x(i), y(row[i]), day + ": " + strconv.FormatFloat(row[i], 'f', 1, 64) + unit})
			}
		}
	}
	return c
}
