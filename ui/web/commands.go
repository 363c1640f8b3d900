package web

import (
	"slices"

	"maze/session"
	"maze/ui/web/pagewire"
)

// maxNotices bounds the denials that wait for a frame. More are dropped.
const maxNotices = 16

// maxBacklog bounds the commands that wait behind an order with a code.
const maxBacklog = 1024

// A backlog holds a page's commands while the key for a code is worked out, which takes a
// busy machine over a second. The page must be heard meanwhile, or it would reconnect, give
// the order again, and miss the answer.
type backlog struct {
	busy     chan error // nil unless such an order is under way
	commands []pagewire.Command
}

// pass has commands obeyed in their turn. Those that must wait go with a later call.
func (b *backlog) pass(commands []pagewire.Command, obey func([]pagewire.Command) error) error {
	if b.commands = append(b.commands, commands...); b.busy != nil && len(b.busy) == 0 {
		if len(b.commands) > maxBacklog {
			return refusal{Code: pagewire.TooMany}
		}
		return nil
	}
	if err := b.wait(); err != nil {
		return err
	}
	commands, b.commands = b.commands, nil
	if !slices.ContainsFunc(commands, func(c pagewire.Command) bool { return c.Order != nil && c.Order.Code != "" }) {
		return obey(commands)
	}
	busy := make(chan error, 1)
	b.busy = busy
	go func() { busy <- obey(commands) }()
	return nil
}

// wait returns once no order is under way.
func (b *backlog) wait() (err error) {
	if b.busy != nil {
		err, b.busy = <-b.busy, nil
	}
	return err
}

// obey passes on a page's commands. Each takes exactly one of its guest's numbers,
// so that the host's count of commands is the page's.
func (p *page) obey(commands []pagewire.Command) error {
	for _, c := range commands {
		next := p.next()
		if c.Number > next {
			return refusal{Code: pagewire.BadMessage}
		} else if c.Number < next {
			continue
		}
		if c.Order != nil {
			p.order(c.Number, *c.Order)
		}
		if c.Fetch != "" {
			p.fetch(c.Fetch)
		}
		if err := p.pass(c); err != nil {
			return refusal{Code: pagewire.TooMany}
		}
	}
	return nil
}

func (p *page) next() uint32 {
	if p.guest != nil {
		return p.guest.Next()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.done + 1
}

// pass sends the host a step or a touch, and uses up the number of anything else.
func (p *page) pass(c pagewire.Command) error {
	switch {
	case p.guest == nil:
		p.mu.Lock()
		defer p.mu.Unlock()
		p.done++
		return nil
	case c.Step != nil:
		return p.guest.Step(session.Step{
			At: c.Step.At.Duration(), Stage: c.Step.Stage, From: c.Step.From.Point(p.gateway.audience.board.Load()),
			Direction: c.Step.Direction, Heading: c.Step.Heading,
		})
	case c.Touch != nil:
		return p.guest.Touch(session.Touch{
			At: p.gateway.scenes.recent().Timing.Start + c.Touch.At.Duration(), PlayTime: c.Touch.At.Duration(),
			Stage: c.Touch.Stage, Pigeon: c.Touch.Pigeon,
		})
	case p.guest.Next() == c.Number:
		return p.guest.Skip()
	}
	return nil
}

// order gives an order, and keeps its denial, if any, for the next frame.
func (p *page) order(number uint32, o pagewire.Order) {
	p.mu.Lock()
	p.ordered = number
	p.mu.Unlock()
	if err := p.give(o); err != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.deny(err)
	}
}

// deny tells the page why its latest order failed. The caller holds the lock.
func (p *page) deny(why error) {
	if len(p.notices) < maxNotices {
		p.notices = append(p.notices, pagewire.Notice{Text: p.language.Problem(why), Command: p.ordered})
	}
}
