package match

import (
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/pigeon"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// ErrCourse is a course that cannot be run.
var ErrCourse = errors.New("a course has a map, a start and a pigeon on its floor, and at least one step")

// A Course is one runner after one pigeon, from set cells, by the rules of any round.
type Course struct {
	Map           *maps.Map
	Start, Pigeon maps.Point
	Flees         bool   // otherwise the pigeon stands still
	Seed          uint64 // decides how it flees
	Steps         int    // the most that the program is given
}

// Run has a program play the course, and returns how many steps it was asked for, and
// whether it caught the pigeon. watch, if set, is given each of those steps, and then the
// last moment with no answers. An error from it ends the run.
func (c Course) Run(ctx context.Context, name string, program Program, watch func(Step) error) (steps int, caught bool, err error) {
	if c.Map == nil || !c.Map.Open(c.Start) || !c.Map.Open(c.Pigeon) || c.Steps < 1 {
		return 0, false, ErrCourse
	}
	if watch == nil {
		watch = func(Step) error { return nil }
	}
	g := c.begin(name, program)
	runner := g.players[0]
	for g.playing() && err == nil {
		// A touch shows at once, and is judged a few steps later.
		v := g.view(runner)
		caught = g.state.Scores().Points() > 0
		touched := len(v.Pigeons) == 0
		if caught || !touched && steps == c.Steps {
			break
		}
		if touched {
			runner.player.Steering.Halt()
		} else {
			steps++
			err = errors.Join(watch(Step{v, g.ask(ctx)}), ctx.Err())
		}
		g.step()
	}
	if err != nil {
		return steps, false, err
	}
	last := g.view(runner)
	if caught {
		last.Pigeons = nil // the next has hatched
	}
	return steps, caught, watch(Step{View: last})
}

func (c Course) begin(name string, program Program) *game {
	const judgingTime = 2 * time.Second
	settings := view.DefaultSettings()
	settings.Map, settings.Custom, settings.Pigeons = "course", c.Map, 1
	settings.Round = time.Duration(c.Steps)*settings.Speed.Pace() + judgingTime
	return newGame(Config{Settings: settings, Seed: c.Seed, Players: []Player{{Name: name, Program: program}}}, &c)
}

// set puts the runner at the start, once the round has placed it by lot.
func (c *Course) set(g *game) {
	g.engine.Apply(state.RunnerPlaced{Seat: g.players[0].seat, Cell: c.Start, At: g.now})
}

// A courseMode is the classic chase, but for where its pigeon hatches, and whether it flees.
type courseMode struct {
	rules.Classic
	course *Course
}

// NewPlanner implements rules.Mode.
func (m courseMode) NewPlanner(board *maps.Map, pace time.Duration) rules.Planner {
	return coursePlanner{m.Classic.NewPlanner(board, pace), m.course}
}

type coursePlanner struct {
	rules.Planner
	course *Course
}

func (p coursePlanner) Redraw(now time.Duration, plan *pigeon.Plan, rng *rand.Rand) (tail []byte, changed bool) {
	if !p.course.Flees {
		return nil, false
	}
	return p.Planner.Redraw(now, plan, rng)
}

func (p coursePlanner) Hatch(now time.Duration, _ []maps.Point, _ *maps.Point, _ *rand.Rand) pigeon.Plan {
	at := p.course.Pigeon
	standing := packed.AppendUints(binary.AppendVarint(nil, now.Milliseconds()), 0, uint64(at.X), uint64(at.Y))
	plan, _ := pigeon.Unpack(p.course.Map, standing) // Run has seen that the cell is floor
	return plan
}
