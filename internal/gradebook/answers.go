package gradebook

import (
	"slices"

	"maze/internal/questions"
	"maze/session/marks"
	"maze/session/view"
)

// An Accuracy counts answers, second tries included.
type Accuracy struct{ Asked, Right int }

func (a *Accuracy) add(more Accuracy) { a.Asked, a.Right = a.Asked+more.Asked, a.Right+more.Right }

// Wrong returns how many were not right.
func (a Accuracy) Wrong() int { return a.Asked - a.Right }

// Percent returns the share that was right, rounded. It is 0 if nothing was asked.
func (a Accuracy) Percent() int { return (100*a.Right + a.Asked/2) / max(a.Asked, 1) }

// A Tally is one seat's answers in one round, which need not have been finished.
type Tally struct {
	Round  view.RoundID
	Seat   view.Seat
	Player string // as Score.Player
	Accuracy
}

// An Answer is one to record, with its seat's names as a Score has them.
type Answer struct {
	view.JudgedAnswer
	Name, OwnName string
}

// RecordAnswers keeps answers, and may be given the same ones again and again. It marks each
// by its question, and takes the game's verdict only where the game has lost that.
func (b *Book) RecordAnswers(lesson LessonID, answers ...Answer) error {
	return b.write(func(t *tx) {
		t.checkLesson(lesson, marks.Nobody)
		asked, seats := map[questions.Key]questions.Question{}, map[view.Seat]Score{}
		for _, a := range answers {
			var key questions.Key
			if a.Question.Text != "" {
				key, a.Right = a.Question.Key(), a.Question.IsRight(a.Chosen)
				asked[key] = a.Question
			}
			seats[a.Seat] = Score{Seat: a.Seat, Name: a.Name, OwnName: a.OwnName}
			t.exec(`INSERT INTO answer (lesson, seat, id, round, question, chosen, correct) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
				WHERE NOT EXISTS (SELECT 1 FROM seat WHERE lesson = ?1 AND id = ?2 AND erased)
				ON CONFLICT DO UPDATE SET round = ?4, question = ?5, chosen = ?6, correct = ?7 WHERE ?5 != ''`,
				lesson, int64(a.Seat), int64(a.ID), int64(a.Round), key, a.Chosen, a.Right)
		}
		for key, q := range asked {
			t.exec("INSERT OR REPLACE INTO question (lesson, key, content) VALUES (?, ?, ?)", lesson, key, t.encode(q))
		}
		t.nameSeats(lesson, seats)
	})
}

func (l loader) tallies(seats map[part]Score) {
	var (
		round, seat int64
		counted     Accuracy
	)
	for id, lesson := range l.lessons {
		l.t.each("SELECT round, seat, count(*), sum(correct) FROM answer WHERE lesson = ? GROUP BY seat, round ORDER BY seat, round",
			[]any{id}, []any{&round, &seat, &counted.Asked, &counted.Right}, func() {
				lesson.Tallies = append(lesson.Tallies, Tally{view.RoundID(round), view.Seat(seat), seats[part{id, seat}].Player(), counted})
			})
	}
}

// addAnswers gives each tally to the line that has its seat's points in that round, or would have.
func (l Lesson) addAnswers(sheet *Sheet) {
	whose := l.Register.Whose()
	for _, tally := range l.Tallies {
		if slices.Contains(l.Register.Struck, tally.Round) {
			continue
		}
		pupil := whose(tally.Round, tally.Seat)
		at := slices.IndexFunc(sheet.Lines, func(line Line) bool {
			return line.Pupil == pupil && (pupil != marks.Nobody || line.Seat == tally.Seat)
		})
		if at < 0 {
			at = len(sheet.Lines)
			sheet.Lines = append(sheet.Lines, l.pointless(*sheet, pupil, tally.Seat, tally.Player))
		}
		sheet.Lines[at].Accuracy.add(tally.Accuracy)
		sheet.Accuracy.add(tally.Accuracy)
	}
}
