//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/internal/rig/lan"
)

// learning is how long a class may take to get used to stalls.
const learning = 10 * time.Second

// stallKinds are the values of -stall-kind. Each stall draws one from its list.
var stallKinds = map[string][]lan.Stall{
	"dropped": {lan.Dropped},
	"held":    {lan.Held},
	"mixed":   {lan.Dropped, lan.Held},
}

func (b *bench) stallRows() []row {
	var counted *reading // stands even if a death then fails
	deaths := sync.OnceValues(func() ([]time.Duration, error) {
		return inRoom(b, spare, func(r *room) []time.Duration {
			c := r.seatClass(phases[0], apart)
			stop := r.background(c.scanAll)
			counted = new(c.countTakeovers())
			took := c.killHosts()
			must(stop())
			return took
		})
	})
	return []row{
		{"stalls", fmt.Sprintf("All 30 go deaf for 200 to 800 ms every 1 to 5 s (%s)", b.stallKind),
			fmt.Sprint("No change of host in ", b.stalls), "", func() (reading, error) {
				if _, err := deaths(); counted == nil {
					return reading{}, err
				}
				return *counted, nil
			}},
		{"stalls-kill", "The host is killed among those stalls", "All on the new host in 2.5s", "", from(deaths, within(2500*time.Millisecond))},
	}
}

func (c *class) countTakeovers() reading {
	time.Sleep(learning)
	began := time.Now()
	time.Sleep(c.bench.stalls)
	takeovers, joins := movesSince(c.peers, began)
	return reading{fmt.Sprintf("%d takeovers and %d reconnections", takeovers, joins), takeovers == 0}
}

// killHosts kills one host after another, and times until all are on the next.
func (c *class) killHosts() (deaths []time.Duration) {
	for i := range min(c.bench.repeats, classSize/2) {
		if i > 0 {
			time.Sleep(learning)
		}
		host, _ := settle(c.peers, time.Now())
		killed := time.Now()
		c.kill(host)
		next, took := settle(c.peers, killed)
		log.Printf("among stalls: on %s after %s", next.name, brief(took))
		deaths = append(deaths, took)
	}
	return deaths
}

// scanAll stalls every machine of the class, as its Wi-Fi's background scans would.
func (c *class) scanAll(ctx context.Context) error {
	machines, ctx := errgroup.WithContext(ctx)
	for _, h := range c.Hosts()[:classSize] {
		machines.Go(func() error { return scan(ctx, h, stallKinds[c.bench.stallKind]) })
	}
	return machines.Wait()
}

func scan(ctx context.Context, h *lan.Host, kinds []lan.Stall) error {
	between := func(least, most time.Duration) time.Duration { return least + rand.N(most-least) }
	for next := time.After(between(0, 5*time.Second)); ; {
		select {
		case <-next:
		case <-ctx.Done():
			return nil
		}
		next = time.After(between(time.Second, 5*time.Second))
		if err := h.Stall(kinds[rand.N(len(kinds))], between(200*time.Millisecond, 800*time.Millisecond)); err != nil {
			return err
		}
	}
}
