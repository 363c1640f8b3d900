package level

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"maze/internal/contest/script"
	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

const (
	// Mazes is how many a program must solve, to solve a level.
	Mazes = 4
	// chaseSteps is a minute of play.
	chaseSteps = 600
	// runnerName is the same for everyone, so that a name has no say in a result.
	runnerName = "you"
)

// A Trial is a level on one maze. It never changes, so goroutines may share it.
type Trial struct {
	Level string
	match.Course
	Hidden bool // the program is not given the maze
	// Best is the shortest way or, where the pigeon flees, what a chaser takes that
	// always follows the shortest way.
	Best      int
	MostLooks int // cells that the program may look at, or 0 for any number

	shortest bool
}

// Trials returns the level's mazes for a seed, the same on every machine.
func (l Level) Trials(seed uint64) (trials []Trial) {
	name := fnv.New64a()
	_, _ = name.Write([]byte(l.Name)) // a hash takes everything
	dice := luck{rand.New(rand.NewPCG(seed, name.Sum64()))}
	first := dice.IntN(Mazes)
	for n := range Mazes {
		y := l.draw(dice, first+n)
		t := Trial{Level: l.Name, Best: y.best(), Hidden: l.rule == blind, shortest: l.rule == shortest || l.rule == thrifty}
		t.Course = match.Course{Map: y.maze, Start: y.start, Pigeon: y.pigeon, Seed: dice.Uint64(), Steps: 2 * t.Best}
		switch l.rule {
		case blind:
			t.Steps = 2 * y.maze.Floor()
		case thrifty:
			t.MostLooks = y.mostLooks()
		case chasing:
			t.Flees, t.Steps = true, chaseSteps
			t.Best, _, _ = t.Run(context.Background(), runnerName, &chaser{}, nil) // the course is sound
		default:
		}
		trials = append(trials, t)
	}
	return trials
}

// A chaser always takes the shortest way to the pigeon.
type chaser struct{ sees view.View }

func (c *chaser) Ask(v view.View) { c.sees = v }

func (c *chaser) Answer(context.Context) match.Answer {
	at := c.sees.Players[0].At
	path, ways := layout{c.sees.Map, at, c.sees.Pigeons[0]}.path(), maps.Directions()
	i := slices.IndexFunc(ways[:], func(way maps.Direction) bool { return len(path) > 1 && at.Next(way) == path[1] })
	return match.Answer{Keys: ways[max(i, 0) : i+1]}
}

// A Verdict is how a trial ended.
type Verdict string

// The verdicts.
const (
	Solved       Verdict = "solved"
	NotCaught    Verdict = "not caught"     // in the Course's Steps
	TooManySteps Verdict = "too many steps" // where only the shortest way will do
	TooManyLooks Verdict = "too many looks"
	Failed       Verdict = "failed" // see Err
)

// A Result is how a program did in a trial.
type Result struct {
	Level       string
	Maze        int // which of the level's, from 1; set by Mark
	Verdict     Verdict
	Steps, Best int
	// Looked and MostLooks are set where the level counts the cells looked at.
	Looked, MostLooks int

	Err     error  // a *script.Error, or the Player's
	Printed string // with Err, the program's last words
}

// A Step is one moment of a trial, and the program's reply to it. The last has none.
type Step struct {
	View  view.View
	Reply script.Reply
}

// Play has a program play the trial. watch, if set, is given each step. The error is
// ctx's or watch's: what goes wrong with the program is in the result.
func (t Trial) Play(ctx context.Context, player script.Player, watch func(Step) error) (Result, error) {
	p := script.NewAsker(player, script.Encoder{Seed: script.SeedFor(t.Seed, 0), Level: t.Level, Hidden: t.Hidden})
	var unwatched error
	steps, caught, err := t.Run(ctx, runnerName, p, func(step match.Step) error {
		if watch != nil && step.Answers == nil {
			unwatched = watch(Step{View: step.View})
		} else if watch != nil {
			unwatched = watch(Step{step.View, p.Reply})
		}
		return cmp.Or(unwatched, p.Err)
	})
	if err != nil && (p.Err == nil || unwatched != nil || ctx.Err() != nil) {
		return Result{}, err
	}
	r := Result{Level: t.Level, Verdict: Solved, Steps: steps, Best: t.Best, MostLooks: t.MostLooks}
	if t.MostLooks > 0 {
		r.Looked = *cmp.Or(p.Reply.Looked, new(t.Map.Floor()))
	}
	switch {
	case p.Err != nil:
		r.Verdict, r.Err, r.Printed = Failed, p.Err, p.Reply.Printed
	case !caught:
		r.Verdict = NotCaught
	case t.shortest && steps > t.Best:
		r.Verdict = TooManySteps
	case r.Looked > t.MostLooks:
		r.Verdict = TooManyLooks
	default:
		r.Best = min(r.Best, steps) // a chaser can be outdone
	}
	return r, nil
}

// Mark plays a level's trials. The result is that of the first which is not solved, or else of the first.
func Mark(ctx context.Context, trials []Trial, player script.Player) (Result, error) {
	return MarkBy(trials, func(t Trial) (Result, error) { return t.Play(ctx, player, nil) })
}

// MarkBy is Mark for a caller that plays each trial itself.
func MarkBy(trials []Trial, play func(Trial) (Result, error)) (first Result, err error) {
	for i, t := range trials {
		r, err := play(t)
		r.Maze = i + 1
		if err != nil || r.Verdict != Solved {
			return r, err
		}
		if i == 0 {
			first = r
		}
	}
	return first, nil
}
