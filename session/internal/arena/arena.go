// Package arena plays seeded rounds on one simulated clock, for tests of the
// rules as a whole. Steps, plans and catches take the host's and the clients'
// real code, over links that delay but never lose.
package arena

import (
	"fmt"
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/flood"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
)

const (
	instant = 5 * time.Millisecond // the clock's resolution
	tick    = 30 * time.Millisecond
)

// A Mind presses a player's keys, as a bot.Bot does.
type Mind interface {
	Think(bot.Sight) (d maps.Direction, press bool)
}

// A Flyer plans flights, as a pigeon.Planner does.
type Flyer interface {
	Observe(runners []maps.Point)
	Redraw(now time.Duration, plan *pigeon.Plan, rng *rand.Rand) (tail []byte, changed bool)
	Hatch(now time.Duration, runners []maps.Point, near *maps.Point, rng *rand.Rand) pigeon.Plan
}

// A Player is one runner and its link.
type Player struct {
	Mind  Mind
	Start maps.Point
	Delay time.Duration // each way
}

// A Round is what to play.
type Round struct {
	Map     *maps.Map
	Seed    uint64
	Length  time.Duration
	Pace    time.Duration
	Pigeons int
	Players []Player
	Flyer   Flyer // nil for the real one
	// ByChance hides the scores from the rules, so that nothing favours a loser.
	ByChance bool
}

// A Catch is one point.
type Catch struct {
	Player int
	Age    time.Duration // of the pigeon
	HeadOn bool          // the pigeon flew into its catcher
}

// A Result is what happened in a round.
type Result struct {
	Catches []Catch
	Scores  []int
	Oldest  time.Duration // the greatest age that a pigeon reached, caught or not
	// Messages and Bytes count the plans and tails sent to each client.
	Messages, Bytes int
}

type host struct {
	Round
	Result
	rng     *rand.Rand
	clients []*client
	plans   []pigeon.Plan
	hatched int
	judged  time.Duration
	cells   []maps.Point
	field   []judge.Contender
}

// Play plays the round. It fails if one part of the rules rejects the work of
// another: the host an honest step, or a client a plan.
func (r Round) Play() (Result, error) {
	h := newHost(r)
	for now := time.Duration(0); now <= r.Length; now += instant {
		for i, c := range h.clients {
			if err := c.play(now, h); err != nil {
				return h.Result, fmt.Errorf("seed %d, player %d, at %v: %w", r.Seed, i, now, err)
			}
		}
		if now%pigeon.Reaction == 0 {
			h.fly(now)
		}
		if now%tick == 0 {
			h.judge(now)
		}
	}
	for _, plan := range h.plans {
		h.Oldest = max(h.Oldest, r.Length-plan.Born())
	}
	return h.Result, nil
}

func newHost(r Round) *host {
	if r.Flyer == nil {
		r.Flyer = pigeon.NewPlanner(r.Map, r.Pace)
	}
	h := &host{
		Round:  r,
		Result: Result{Scores: make([]int, len(r.Players))},
		rng:    rand.New(rand.NewPCG(r.Seed, 0)),
		plans:  make([]pigeon.Plan, r.Pigeons),
		judged: -judge.RewindLimit,
	}
	for _, p := range r.Players {
		c := newClient(p, r.Pigeons)
		h.clients = append(h.clients, c)
		h.field = append(h.field, judge.Contender{Trail: &c.trail})
	}
	for i := range h.plans {
		h.hatch(0, i)
	}
	return h
}

// runners returns the cells that the host knows for time at, until the next call.
func (h *host) runners(at time.Duration) []maps.Point {
	h.cells = h.cells[:0]
	for _, c := range h.clients {
		h.cells = append(h.cells, c.trail.At(at))
	}
	return h.cells
}

func (h *host) fly(now time.Duration) {
	h.Flyer.Observe(h.runners(now - pigeon.Reaction))
	for i := range h.plans {
		if tail, changed := h.Flyer.Redraw(now, &h.plans[i], h.rng); changed {
			h.send(news{sent: now, pigeon: i, data: tail})
		}
	}
}

func (h *host) judge(now time.Duration) {
	from, to := h.judged, now-judge.RewindLimit
	h.judged = to
	for i := range h.plans {
		winner, _, ok := judge.Decide(h.field, &h.plans[i], from, to, h.rng)
		if !ok {
			continue
		}
		catch := describe(winner, h.field[winner].Trail, &h.plans[i], from)
		h.Catches = append(h.Catches, catch)
		h.Oldest = max(h.Oldest, catch.Age)
		h.Scores[winner]++
		if !h.ByChance {
			h.field[winner].Score++
		}
		h.hatch(now, i)
	}
}

// describe looks into a catch made soon after from. It is head-on if the
// pigeon's own move made the touch, or if its last one, however long before,
// was towards the cell that the runner came from.
func describe(winner int, trail *judge.Trail, plan *pigeon.Plan, from time.Duration) Catch {
	at, cell, _ := judge.Touch(trail, plan, from, from+time.Second)
	last := plan.Moves(at)[0]
	flew := flood.Toward(plan.At(last.At-1), last.Cell)
	ran := flood.Toward(trail.At(at-1), cell)
	return Catch{winner, at - plan.Born(), flew != maps.None && (last.At == at || flew == ran.Opposite())}
}

// hatch puts a new pigeon in slot i, by turns far from all and near a loser.
func (h *host) hatch(now time.Duration, i int) {
	runners := h.runners(now - pigeon.Reaction)
	var near *maps.Point
	h.hatched++
	if underdog, ok := judge.Underdog(h.field, now, h.rng); ok && h.hatched%2 == 0 {
		near = &runners[underdog]
	}
	h.plans[i] = h.Flyer.Hatch(now, runners, near, h.rng)
	h.send(news{sent: now, pigeon: i, data: h.plans[i].Pack(), whole: true})
}

func (h *host) send(n news) {
	h.Messages++
	h.Bytes += len(n.data)
	for _, c := range h.clients {
		c.inbox = append(c.inbox, n)
	}
}
