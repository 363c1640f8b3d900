//go:build linux

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	"maze/internal/rig/lan"
)

// A bare server and its clients do nothing but send messages and read them. Each
// takes the number of links as its argument, prints a line when ready, and reads
// lines of "PERIOD SIZE SPREAD" that set what it sends on each link.

const bareAddress = firstHost + ":6293"

// A helper is the benchmark's handle on a function that runs on a machine.
type helper struct {
	process *os.Process
	orders  io.Writer
	answers *bufio.Reader
}

// startHelper returns once the function has printed its first line.
func (r *room) startHelper(machine int, f lan.Func, args ...string) helper {
	cmd := r.Host(machine).Func(f, args...)
	cmd.Env = append(cmd.Env, "QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING=true", "GOGC=50") // as the game has them
	h := helper{orders: got(cmd.StdinPipe()), answers: bufio.NewReader(got(cmd.StdoutPipe()))}
	h.process = r.start(cmd)
	got(h.answers.ReadString('\n'))
	return h
}

// A bare is a helper that is a bare server, or its clients.
type bare struct{ helper }

func (r *room) startBare(machine int, f lan.Func, links int) bare {
	return bare{r.startHelper(machine, f, strconv.Itoa(links))}
}

// send asks for so many messages a second on each link. They go out on all links
// at once, unless spread.
func (b bare) send(rate float64, size int, spread bool) {
	got(fmt.Fprintln(b.orders, int64(float64(time.Second)/rate), size, spread))
}

// A bareLink is one connection, of either protocol.
type bareLink struct {
	send    func([]byte) error
	receive func() error
}

// connect makes links, each with a reader that lasts as long as the process.
func connect(count string, next func(context.Context) (bareLink, error)) ([]bareLink, error) {
	n, err := strconv.Atoi(count)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	links := make([]bareLink, n)
	for i := range links {
		if links[i], err = next(ctx); err != nil {
			return nil, err
		}
		go func() {
			for err := error(nil); err == nil; {
				err = links[i].receive()
			}
		}()
	}
	return links, nil
}

type order struct {
	period time.Duration
	size   int
	spread bool
}

// pump obeys the orders on standard input, until that closes.
func pump(links []bareLink) error {
	orders := make(chan order)
	go func() {
		defer close(orders)
		for in := bufio.NewReader(os.Stdin); ; {
			var o order
			if _, err := fmt.Fscanln(in, &o.period, &o.size, &o.spread); err != nil {
				return
			}
			orders <- o
		}
	}()
	o, open := <-orders
	for turn, due := 0, time.Now(); open; turn++ {
		payload, next, gap := make([]byte, o.size), links, o.period
		if o.spread {
			next, gap = links[turn%len(links):][:1], gap/time.Duration(len(links))
		}
		for _, link := range next {
			if err := link.send(payload); err != nil {
				return err
			}
		}
		due = due.Add(gap)
		select {
		case o, open = <-orders:
			due = time.Now()
		case <-time.After(time.Until(due)):
		}
	}
	return nil
}
