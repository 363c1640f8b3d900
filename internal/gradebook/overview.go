package gradebook

import (
	"cmp"
	"slices"

	"maze/session/marks"
)

// An Overview is marks over the weeks: a row for each pupil, and a column for each lesson.
type Overview struct {
	Lessons  []Lesson // oldest first; each has a finished round or an answer
	Sheets   []Sheet  // each lesson's Marks
	Rows     []Row
	Accuracy Accuracy // of all the sheets
}

// A Row is one pupil's marks. In lessons with no class, it is those of all who used one name.
type Row struct {
	Pupil
	ClassName string
	Lines     []*Line // for each lesson; nil where they did not play
	Total     int
	Accuracy  Accuracy
}

// Played reports that the pupil was in some round that counts, without which a Total of 0 is no mark.
func (r Row) Played() bool {
	return slices.ContainsFunc(r.Lines, func(line *Line) bool { return line != nil && line.Rank > 0 })
}

// Overview returns the marks of a class, or of the lessons with NoClass.
func (b *Book) Overview(id ClassID) (class Class, overview Overview, err error) {
	err = b.read(func(t *tx) {
		if id != NoClass {
			class = t.class(id)
		}
		overview = overviewOf([]Class{class}, t.lessons(playedBy, id))
	})
	return class, overview, err
}

// WholeOverview returns the marks of every lesson.
func (b *Book) WholeOverview() (overview Overview, err error) {
	err = b.read(func(t *tx) { overview = overviewOf(t.classes("TRUE"), t.lessons(played)) })
	return overview, err
}

// A rowKey is a pupil, or else a name and how many before it in the lesson had that name.
type rowKey struct {
	pupil    marks.Pupil
	name     string
	namesake int
}

func overviewOf(classes []Class, lessons []Lesson) Overview {
	o, rowOf := Overview{Lessons: lessons}, map[rowKey]int{}
	add := func(key rowKey, pupil Pupil, class string) {
		rowOf[key] = len(o.Rows)
		o.Rows = append(o.Rows, Row{Pupil: pupil, ClassName: class, Lines: make([]*Line, len(lessons))})
	}
	for _, class := range classes {
		for _, p := range class.Pupils {
			add(rowKey{pupil: p.ID}, p, class.Name)
		}
	}
	pupils := len(o.Rows)
	for column, lesson := range lessons {
		sheet, namesakes := lesson.Marks(), map[string]int{}
		o.Sheets = append(o.Sheets, sheet)
		o.Accuracy.add(sheet.Accuracy)
		for i, line := range sheet.Lines {
			key := rowKey{pupil: line.Pupil}
			if lesson.Class.ID == NoClass && !line.Bot {
				key = rowKey{name: line.Name, namesake: namesakes[line.Name]}
				namesakes[line.Name]++
				if _, known := rowOf[key]; !known {
					add(key, Pupil{Name: line.Name}, "")
				}
			} else if line.Pupil == marks.Nobody {
				continue
			}
			row := &o.Rows[rowOf[key]]
			row.Lines[column] = &sheet.Lines[i]
			row.Total += line.Total
			row.Accuracy.add(line.Accuracy)
		}
	}
	slices.SortStableFunc(o.Rows[pupils:], func(a, b Row) int { return cmp.Compare(a.Name, b.Name) })
	return o
}

// Stray counts the points and answers, in a lesson with a class, that no pupil has.
func (l Lesson) Stray(sheet Sheet) (count int) {
	if l.Class.ID == NoClass {
		return 0
	}
	for _, line := range sheet.Unassigned() {
		count += line.Total + line.Accuracy.Asked
	}
	return count
}
