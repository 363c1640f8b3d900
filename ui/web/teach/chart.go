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

// A measure returns a pupil's figure for one lesson, if they have one.
type measure func(gradebook.Line) (figure float64, has bool)

func perRound(line gradebook.Line) (float64, bool) {
	played := len(slices.DeleteFunc(slices.Clone(line.Points), func(points int) bool { return points == view.Absent }))
	return float64(line.Total) / float64(max(played, 1)), played > 0
}

func percentRight(line gradebook.Line) (float64, bool) {
	return 100 * float64(line.Accuracy.Right) / float64(max(line.Accuracy.Asked, 1)), line.Accuracy.Asked > 0
}

// means returns each lesson's mean over some rows, or view.Absent. Each pupil counts once:
// those who know most answer most, and pooling their answers would flatter the class.
func (m measure) means(lessons int, rows ...gradebook.Row) []float64 {
	all := slices.Repeat([]float64{view.Absent}, lessons)
	for lesson := range all {
		var sum, pupils float64
		for _, row := range rows {
			if line := row.Lines[lesson]; line != nil {
				if figure, has := m(*line); has {
					sum, pupils = sum+figure, pupils+1
					all[lesson] = sum / pupils
				}
			}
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
	plotted, unit, highest := measure(percentRight), "%", 100.0
	c.Title = l.T("Right answers")
	if points {
		c.Title, plotted, unit, highest = l.T("Points per round"), perRound, "", 1
	}
	values := [][]float64{plotted.means(count, o.Rows...)}
	if pupil != nil {
		c.Series, values = append(c.Series, series{Name: pupil.Name, Style: "own"}), append(values, plotted.means(count, *pupil))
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
