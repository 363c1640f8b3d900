//go:build !race

package netgame

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/quiz"
	"maze/session/internal/rules"
	"maze/session/view"
)

var firstLesson = flag.Uint64("lesson", 0, "the first seed of the rounds with questions")

// A model is one pupil of a modelled class.
type model struct {
	name  string
	habit habit
	level bot.Level
}

var models = []model{
	{"knows 90%", habit{knows: 0.9, thinks: 3 * time.Second}, bot.Normal},
	{"steers badly", habit{knows: 0.9, thinks: 3 * time.Second}, bot.Easy},
	{"knows 50%", habit{knows: 0.5, thinks: 3 * time.Second}, bot.Normal},
	{"taps at once", habit{taps: true}, bot.Normal},
	{"taps after 1 s", habit{taps: true, thinks: time.Second}, bot.Normal},
}

// modelledClass returns a class in its countdown, in which the models take turns. Those of one turn have the same luck.
func modelledClass(seed uint64, size int, settings view.Settings, wrap func(*learner) peer.Game) *class {
	c := newClass(seed)
	c.wrap = func(p *pupil) peer.Game {
		m := models[p.machine%len(models)]
		l := &learner{Game: p.Game, inner: p.Game, habit: m.habit, seed: seed<<8 | uint64(p.machine/len(models)), steers: bot.New(m.level, p.botSeed)}
		if p.player.Mind = l; settings.Questions == nil {
			p.player.Mind = l.steers
		}
		return wrap(l)
	}
	host := c.host(participant{Name: "p0"}, 0, gameSetup{Settings: settings})
	for i := 1; i < size; i++ {
		c.join(participant{Name: fmt.Sprint("p", i)}, i, host.peer.Address())
	}
	c.run(2 * time.Second)
	host.command(view.Start)
	return c
}

// A record is what the pupils of one model did in many rounds.
type record struct {
	rounds, points, answers, right, steps int
	fewest                                int // answers in a round
}

func (r record) String() string {
	each := func(n int) float64 { return float64(n) / float64(r.rounds) }
	return fmt.Sprintf("%.1f points, %.0f steps, %.1f answers (fewest %d), %d%% right", each(r.points), each(r.steps), each(r.answers), r.fewest, 100*r.right/r.answers)
}

func (r *record) add(p *pupil, sheet quiz.Sheet) {
	if r.rounds == 0 || len(sheet.Answers) < r.fewest {
		r.fewest = len(sheet.Answers)
	}
	r.rounds, r.points, r.answers, r.steps = r.rounds+1, r.points+p.score(), r.answers+len(sheet.Answers), r.steps+p.player.Prediction.Steps
	r.right += p.quiz().Right
}

func TestKnowingPaysAndSteeringCostsNoMarks(t *testing.T) {
	trueOrFalse := sums("claim", 40, 1)
	for _, game := range []struct {
		mode  view.Mode
		teams int
		set   *view.QuestionSet
	}{
		{view.Classic, 0, fortySums}, {view.Together, 0, fortySums}, {view.Carry, 0, fortySums}, {view.Flee, 0, fortySums},
		{view.Carry, 2, fortySums}, {view.Classic, 0, trueOrFalse},
	} {
		t.Run(fmt.Sprint(game.mode, "/", game.teams, " teams/", game.set.Name()), func(t *testing.T) {
			settings, records := view.DefaultSettings(), make([]record, len(models))
			settings.Mode, settings.Teams, settings.Questions = game.mode, game.teams, game.set

			for seed := range rounds(3) {
				c := modelledClass(*firstLesson+seed, 2*len(models), settings, func(l *learner) peer.Game { return l })
				c.run(rules.Countdown + settings.Round + time.Second)
				log := c.pupils[0].state.Answers()
				for i, p := range c.pupils {
					records[i%len(models)].add(p, log.Sheet(p.seat()))
				}
				wantSameMarks(t, log.Sheet(c.pupils[0].seat()), log.Sheet(c.pupils[1].seat()))
			}

			for i, m := range models {
				t.Logf("%-15s %v", m.name, records[i])
			}
			knows90, steersBadly, knows50 := records[0], records[1], records[2]
			if steersBadly.fewest < 12 {
				t.Error("want 12 answers of one who steers badly, in every round")
			}
			if 2*knows90.points < 3*knows50.points {
				t.Error("want 1.5 times the points for knowing 90% as for knowing 50%")
			}
			if max(records[3].points, records[4].points) >= knows50.points {
				t.Error("want fewer points for tapping than for knowing 50%")
			}
		})
	}
}

// wantSameMarks checks two who know the same, for as far as both have come.
func wantSameMarks(t *testing.T, a, b quiz.Sheet) {
	t.Helper()
	both := min(len(a.Answers), len(b.Answers))
	if !slices.EqualFunc(a.Answers[:both], b.Answers[:both], func(x, y quiz.Answer) bool { return x.Right == y.Right }) {
		t.Errorf("the good steerer has %+v, and the bad one %+v", a, b)
	}
}

// A listener counts the bytes that its peer is sent.
type listener struct {
	*learner
	bytes *int
}

func (l listener) Receive(state []byte, acked uint32) {
	*l.bytes += len(state)
	l.learner.Receive(state, acked)
}

func (l listener) Merge(update []byte, adopt bool) error {
	*l.bytes += len(update)
	return l.learner.Merge(update, adopt)
}

func TestQuestionsAddUnderAKilobyteASecondForEachPupil(t *testing.T) {
	const size, seconds, packetOverhead = 30, 40, 60
	received := func(set *view.QuestionSet) int {
		settings, bytes := view.DefaultSettings(), 0
		settings.Questions = set
		c := modelledClass(1, size, settings, func(l *learner) peer.Game {
			if l.Name == "p1" {
				return listener{l, &bytes}
			}
			return l
		})
		c.run(rules.Countdown)
		bytes = 0
		c.sim.Route = func(from, to int) peer.Path {
			if to == 1 {
				bytes += packetOverhead
			}
			return c.route(from, to)
		}
		c.run(seconds * time.Second)
		return bytes / seconds
	}

	without, with := received(nil), received(fortySums)

	t.Logf("%d bytes a second without questions, and %d with", without, with)
	if with-without >= 1000 {
		t.Error("want under 1,000 more")
	}
}
