//go:build linux

package main

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"math/big"
	"os"
	"strconv"
	"time"

	"github.com/quic-go/quic-go"

	"maze/internal/lan"
)

// The bare host and its clients do nothing but send datagrams and read them.
// Each takes the number of links as its argument, prints a line when ready, and
// reads lines of "PERIOD SIZE SPREAD" that set what it sends on each link.
var (
	bareHost    = lan.Register("bare host", serveBare)
	bareClients = lan.Register("bare clients", dialBare)
)

const (
	bareAddress  = firstHost + ":6293"
	bareProtocol = "bare"
)

// bareConfig has the game's settings, where they bear on packets.
var bareConfig = &quic.Config{EnableDatagrams: true, InitialPacketSize: 1200, DisablePathMTUDiscovery: true}

// A bare is the benchmark's handle on one of them.
type bare struct {
	process *os.Process
	orders  io.Writer
}

func (r *room) startBare(machine int, f lan.Func, links int) bare {
	cmd := r.Host(machine).Func(f, strconv.Itoa(links))
	cmd.Env = append(cmd.Env, "QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING=true", "GOGC=50") // as the game has them
	orders, ready := got(cmd.StdinPipe()), bufio.NewReader(got(cmd.StdoutPipe()))
	b := bare{r.start(cmd), orders}
	got(ready.ReadString('\n'))
	return b
}

// send asks for so many datagrams a second on each link, sized like a flow's.
// They go out on all links at once, unless spread.
func (b bare) send(rate float64, like flow, spread bool) {
	const headers, largest = 14 + 20 + 8 + 26, 1100 // Ethernet, IP, UDP and QUIC
	size := min(max(int(like.bytes/like.packets)-headers, 1), largest)
	got(fmt.Fprintln(b.orders, int64(float64(time.Second)/rate), size, spread))
}

func serveBare(args []string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return err
	}
	secure := &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, NextProtos: []string{bareProtocol}}
	listener, err := quic.ListenAddr(bareAddress, secure, bareConfig)
	if err != nil {
		return err
	}
	fmt.Println("listening")
	links, err := connect(args[0], listener.Accept)
	if err != nil {
		return err
	}
	return pump(links)
}

func dialBare(args []string) error {
	links, err := connect(args[0], func(ctx context.Context) (*quic.Conn, error) {
		return quic.DialAddr(ctx, bareAddress, &tls.Config{InsecureSkipVerify: true, NextProtos: []string{bareProtocol}}, bareConfig)
	})
	if err != nil {
		return err
	}
	fmt.Println("connected")
	return pump(links)
}

// connect makes links, each with a reader that lasts as long as the process.
func connect(count string, next func(context.Context) (*quic.Conn, error)) ([]*quic.Conn, error) {
	n, err := strconv.Atoi(count)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	links := make([]*quic.Conn, n)
	for i := range links {
		if links[i], err = next(ctx); err != nil {
			return nil, err
		}
		go func() {
			for err := error(nil); err == nil; {
				_, err = links[i].ReceiveDatagram(context.Background())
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
func pump(links []*quic.Conn) error {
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
			if err := link.SendDatagram(payload); err != nil {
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
