package netgame

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"maze/peer"
	"maze/session/internal/state"
	"maze/session/view"
)

// A tap is one question put to one seat by one host, and the choice that was made.
type tap struct {
	seat         view.Seat
	number       uint32
	reign        peer.Reign
	text, chosen string
}

// An examiner checks that no answer is lost or counted twice, against the taps that were made.
type examiner struct {
	taps     map[tap]bool
	learners map[*pupil]*learner
	held     map[*pupil]map[tap]bool // all that each has ever had in its log
	broken   error
}

// examine gives a trial questions, and pupils who answer as fast as they may.
func examine(t *trial) *examiner {
	e := &examiner{taps: map[tap]bool{}, learners: map[*pupil]*learner{}, held: map[*pupil]map[tap]bool{}}
	watch := t.wrap
	t.wrap = func(p *pupil) peer.Game {
		l := &learner{Game: p.Game, inner: watch(p), habit: habit{knows: 0.9, thinks: 100 * time.Millisecond, taps: true}, seed: p.botSeed}
		l.gave = func(o view.Order, open *view.Prompt) {
			e.taps[tap{p.seat(), p.state.Answers().Sheet(p.seat()).Next(), p.status.Reign, open.Text, open.Choices[o.Choice]}] = true
		}
		edition := 0
		p.Ticked = func() {
			if settings := p.state.Settings(); p.host != nil && settings.Questions == nil {
				settings.Questions = fortySums
				p.host.engine.Apply(state.SettingsChanged{Settings: settings, KeepsCustom: true})
			}
			if p.state.Answers().Edition() != edition {
				edition = p.state.Answers().Edition()
				e.broken = cmp.Or(e.broken, e.audit(p))
			}
		}
		e.learners[p] = l
		return l
	}
	return e
}

// audit checks that each answer in a peer's log has a tap of its own, and that none has gone.
func (e *examiner) audit(p *pupil) error {
	now, unused := map[tap]bool{}, map[tap][]peer.Reign{}
	for made := range e.taps {
		reign := made.reign
		made.reign = 0
		unused[made] = append(unused[made], reign)
	}
	for _, sheet := range p.state.Answers().Sheets() {
		for _, a := range sheet.Answers {
			q, _ := p.state.Question(a.Question)
			counted := tap{sheet.Seat, a.Number, 0, q.Text, a.Chosen(q)}
			if len(unused[counted]) == 0 || a.Right != q.IsRight(counted.chosen) {
				return fmt.Errorf("answers: %s counts %+v more often than it was tapped, or marks it wrongly", p.name, counted)
			}
			unused[counted], counted.reign = unused[counted][1:], peer.Reign(a.Reign)
			now[counted] = true
		}
	}
	for had := range e.held[p] {
		if !now[had] {
			return fmt.Errorf("answers: %s has lost %+v", p.name, had)
		}
	}
	e.held[p] = now
	return nil
}

// converged stops the answering, and checks that everyone has all that any survivor has had.
func (e *examiner) converged(c *class) error {
	for _, l := range e.learners {
		l.gave, l.thinks, l.asking = nil, time.Hour, 0
	}
	c.run(3 * newsTime)
	for _, p := range c.living() {
		for _, other := range c.living() {
			for had := range e.held[other] {
				if !e.held[p][had] {
					return fmt.Errorf("answers: %s lacks %+v, which %s has", p.name, had, other.name)
				}
			}
		}
	}
	return e.broken
}

func TestFaultsLoseNoAnswerAndCountNoneTwice(t *testing.T) {
	answers := 0
	for seed := *firstSeed; seed < *firstSeed+max(*seeds/5, 1); seed++ {
		trial := newTrial(seed)
		e := examine(trial)

		err := trial.play()

		if err = cmp.Or(err, e.converged(trial.class)); err != nil {
			t.Errorf("seed %d, at %v: %v\n%s", seed, trial.sim.Now(), err, strings.Join(trial.story, "\n"))
		}
		answers += len(e.held[trial.living()[0]])
	}
	if t.Logf("%d answers", answers); answers == 0 {
		t.Error("nobody answered")
	}
}

// deafToAnswers breaks the rule that a host merges the answers of each peer that comes over.
type deafToAnswers struct{ *learner }

func (deafToAnswers) MergeHandover(peer.Applicant, []byte) error { return nil }

func TestTheSimulationCatchesAHostThatDropsAnswers(t *testing.T) {
	for seed := range uint64(100) {
		trial := newTrial(seed)
		e := examine(trial)
		wrap := trial.wrap
		trial.wrap = func(p *pupil) peer.Game { wrap(p); return deafToAnswers{e.learners[p]} }

		if trial.play() == nil && e.converged(trial.class) != nil {
			return
		}
	}
	t.Error("no seed lost an answer")
}
