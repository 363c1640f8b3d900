package arena

import (
	"errors"
	"time"

	"maze/maps"
	"maze/session/internal/bot"
	"maze/session/internal/judge"
	"maze/session/internal/pigeon"
	"maze/session/internal/run"
)

// news is a plan or a tail on its way down a link.
type news struct {
	sent   time.Duration
	pigeon int
	data   []byte
	whole  bool
}

// A step is on its way up a link.
type step struct {
	stamp time.Duration
	way   maps.Direction
}

// A client is a player's machine, its link, and what the host knows of it.
type client struct {
	Player
	steering run.Steering
	plans    []pigeon.Plan
	sight    bot.Sight

	inbox  []news
	outbox []step

	pace  run.Pace
	trail judge.Trail
}

func newClient(p Player, pigeons int) *client {
	c := &client{Player: p, plans: make([]pigeon.Plan, pigeons), sight: bot.Sight{Self: p.Start}}
	c.trail.Reset(-time.Second, p.Start)
	return c
}

// play moves the client and its link on to now.
func (c *client) play(now time.Duration, h *host) error {
	if err := c.receive(now, h.Map); err != nil {
		return err
	}
	if due, ok := c.steering.Due(); now%tick == 0 || ok && due <= now {
		c.look(now, h)
		if d, press := c.Mind.Think(c.sight); press {
			c.steering.Press(now, d)
		}
	}
	for {
		d, stamp, ok := c.steering.Step(now, h.Map, c.sight.Self, h.Pace)
		if !ok {
			return c.deliver(now, h)
		}
		c.sight.Self, _ = run.Move(h.Map, c.sight.Self, d)
		c.outbox = append(c.outbox, step{stamp, d})
	}
}

func (c *client) receive(now time.Duration, m *maps.Map) (err error) {
	for ; err == nil && len(c.inbox) > 0 && c.inbox[0].sent+c.Delay <= now; c.inbox = c.inbox[1:] {
		if n := c.inbox[0]; n.whole {
			c.plans[n.pigeon], err = pigeon.Unpack(m, n.data)
		} else {
			err = c.plans[n.pigeon].Splice(m, n.data)
		}
	}
	return err
}

func (c *client) look(now time.Duration, h *host) {
	s := &c.sight
	s.Now, s.Pace, s.Map, s.Heading = now, h.Pace, h.Map, c.steering.Heading()
	s.Pigeons, s.Rivals = s.Pigeons[:0], s.Rivals[:0]
	for i := range c.plans {
		if plan := &c.plans[i]; len(plan.Moves(now)) > 0 && plan.Born() <= now {
			s.Pigeons = append(s.Pigeons, plan.At(now))
		}
	}
	for _, other := range h.clients {
		if other != c {
			s.Rivals = append(s.Rivals, other.trail.At(now-c.Delay-other.Delay))
		}
	}
}

// deliver hands the host the steps that have crossed the link.
func (c *client) deliver(now time.Duration, h *host) error {
	for ; len(c.outbox) > 0 && c.outbox[0].stamp+c.Delay <= now; c.outbox = c.outbox[1:] {
		s := c.outbox[0]
		to, ok := run.Move(h.Map, c.trail.At(now), s.way)
		if !ok || !c.pace.Allow(now, s.stamp, h.Pace) {
			return errors.New("the host refused an honest step")
		}
		c.trail.Add(s.stamp, to)
	}
	return nil
}
