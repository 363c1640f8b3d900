package client

import (
	"cmp"
	"slices"

	"maze/session/deck"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// A seat is judged to be struggling by its last answers, once it has given a few.
	lately, fewestToJudge = 10, 4
	// fewestMissers keeps a list with no names from showing one pupil's mistakes.
	fewestMissers = 2
)

// classwork is what a view says of everyone's answers, as it was last worked out.
type classwork struct {
	from     classworkStamp
	progress []view.Progress
	missed   []view.Missed
}

type classworkStamp struct {
	edition      int
	round        view.RoundID
	over, owning bool
}

func (w *Viewer) showClasswork(v *view.View) {
	g, c := w.game, &w.classwork
	if stamp := (classworkStamp{g.Answers().Edition(), g.Round().ID, v.Phase == view.Podium, v.Owning}); stamp != c.from {
		*c = classwork{from: stamp}
		if stamp.owning {
			c.progress = progressOf(g.Answers().Sheets())
		}
		if stamp.over {
			c.missed = missedIn(g, stamp.round)
		}
	}
	v.Progress, v.Missed = c.progress, c.missed
}

func progressOf(sheets []quiz.Sheet) (all []view.Progress) {
	for _, s := range sheets {
		recent := s.Answers[max(len(s.Answers)-lately, 0):]
		p := view.Progress{Seat: s.Seat, Asked: len(s.Answers), Right: rightIn(s.Answers), LatelyAsked: len(recent), LatelyRight: rightIn(recent)}
		p.Struggling = p.LatelyAsked >= fewestToJudge && 2*p.LatelyRight <= p.LatelyAsked
		all = append(all, p)
	}
	return all
}

func rightIn(answers []quiz.Answer) (right int) {
	for _, a := range answers {
		right += count(a.Right)
	}
	return right
}

// missedIn returns the questions that most seats got wrong in a round. Each seat counts
// once for a question, by its first answer.
func missedIn(g *state.State, round view.RoundID) (missed []view.Missed) {
	firsts := map[deck.ID][]quiz.Answer{}
	for _, s := range g.Answers().Sheets() {
		seen := map[deck.ID]bool{}
		for _, a := range s.Answers {
			if a.Round == round && !seen[a.Question] {
				seen[a.Question], firsts[a.Question] = true, append(firsts[a.Question], a)
			}
		}
	}
	for id, answers := range firsts {
		m := view.Missed{Asked: len(answers), Wrong: len(answers) - rightIn(answers)}
		if q, found := g.Question(id); found && m.Wrong >= fewestMissers {
			m.Question, m.Commonest = q, commonestWrong(answers).Chosen(q)
			missed = append(missed, m)
		}
	}
	slices.SortFunc(missed, func(a, b view.Missed) int {
		return cmp.Or(b.Wrong-a.Wrong, a.Asked-b.Asked, cmp.Compare(a.Question.Text, b.Question.Text))
	})
	return missed[:min(len(missed), view.MaxMissed)]
}

func commonestWrong(answers []quiz.Answer) quiz.Answer {
	times := map[uint8]int{}
	for _, a := range answers {
		times[a.Option] += count(!a.Right)
	}
	return slices.MaxFunc(answers, func(a, b quiz.Answer) int { return times[a.Option] - times[b.Option] })
}
