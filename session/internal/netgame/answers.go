package netgame

import (
	"maze/peer"
	"maze/session/view"
)

// QuizOf returns any seat's own part in the questions, at the moment of status.
func (g *Game) QuizOf(status peer.Status, seat view.Seat) view.Quiz {
	return g.viewer.QuizOf(seat, status.Now)
}

// An AnswerCursor is how far a reader of Answers has got. The zero value is the start.
type AnswerCursor struct{ edition, kept int }

// Answers returns those that have come since a cursor, if this is one of the owner's seats.
func (g *Game) Answers(since AnswerCursor) (answers []view.JudgedAnswer, next AnswerCursor) {
	next = AnswerCursor{g.state.Answers().Edition(), len(g.state.Kept())}
	if next == since || g.owner.key == nil {
		return nil, since
	}
	if next.kept != since.kept {
		since.edition = 0 // some may have gained their texts
	}
	for _, sheet := range g.state.Answers().Sheets() {
		for _, a := range sheet.Answers {
			if !a.IsNewerThan(since.edition) {
				continue
			}
			q, _ := g.state.Question(a.Question)
			answers = append(answers, view.JudgedAnswer{
				Seat: sheet.Seat, ID: view.AnswerID(a.Number)<<32 | view.AnswerID(a.Reign), Round: a.Round,
				Question: q, Chosen: a.Chosen(q), Right: a.Right, Again: a.Again,
			})
		}
	}
	return answers, next
}
