package web

import (
	"slices"
	"time"

	"maze/internal/questions"
	"maze/internal/questions/builtin"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

// notMetered is a frame's energy while running is free.
const notMetered = -1

// quizzing is a page's part in the questions. The page's lock guards it.
type quizzing struct {
	quizSent   quizStamp
	missedSent []view.Missed

	answered  view.Asking // the latest question that the page has answered
	verdictBy time.Time   // until when its verdict may go ahead of the next frame

	sets       []string // the kept ones, once they are fetched
	setsAreNew bool
	struggles  []pagewire.Struggle // fetched, and yet to be sent
}

// A quizStamp changes whenever a page must be sent its quiz again.
type quizStamp struct {
	open          *view.Prompt
	last          *view.Verdict
	waiting       bool
	worth, revise int
}

// quizParts returns what is new to the page of the questions. Of the right answers it has only
// those to questions that it has answered, unless it is a projector with the controls.
func (p *page) quizParts(you pagewire.You, scene *session.Scene) (parts [][]byte) {
	if p.role == pagewire.Play {
		q := scene.QuizOf(p.guest)
		if stamp := (quizStamp{q.Open, q.Last, q.Wait > 0, q.Worth, len(q.Revise)}); stamp != p.quizSent {
			p.quizSent, parts = stamp, append(parts, field("quiz", quizOf(p.language, q)))
		}
	}
	var missed []view.Missed
	if p.role == pagewire.Watch && hasDesk(you) {
		missed = scene.Missed
	}
	if !slices.EqualFunc(missed, p.missedSent, sameMissed) {
		p.missedSent, parts = missed, append(parts, field("missed", missedOf(p.language, missed)))
	}
	if p.struggles != nil {
		parts, p.struggles = append(parts, field("struggles", p.struggles)), nil
	}
	return parts
}

func sameMissed(a, b view.Missed) bool {
	return a.Asked == b.Asked && a.Wrong == b.Wrong && a.Commonest == b.Commonest && a.Question.Equal(b.Question)
}

func quizOf(l words.Language, q view.Quiz) pagewire.Quiz {
	quiz := pagewire.Quiz{
		Asked: q.Asked, Right: q.Right, Streak: q.Streak, Worth: q.Worth,
		Revise: each(q.Revise, func(v view.Verdict) pagewire.Mistake { return mistakeOf(l, v.Question, v.Chosen) }),
	}
	if open := q.Open; open != nil {
		say := func(text string) string { return open.Say(l, text) }
		quiz.Open = &pagewire.Prompt{Asking: open.Asking, Text: say(open.Text), Choices: each(open.Choices, say)}
	} else if last := q.Last; last != nil && q.Wait > 0 {
		say := func(text string) string { return builtin.Say(l, last.Question, text) }
		quiz.Verdict = &pagewire.Verdict{Text: say(last.Question.Text), Chosen: say(last.Chosen), Answers: each(last.Question.Answers, say)}
		quiz.Wait = pagewire.MillisOf(q.Wait)
	}
	return quiz
}

func mistakeOf(l words.Language, q questions.Question, chosen string) pagewire.Mistake {
	return pagewire.Mistake{Text: builtin.Say(l, q, q.Text), Answer: builtin.Say(l, q, q.Answers[0]), Chosen: builtin.Say(l, q, chosen)}
}

func missedOf(l words.Language, missed []view.Missed) []pagewire.Mistake {
	return each(missed, func(m view.Missed) pagewire.Mistake {
		mistake := mistakeOf(l, m.Question, m.Commonest)
		mistake.Asked, mistake.Wrong = m.Asked, m.Wrong
		return mistake
	})
}

// choose passes on an answer. Only the first to each question hurries a frame, so the host's
// waits between questions bound what that costs.
func (p *page) choose(sent pagewire.Order) error {
	if p.role != pagewire.Play {
		return &view.OrderError{Denial: view.NoSeat}
	}
	err := p.guest.Give(view.Order{Verb: view.Choose, Asking: sent.Asking, Choice: sent.Choice})
	p.mu.Lock()
	defer p.mu.Unlock()
	if open := p.quizSent.open; open != nil && open.Asking == sent.Asking && p.answered != sent.Asking {
		p.answered, p.verdictBy = sent.Asking, time.Now().Add(frameEvery)
		p.gateway.audience.hurry()
	}
	return err
}

// awaitsVerdict reports whether the page has only just answered and has yet to hear, and if so
// whether a scene has the verdict.
func (p *page) awaitsVerdict(scene *session.Scene) (awaits, judged bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if open := p.quizSent.open; open == nil || open.Asking != p.answered || time.Now().After(p.verdictBy) {
		return false, false
	}
	return true, scene.QuizOf(p.guest).Open == nil
}

// fetch gets the owner's own projector what it has asked for. Any other page gets nothing.
func (p *page) fetch(what pagewire.Fetch) {
	if !p.isOwners() || p.gateway.options.Keeper == nil || !p.orders.Allow() {
		return
	}
	switch what {
	case pagewire.KeptSets:
		sets, err := p.gateway.options.Keeper.Sets()
		p.mu.Lock()
		defer p.mu.Unlock()
		if err != nil {
			p.deny(err)
			return
		}
		p.sets, p.setsAreNew = sets, true
	case pagewire.Struggles:
		struggles := strugglesOf(p.gateway.session.View().Progress)
		p.mu.Lock()
		defer p.mu.Unlock()
		p.struggles = struggles
	}
}

func (p *page) isOwners() bool { return p.trusted && p.gateway.scenes.recent().Owning }

func strugglesOf(progress []view.Progress) []pagewire.Struggle {
	return each(phrase.Struggling(progress), func(p view.Progress) pagewire.Struggle {
		return pagewire.Struggle{Seat: pagewire.Seat(p.Seat), Asked: p.LatelyAsked, Right: p.LatelyRight}
	})
}
