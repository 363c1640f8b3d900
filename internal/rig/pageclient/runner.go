package pageclient

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"maze/maps"
	"maze/ui/web/pagewire"
)

// maxUnacked is the steps that a page takes with no answer.
const maxUnacked = 30

// A Driver chooses a runner's next step, given its cell and the play time.
type Driver func(s State, at pagewire.Cell, playTime pagewire.Millis) maps.Direction

// Step takes one step now, if the runner may move and the driver names a direction.
func (c *Client) Step(drive Driver) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.state
	now, at := s.Now+pagewire.MillisOf(time.Since(c.heardAt)), s.At
	moving := s.Round.Status == pagewire.Waiting || s.Round.Status == pagewire.Running && now >= s.Round.Start
	if c.err != nil || !moving || at == pagewire.NoCell || len(c.pending) >= maxUnacked {
		return c.err
	}
	unacked := 0
	for _, command := range c.pending {
		if step := command.Step; step != nil && step.Stage == s.Round.Stage {
			at, _ = s.Next(at, step.Direction)
			unacked++
		}
	}
	if s.Energy != nil && *s.Energy <= unacked {
		return nil
	}
	d := drive(s, at, now-s.Round.Start)
	if d == maps.None {
		return nil
	}
	_, err := c.command(pagewire.Command{Step: &pagewire.Step{At: now, Stage: s.Round.Stage, From: at, Direction: d, Heading: d}})
	return err
}

// Run steps at the round's pace, until the context or the connection ends.
func (c *Client) Run(ctx context.Context, drive Driver) error {
	for due := time.Now(); ; {
		if err := c.Step(drive); err != nil {
			return err
		}
		s := c.State()
		if due = due.Add(cmp.Or(s.You.Pace, s.Round.Pace).Duration()); time.Until(due) < 0 {
			due = time.Now()
		}
		select {
		case <-time.After(time.Until(due)):
		case <-ctx.Done():
			return nil
		}
	}
}

// Wander returns a driver that never stands, and turns back only at a dead end.
func Wander(seed uint64) Driver {
	rng, last := rand.New(rand.NewPCG(seed, 0)), maps.None
	return func(s State, at pagewire.Cell, _ pagewire.Millis) maps.Direction {
		back := last.Opposite()
		last = back
		ways := maps.Directions()
		for _, i := range rng.Perm(len(ways)) {
			d := ways[i]
			if _, open := s.Next(at, d); open && d != back {
				last = d
			}
		}
		return last
	}
}

// Chase is the driver that takes the shortest way to the nearest pigeon.
func Chase(s State, at pagewire.Cell, playTime pagewire.Millis) maps.Direction {
	reached := map[pagewire.Cell]bool{}
	var queue []pagewire.Cell
	for _, plan := range s.Plans {
		cell := s.Pigeon(plan, playTime)
		queue, reached[cell] = append(queue, cell), true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range maps.Directions() {
			if cell, open := s.Next(queue[0], d); open && !reached[cell] {
				if cell == at {
					return d.Opposite()
				}
				queue, reached[cell] = append(queue, cell), true
			}
		}
	}
	return maps.None
}
