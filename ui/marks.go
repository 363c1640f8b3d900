package ui

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/gradebook"
	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// keptLessons is the gradebook as scripts read it. Fields may be added, never changed.
type keptLessons struct {
	Lessons []keptLesson `json:"lessons"`
}

type keptLesson struct {
	ID         gradebook.LessonID `json:"id"`
	Class      string             `json:"class"`
	Began      time.Time          `json:"began"`
	Ended      bool               `json:"ended"`
	Pupils     []keptMark         `json:"pupils"`
	Unassigned []keptMark         `json:"unassigned,omitempty"`
}

type keptMark struct {
	Name   string `json:"name"`
	Points []*int `json:"points"`
	Total  int    `json:"total"`
	Asked  int    `json:"asked"`
	Right  int    `json:"right"`
}

func (a *app) marksCommand() *cobra.Command {
	var asJSON bool
	var out string
	cmd := &cobra.Command{
		Use:               "marks [CLASS] [flags]",
		Short:             "Print the marks of the lessons that are kept",
		Example:           "  maze marks 7b --out 7b-marks.xlsx",
		Args:              optionalClass,
		ValidArgsFunction: classNames,
		RunE: func(_ *cobra.Command, args []string) error {
			overview, err := overviewOf(gradebook.Default(), args)
			if err == nil && out != "" {
				err = a.saveMarks(overview, out)
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(a.stdout, keptLessonsOf(overview))
			case out == "":
				return printLessons(a.stdout, a.lang.stdout, overview)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().StringVar(&out, "out", "", "write a row for each pupil to `FILE`, as CSV or .xlsx")
	return cmd
}

func overviewOf(book *gradebook.Book, names []string) (gradebook.Overview, error) {
	if len(names) == 0 {
		return book.WholeOverview()
	}
	class, err := classNamed(book, names[0])
	if err != nil {
		return gradebook.Overview{}, err
	}
	_, overview, err := book.Overview(class.ID)
	return overview, err
}

func (a *app) saveMarks(overview gradebook.Overview, path string) error {
	earlier, err := overview.Save(path)
	if earlier != "" {
		a.say("What %s held is kept as %s.", path, earlier)
	}
	if errors.Is(err, gradebook.ErrOtherFile) {
		return message.WithHint(err, "choose another name")
	}
	for i, lesson := range overview.Lessons {
		if err == nil && lesson.Stray(overview.Sheets[i]) > 0 {
			a.warn(message.Errorf(`the lesson of %s has points that no pupil has; assign them in "maze teach"`, lessonName(lesson)))
		}
	}
	return err
}

func lessonName(lesson gradebook.Lesson) string {
	return strings.TrimSpace(lesson.Began.Format("2006-01-02 15:04 ") + lesson.Class.Name)
}

func keptLessonsOf(overview gradebook.Overview) keptLessons {
	all := keptLessons{Lessons: []keptLesson{}}
	for i, l := range overview.Lessons {
		kept := keptLesson{ID: l.ID, Class: l.Class.Name, Began: l.Began, Ended: !l.Ended.IsZero(), Pupils: keptMarks(l.Roll(overview.Sheets[i]))}
		if l.Class.ID != gradebook.NoClass {
			kept.Unassigned = keptMarks(overview.Sheets[i].Unassigned())
		}
		all.Lessons = append(all.Lessons, kept)
	}
	return all
}

func keptMarks(lines []gradebook.Line) []keptMark {
	all := make([]keptMark, len(lines))
	for i, line := range lines {
		all[i] = keptMark{Name: line.Name, Points: make([]*int, len(line.Points)), Total: line.Total, Asked: line.Accuracy.Asked, Right: line.Accuracy.Right}
		for round, points := range line.Points {
			if points != view.Absent {
				all[i].Points[round] = &points
			}
		}
	}
	return all
}

func printLessons(w io.Writer, l words.Language, overview gradebook.Overview) error {
	var out strings.Builder
	for i, lesson := range overview.Lessons {
		sheet := overview.Sheets[i]
		rows := [][]string{{l.T("NAME")}}
		if sheet.Accuracy.Asked > 0 {
			rows[0] = append(rows[0], l.T("Right answers"))
		}
		for _, number := range sheet.Rounds {
			rows[0] = append(rows[0], strconv.Itoa(number))
		}
		rows[0] = append(rows[0], l.T("SCORE"))
		for _, line := range lesson.Roll(sheet) {
			rows = append(rows, marksRow(line.Name, line, sheet))
		}
		if lesson.Class.ID != gradebook.NoClass {
			for _, line := range sheet.Unassigned() {
				rows = append(rows, marksRow(l.T("%s (no pupil)", line.Name), line, sheet))
			}
		}
		out.WriteString("\n" + lessonName(lesson) + "\n")
		_ = printTable(&out, rows) // a Builder takes everything
	}
	if len(overview.Lessons) == 0 {
		out.WriteString(l.T("No lessons yet.") + "\n")
	}
	_, err := io.WriteString(w, strings.TrimPrefix(out.String(), "\n"))
	return err
}

func marksRow(name string, line gradebook.Line, sheet gradebook.Sheet) []string {
	row := []string{name}
	if a := line.Accuracy; a.Asked > 0 {
		row = append(row, fmt.Sprintf("%d%% (%d/%d)", a.Percent(), a.Right, a.Asked))
	} else if sheet.Accuracy.Asked > 0 {
		row = append(row, "-")
	}
	for _, points := range line.Points {
		if points == view.Absent {
			row = append(row, "-")
		} else {
			row = append(row, strconv.Itoa(points))
		}
	}
	return append(row, strconv.Itoa(line.Total))
}
