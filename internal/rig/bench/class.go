//go:build linux

package main

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"time"
)

// A phase is a part of a round, and the way there for the referee.
type phase struct {
	name  string
	flags []string
	reach func(referee *peer)
}

// phases are in the order that trials take them.
var phases = []phase{
	{"play", []string{"--start"}, func(p *peer) { p.sees(playing) }},
	{"countdown", nil, func(p *peer) { p.types("p").sees("get ready") }},
	{"waiting", nil, func(p *peer) { p.sees(waiting) }},
	{"paused", []string{"--start"}, func(p *peer) { p.sees(playing).types("p").sees("p resume") }},
	{"podium", []string{"--start", "--round", "1s"}, func(p *peer) { p.sees(`Round 1 +over`) }},
}

// spare is the machine that a class of 30 leaves for a newcomer.
const spare = classSize + 1

// A class is peers in order of arrival: a host at a terminal, and bots. It leaves
// the room's last machine for a newcomer.
type class struct {
	*room
	peers []*peer
}

// seatClass puts peer i, from 1, on the machine that place gives it.
func (r *room) seatClass(in phase, place func(i int) int) *class {
	host := r.sit(place(1), append([]string{"host", "--map", r.newMap("57x21")}, in.flags...)...).seated()
	c := &class{r, []*peer{host}}
	for i := 2; i < len(r.Hosts()); i++ {
		c.peers = append(c.peers, r.run(place(i), "bot", firstHost).seated())
	}
	host.sees(fmt.Sprint(len(c.peers), " players"))
	time.Sleep(steady) // for the roster to reach everyone
	in.reach(host)
	if now, _, err := agreement(c.peers); now != host {
		failf("the first host lost the game with no fault (%v)", err)
	}
	return c
}

func apart(i int) int { return i }

// forget takes peers out of those that must agree.
func (c *class) forget(gone ...*peer) {
	c.peers = without(c.peers, gone...)
}

func without(peers []*peer, gone ...*peer) []*peer {
	return slices.DeleteFunc(slices.Clone(peers), func(p *peer) bool { return slices.Contains(gone, p) })
}

func (c *class) kill(victims ...*peer) {
	for _, p := range victims {
		must(p.process.Kill())
	}
	c.forget(victims...)
}

// welcomesNewcomer checks that the game is listed once, at its host, and can be joined.
func (c *class) welcomesNewcomer(host *peer) {
	last := len(c.Hosts())
	poll(0, func() error {
		games := c.list(last)
		if len(games) != 1 || !strings.HasPrefix(games[0].Address, host.machine.Addr().String()+":") {
			return fmt.Errorf("%v hosts, but the list is %v", host.machine.Addr(), games)
		}
		c.run(last, "bot", games[0].Address).seated()
		return nil
	})
}

// trials repeats an experiment, each time in a new room.
func trials[T any](b *bench, n int, trial func(r *room, i int) T) func() ([]T, error) {
	return func() ([]T, error) {
		outcomes := make([]T, n)
		for i := range outcomes {
			var err error
			if outcomes[i], err = inRoom(b, spare, func(r *room) T { return trial(r, i) }); err != nil {
				return nil, fmt.Errorf("trial %d: %w", i+1, err)
			}
		}
		return outcomes, nil
	}
}

// timeFault times n classes, in one phase after another, from just before a
// fault until all who remain are on one host.
func (b *bench) timeFault(n, loss int, fault func(c *class, host *peer)) func() ([]time.Duration, error) {
	return trials(b, n, func(r *room, i int) time.Duration {
		in := phases[i%len(phases)]
		c := r.seatClass(in, apart)
		if loss > 0 {
			must(r.Loss(loss))
			time.Sleep(time.Second)
		}
		old, began := c.peers[0], time.Now()
		fault(c, old)
		c.forget(old)
		host, took := settle(c.peers, began)
		log.Printf("%s: on %s after %s", in.name, host.name, brief(took))
		if i == 0 {
			must(r.Loss(0))
			c.welcomesNewcomer(host)
		}
		return took
	})
}
