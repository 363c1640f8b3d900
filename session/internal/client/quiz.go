package client

import (
	"slices"
	"time"

	"maze/session/deck"
	"maze/session/internal/quiz"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// A paper is a seat's quiz as it was last worked out, and what it was worked out from.
type paper struct {
	from paperStamp
	quiz view.Quiz
}

type paperStamp struct {
	deck    *deck.Deck
	round   view.RoundID
	over    bool
	next    uint32
	answers int
}

// QuizOf returns a seat's own part in the questions, at a game time. It is for that seat's eyes alone.
func (w *Viewer) QuizOf(seat view.Seat, now time.Duration) view.Quiz {
	g, round := w.game, w.game.Round()
	if !rules.IsAsked(g, seat) {
		return view.Quiz{}
	}
	sheet := g.Answers().Sheet(seat)
	stamp := paperStamp{g.Settings().Questions, round.ID, round.Status == state.Over, sheet.Next(), len(sheet.Answers)}
	if w.papers == nil || len(w.papers) > state.MaxSeats {
		w.papers = map[view.Seat]paper{}
	}
	if w.papers[seat].from != stamp {
		w.papers[seat] = paper{stamp, quizOf(g, sheet)}
	}
	q := w.papers[seat].quiz
	q.Wait, q.Worth = rules.WaitOf(g, seat, now), rules.Worth(g, seat)
	if round.Phase(now) != view.Play || round.TimeIsUp(now) {
		q.Open, q.Wait = nil, 0
	} else if q.Wait > 0 {
		q.Open = nil
	}
	return q
}

func quizOf(g *state.State, sheet quiz.Sheet) view.Quiz {
	q := view.Quiz{Streak: sheet.Streak()}
	if asking, ok := g.Ask(sheet.Seat); ok {
		q.Open = view.NewPrompt(asking.Name, asking.Question, asking.Choices.Texts)
	}
	var listed []deck.ID
	for _, a := range slices.Backward(sheet.Answers) {
		if a.Round == g.Round().ID {
			if q.Asked == 0 {
				q.Last = verdictOn(g, a)
			}
			q.Asked, q.Right = q.Asked+1, q.Right+count(a.Right)
		}
		if a.Right || g.Round().Status != state.Over || len(listed) == view.MaxRevise || slices.Contains(listed, a.Question) {
			continue
		}
		if verdict := verdictOn(g, a); verdict != nil {
			q.Revise, listed = append(q.Revise, *verdict), append(listed, a.Question)
		}
	}
	return q
}

func verdictOn(g *state.State, a quiz.Answer) *view.Verdict {
	question, found := g.Question(a.Question)
	if !found {
		return nil
	}
	return &view.Verdict{Number: int(a.Number) + 1, Question: question, Chosen: a.Chosen(question), Right: a.Right}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// showEnergy fills in a player's energy. This seat's own is ahead of the host's word, as its cell is.
func (w *Viewer) showEnergy(p *view.Player, runner state.Runner, own bool) {
	p.Metered = w.game.Settings().Questions != nil
	switch {
	case !p.Metered:
	case !w.game.Metered():
		p.Energy = view.MaxEnergy
	case own && w.player.stage == w.stage:
		p.Energy = w.player.Prediction.Energy()
	default:
		p.Energy = runner.Energy
	}
}
