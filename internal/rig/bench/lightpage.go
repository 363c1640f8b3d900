//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"sync/atomic"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"maze/internal/rig/lan"
	"maze/internal/rig/pageclient"
	"maze/ui/web/pagewire"
)

// lightPages stand in for browsers, of which one machine cannot run 30. Their
// arguments are how many there are, and the URLs that each loads first.
//
// They print a line when ready. At a line of input they all load and join, and
// print another. They then run about, and answer each further line with a tally.
var lightPages = lan.Register("light pages", func(args []string) error {
	count, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	orders := bufio.NewScanner(os.Stdin)
	fmt.Println("ready")
	orders.Scan()

	var counted wireCount
	var joining errgroup.Group
	pages := make([]*pageclient.Client, count)
	for i := range pages {
		joining.Go(func() (err error) {
			if pages[i], err = joinLightly(args[1:], &counted); err == nil {
				go func() { fmt.Fprintln(os.Stderr, pages[i].Run(context.Background(), pageclient.Wander(uint64(i)))) }()
			}
			return err
		})
	}
	if err := joining.Wait(); err != nil {
		return err
	}
	fmt.Println("playing")
	for orders.Scan() {
		var frames uint32
		for _, page := range pages {
			frames += page.State().Number
		}
		fmt.Println(frames, counted.bytesRead.Load(), counted.writes.Load(), counted.bytesWritten.Load())
	}
	return orders.Err()
})

func joinLightly(files []string, counted *wireCount) (*pageclient.Client, error) {
	const connectionsPerHost = 6 // as in a browser
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	loader := &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: connectionsPerHost}}
	var loading errgroup.Group
	loading.SetLimit(connectionsPerHost)
	for _, url := range files {
		loading.Go(func() error { return fetch(loader, url) })
	}
	if err := loading.Wait(); err != nil {
		return nil, err
	}
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: &http.Transport{DialContext: counted.dial}}}
	return pageclient.Dial(ctx, firstPage, pagewire.Hello{}, options)
}

func fetch(client *http.Client, url string) error {
	response, err := client.Get(url)
	if err != nil {
		return err
	}
	if _, err = io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", url, response.Status)
	}
	return errors.Join(err, response.Body.Close())
}

// A wireCount adds up what passes over some WebSockets. Each write is one message.
type wireCount struct{ bytesRead, writes, bytesWritten atomic.Int64 }

func (w *wireCount) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return countedConn{conn, w}, nil
}

type countedConn struct {
	net.Conn
	count *wireCount
}

func (c countedConn) Read(b []byte) (int, error) {
	n, err := c.Conn.Read(b)
	c.count.bytesRead.Add(int64(n))
	return n, err
}

func (c countedConn) Write(b []byte) (int, error) {
	c.count.writes.Add(1)
	c.count.bytesWritten.Add(int64(len(b)))
	return c.Conn.Write(b)
}

// An audience is light pages on machines 2 and 3, since one address gets only so many seats.
type audience []helper

func (r *room) prepareAudience(pages int, files ...string) (a audience) {
	for i, n := range []int{pages / 2, pages - pages/2} {
		a = append(a, r.startHelper(2+i, lightPages, append([]string{strconv.Itoa(n)}, files...)...))
	}
	return a
}

// ask sends each helper a line, and returns their answers.
func (a audience) ask() (answers []string, err error) {
	for _, h := range a {
		if _, err := fmt.Fprintln(h.orders); err != nil {
			return nil, err
		}
	}
	for _, h := range a {
		line, err := h.answers.ReadString('\n')
		if err != nil {
			return nil, fmt.Errorf("light pages: %w", err)
		}
		answers = append(answers, line)
	}
	return answers, nil
}

// join returns once all are playing.
func (a audience) join() error {
	_, err := a.ask()
	return err
}

// messages returns the count and the bytes of the messages so far, each way.
func (a audience) messages() (down, up flow) {
	for _, line := range got(a.ask()) {
		var d, u flow
		got(fmt.Sscan(line, &d.packets, &d.bytes, &u.packets, &u.bytes))
		down, up = flow{down.packets + d.packets, down.bytes + d.bytes}, flow{up.packets + u.packets, up.bytes + u.bytes}
	}
	return down, up
}
