package teach

import (
	"cmp"
	"net/http"
	"slices"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

type roundScreen struct {
	lessonScreen
	Round  gradebook.Round
	Scores []ownedScore
}

type ownedScore struct {
	gradebook.Score
	Pupil marks.Pupil
	Moved bool
}

func (v *visit) roundID() view.RoundID { return parse[view.RoundID](v.PathValue("round")) }

func (p *Page) showRound(v *visit) error {
	lesson, err := p.book.Lesson(v.lessonID())
	at := slices.IndexFunc(lesson.Rounds, func(r gradebook.Round) bool { return r.ID == v.roundID() })
	if at < 0 {
		return cmp.Or(err, gradebook.ErrNotFound)
	}
	round, whose := lesson.Rounds[at], lesson.Register.Whose()
	v.Title, v.Up = v.T("Round %d", round.Number), link{lessonPath(lesson.ID), v.lessonName(lesson)}
	s := roundScreen{lessonScreen: newLessonScreen(v.frame, lesson), Round: round}
	for _, score := range round.Scores {
		if pupil := whose(round.ID, score.Seat); !score.Bot || pupil != marks.Nobody {
			s.Scores = append(s.Scores, ownedScore{score, pupil, pupil != lesson.Register.PupilAt(score.Seat)})
		}
	}
	slices.SortStableFunc(s.Scores, func(a, b ownedScore) int { return s.place(a.Pupil) - s.place(b.Pupil) })
	return v.render(http.StatusOK, "round", s)
}

func (p *Page) movePoints(v *visit) (string, error) {
	return lessonPath(v.lessonID()), v.eachPick(func(seat view.Seat, pupil marks.Pupil) error {
		return p.book.Move(v.lessonID(), marks.Move{Round: v.roundID(), Seat: seat, Pupil: pupil})
	})
}

func (p *Page) strikeRound(v *visit) (string, error) {
	return lessonPath(v.lessonID()), p.book.SetStruck(v.lessonID(), v.roundID(), v.FormValue("struck") != "")
}
