// Package bot plays the game from what a player sees, by pressing a player's keys.
package bot

import (
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/session/internal/flood"
)

// Level is how well a bot plays.
type Level uint8

// The levels.
const (
	Easy   Level = iota + 1 // slow to react, and it dawdles and misses turns
	Normal                  // takes the shortest path to the nearest pigeon
	Hard                    // quick, and it heads pigeons off
)

// A skill is what sets one level apart from another.
type skill struct {
	reaction time.Duration // the age of what it sees when it decides
	// At a junction, the chances that it takes any way at all, and that it
	// stands for a moment first.
	strays, dawdles float64
	cutsOff         bool // by a way that no rival is on
	decidesLate     bool // as it leaves a cell, and not as it enters
}

// dawdle is how long a dawdling bot stands.
const dawdle = 1200 * time.Millisecond

func (l Level) skill() skill {
	switch l {
	case Easy:
		return skill{reaction: 1000 * time.Millisecond, strays: 0.5, dawdles: 0.7}
	case Hard:
		return skill{reaction: 30 * time.Millisecond, cutsOff: true, decidesLate: true}
	default:
		return skill{reaction: 250 * time.Millisecond}
	}
}

// Sight is what a player's screen shows. Think does not keep its slices.
type Sight struct {
	Now, Pace       time.Duration
	Map             *maps.Map
	Self            maps.Point
	Heading         maps.Direction
	Task            Task
	Pigeons, Rivals []maps.Point
	Flock           []maps.Point // the other players who are pigeons, while this one is
	MidStep         bool         // the runner is moving, and its next step is not yet due
}

// A Task is what a bot is to do about the cells in Sight.Pigeons.
type Task uint8

// The tasks.
const (
	Chase   Task = iota // touch one
	Corner              // close in on one, by another way than the rivals'
	Deliver             // go there
	Evade               // keep away from them
)

// A Bot steers one runner. The same seed and sights give the same keys.
type Bot struct {
	skill
	rng    *rand.Rand
	m      *maps.Map
	task   Task
	memory memory
	route  route

	at      maps.Point    // where it last made up its mind
	decided time.Duration // and when
	resting bool
}

// New returns a bot. An unknown level plays as Normal.
func New(level Level, seed uint64) *Bot {
	return &Bot{skill: level.skill(), rng: rand.New(rand.NewPCG(seed, uint64(level)))}
}

// Think returns the key to press, if any. Call it about every 30 ms and just
// before each step.
func (b *Bot) Think(s Sight) (d maps.Direction, press bool) {
	if s.Map == nil || !s.Map.Open(s.Self) {
		return maps.None, false
	}
	if s.Map != b.m || s.Task != b.task || s.Now < b.decided-time.Second {
		// A new map, task or clock makes all that it knows wrong.
		*b = Bot{skill: b.skill, rng: b.rng, m: s.Map, task: s.Task, at: s.Self, decided: s.Now - 2*s.Pace}
	}
	b.memory.note(s.Now, s.Pigeons, b.reaction)
	if !b.ready(s) {
		return maps.None, false
	}
	d = b.decide(s)
	b.at, b.decided = s.Self, s.Now
	return d, d != s.Heading
}

// ready reports whether it is time to decide. That is once in each cell, since
// a second key would count as a second turn, and now and then while at rest.
func (b *Bot) ready(s Sight) bool {
	switch {
	case b.decidesLate && s.MidStep:
		return false
	case s.Self != b.at:
		return true
	case b.resting:
		return s.Now-b.decided >= dawdle
	}
	return s.Heading == maps.None && s.Now-b.decided > s.Pace
}

func (b *Bot) decide(s Sight) maps.Direction {
	rested := b.resting
	b.resting = false
	pigeons := b.memory.recall(s.Now - b.reaction)
	if len(pigeons) == 0 {
		return maps.None
	}
	if flood.Exits(s.Map, s.Self) > 2 && b.atFork(s) {
		if !rested && b.rng.Float64() < b.dawdles {
			b.resting = true
			return maps.None
		}
		if b.rng.Float64() < b.strays || s.Task == Chase && inPack(s) && b.rng.Float64() < breaksAway {
			return b.anyWay(s)
		}
	}
	next, ok := b.chase(s, pigeons)
	if !ok && s.Task != Evade {
		return b.onward(s)
	}
	return flood.Toward(s.Self, next)
}

// breaksAway is the chance that a bot in a pack takes any way at a junction. Bots
// that meet would otherwise share one shortest path, and one cell, for good.
const breaksAway = 0.5

func inPack(s Sight) bool {
	const pack = 2 // rivals; one is a race
	beside := 0
	for _, rival := range s.Rivals {
		if rival.Distance(s.Self) <= 1 {
			beside++
		}
	}
	return beside >= pack
}

// atFork reports whether a cell with several exits calls for a choice. In a
// hall every cell has several, so there only one in a few counts.
func (b *Bot) atFork(s Sight) bool {
	const hallForks = 8
	diagonal := s.Self.Next(maps.Up).Next(maps.Left)
	opposite := s.Self.Next(maps.Down).Next(maps.Right)
	return !s.Map.Open(diagonal) && !s.Map.Open(opposite) || b.rng.IntN(hallForks) == 0
}

// onward is for a bot that has got to where it last saw the pigeon, which can only
// have gone on ahead.
func (b *Bot) onward(s Sight) maps.Direction {
	if s.Heading != maps.None {
		return s.Heading
	}
	return b.anyWay(s)
}

// anyWay returns an open direction at random, turning back only if it must.
func (b *Bot) anyWay(s Sight) maps.Direction {
	way, ways := maps.None, 0
	for _, d := range maps.Directions() {
		if next := s.Self.Next(d); s.Map.Open(next) && next != b.at {
			if ways++; b.rng.IntN(ways) == 0 {
				way = d
			}
		}
	}
	if ways == 0 {
		return flood.Toward(s.Self, b.at)
	}
	return way
}
