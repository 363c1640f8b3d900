package gradebook

import (
	"cmp"
	"maps"
	"slices"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/questions"
	"maze/session/marks"
	"maze/session/view"
)

// MaxMistakes is the most questions that a set of Mistakes has.
const MaxMistakes = 40

// A Review is how each question was answered, the most missed first.
type Review []QuestionMark

// A QuestionMark is how one question was answered.
type QuestionMark struct {
	Question questions.Question // as it was last asked
	Accuracy
	Commonest      string // wrong answer, or ""
	CommonestCount int
	outdated       bool // a later lesson asked the same text with other right answers
}

// Review returns how some lessons, oldest first, were answered by a pupil, or with
// marks.Nobody by everyone. Struck rounds do not count.
func (b *Book) Review(pupil marks.Pupil, lessons ...Lesson) (review Review, err error) {
	r := reviewer{map[questions.Key]*QuestionMark{}, map[questions.Key]map[string]int{}, map[string][]questions.Key{}}
	err = b.read(func(t *tx) {
		for _, lesson := range lessons {
			r.readQuestions(t, lesson.ID)
			r.readAnswers(t, lesson, pupil)
		}
	})
	return r.review(), err
}

type reviewer struct {
	marks  map[questions.Key]*QuestionMark
	wrong  map[questions.Key]map[string]int
	latest map[string][]questions.Key // that each text had in the last lesson to ask it
}

func (r reviewer) readQuestions(t *tx, lesson LessonID) {
	var (
		key     questions.Key
		content string
		keys    = map[string][]questions.Key{}
	)
	t.each("SELECT key, content FROM question WHERE lesson = ?", []any{lesson}, []any{&key, &content}, func() {
		if r.marks[key] == nil {
			r.marks[key], r.wrong[key] = &QuestionMark{}, map[string]int{}
		}
		var q questions.Question
		t.decode(content, &q)
		r.marks[key].Question, keys[q.Text] = q, append(keys[q.Text], key)
	})
	maps.Copy(r.latest, keys)
}

func (r reviewer) readAnswers(t *tx, lesson Lesson, pupil marks.Pupil) {
	var (
		round, seat int64
		key, chosen string
		right       int
		whose       = lesson.Register.Whose()
	)
	t.each("SELECT round, seat, question, chosen, correct FROM answer WHERE lesson = ?", []any{lesson.ID}, []any{&round, &seat, &key, &chosen, &right}, func() {
		mark, round := r.marks[questions.Key(key)], view.RoundID(round)
		if mark == nil || slices.Contains(lesson.Register.Struck, round) || pupil != marks.Nobody && whose(round, view.Seat(seat)) != pupil {
			return
		}
		mark.add(Accuracy{1, right})
		if right == 0 {
			r.wrong[questions.Key(key)][chosen]++
		}
	})
}

func (r reviewer) review() (review Review) {
	for _, key := range slices.Sorted(maps.Keys(r.marks)) {
		mark := *r.marks[key]
		for _, chosen := range slices.Sorted(maps.Keys(r.wrong[key])) {
			if count := r.wrong[key][chosen]; count > mark.CommonestCount {
				mark.Commonest, mark.CommonestCount = chosen, count
			}
		}
		mark.outdated = !slices.Contains(r.latest[mark.Question.Text], key)
		if mark.Asked > 0 {
			review = append(review, mark)
		}
	}
	slices.SortStableFunc(review, func(a, b QuestionMark) int {
		return cmp.Or(cmp.Compare(b.difficulty(), a.difficulty()), cmp.Compare(a.Question.Text, b.Question.Text))
	})
	return review
}

// difficulty counts a few right answers that nobody gave, so that one slip on a question
// that was asked once does not outrank what half the class missed.
func (m QuestionMark) difficulty() float64 {
	const benefitOfDoubt = 3
	return float64(m.Wrong()) / float64(m.Asked+benefitOfDoubt)
}

// Missed returns the questions that got a wrong answer, but for those whose right answer
// the teacher has since changed.
func (r Review) Missed() Review {
	return slices.DeleteFunc(slices.Clone(r), func(m QuestionMark) bool { return m.Wrong() == 0 || m.outdated })
}

// Mistakes returns a set of the questions that were most Missed.
func (r Review) Mistakes(name string) questions.Set {
	set, missed := questions.Set{Name: name}, r.Missed()
	for _, mark := range missed[:min(len(missed), MaxMistakes)] {
		set.Questions = append(set.Questions, mark.Question)
	}
	return set
}

// Table returns a row for each question.
func (r Review) Table() spreadsheet.Table {
	table := spreadsheet.Table{spreadsheet.Texts(slices.Concat([]string{"question", "answer"}, accuracyColumns, []string{"commonest wrong answer", "times"})...)}
	for _, m := range r {
		table = append(table, slices.Concat(spreadsheet.Texts(m.Question.Text, m.Question.Answers[0]), m.cells(),
			[]spreadsheet.Cell{spreadsheet.Text(m.Commonest), spreadsheet.Int(m.CommonestCount)}))
	}
	return table
}

// AccuracyTable returns a row for each pupil of a lesson, and for answers that no pupil has.
func (l Lesson) AccuracyTable() spreadsheet.Table {
	sheet := l.Marks()
	lines := l.Roll(sheet)
	if l.Class.ID != NoClass {
		lines = append(lines, sheet.Unassigned()...)
	}
	table := spreadsheet.Table{spreadsheet.Texts(append([]string{"name"}, accuracyColumns...)...)}
	for _, line := range lines {
		table = append(table, append(spreadsheet.Texts(line.Name), line.Accuracy.cells()...))
	}
	return table
}

const percentColumn = "% right"

var accuracyColumns = []string{percentColumn, "asked", "right"}

// cells fills the accuracyColumns. They are empty where nothing was asked.
func (a Accuracy) cells() []spreadsheet.Cell {
	if a.Asked == 0 {
		return make([]spreadsheet.Cell, len(accuracyColumns))
	}
	return []spreadsheet.Cell{spreadsheet.Int(a.Percent()), spreadsheet.Int(a.Asked), spreadsheet.Int(a.Right)}
}
