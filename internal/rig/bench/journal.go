//go:build linux

package main

import (
	"fmt"
	"io"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A journal follows a peer's --log. The peer stamps the lines itself, so they
// may be read seldom, and at no cost to what is being timed.
type journal struct {
	file    *os.File
	partial string
	events  []event
}

// An event is a peer starting to host, or being welcomed by a host.
type event struct {
	at      time.Time
	hosting bool
	host    netip.Addr // unless hosting
	term    int
}

var eventLine = regexp.MustCompile(`^time=(\S+) .*msg=(hosting|following)\b(?:.* address=(\S+))?.* term=(\d+)`)

// read returns every event so far.
func (j *journal) read() []event {
	text := j.partial + string(got(io.ReadAll(j.file)))
	whole := strings.LastIndexByte(text, '\n') + 1
	j.partial = text[whole:]
	for line := range strings.Lines(text[:whole]) {
		m := eventLine.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		e := event{at: got(time.Parse(time.RFC3339, m[1])), hosting: m[2] == "hosting", term: got(strconv.Atoi(m[4]))}
		if !e.hosting {
			e.host = got(netip.ParseAddrPort(m[3])).Addr()
		}
		j.events = append(j.events, e)
	}
	return j.events
}

// eventsOf returns the events of all peers, oldest first.
func eventsOf(peers []*peer) []event {
	var all []event
	for _, p := range peers {
		all = append(all, p.read()...)
	}
	slices.SortFunc(all, func(a, b event) int { return a.at.Compare(b.at) })
	return all
}

// agreement returns the host that all the other peers follow, and since when.
func agreement(peers []*peer) (host *peer, since time.Time, err error) {
	latest := make(map[*peer]event)
	for _, p := range peers {
		events := p.read()
		if len(events) == 0 {
			return nil, since, fmt.Errorf("%s is in no game", p.name)
		}
		latest[p] = events[len(events)-1]
		if latest[p].hosting {
			if host != nil {
				return nil, since, fmt.Errorf("%s and %s both host", host.name, p.name)
			}
			host = p
		}
	}
	if host == nil {
		return nil, since, fmt.Errorf("none of %d peers hosts", len(peers))
	}
	for p, e := range latest {
		there := e.host == host.machine.Addr() || e.host.IsLoopback() && p.machine == host.machine
		if p != host && (!there || e.term != latest[host].term) {
			return nil, since, fmt.Errorf("%s hosts, but %s follows %v in term %d", host.name, p.name, e.host, e.term)
		}
		if e.at.After(since) {
			since = e.at
		}
	}
	return host, since, nil
}

// steady is how long an agreement must last to count.
const steady = 500 * time.Millisecond

// settle waits for peers to be on one host for good, and returns how long after
// a fault that began.
func settle(peers []*peer, fault time.Time) (host *peer, took time.Duration) {
	var since time.Time
	poll(50*time.Millisecond, func() (err error) {
		host, since, err = steadyAgreement(peers)
		return err
	})
	return host, max(since.Sub(fault), 0)
}

func steadyAgreement(peers []*peer) (host *peer, since time.Time, err error) {
	if host, since, err = agreement(peers); err == nil && time.Since(since) < steady {
		err = fmt.Errorf("peers still move, now to %s", host.name)
	}
	return host, since, err
}

// movesSince counts how often peers have taken over, and how often they have been
// welcomed by a host, the same one included.
func movesSince(peers []*peer, since time.Time) (takeovers, joins int) {
	for _, e := range eventsOf(peers) {
		switch {
		case e.at.Before(since):
		case e.hosting:
			takeovers++
		default:
			joins++
		}
	}
	return takeovers, joins
}

// arrivals waits for n events that count and then for a lull. It serves where
// many seats write to one log. One seat may come twice, so only the game can
// confirm that all are in.
func arrivals(peers []*peer, n int, counts func(event) bool) {
	poll(100*time.Millisecond, func() error {
		events := slices.DeleteFunc(eventsOf(peers), func(e event) bool { return !counts(e) })
		if len(events) < n {
			return fmt.Errorf("%d of %d seats are in", len(events), n)
		}
		if time.Since(events[len(events)-1].at) < steady {
			return fmt.Errorf("seats still move, %d times so far", len(events))
		}
		return nil
	})
}

func lastEvent(peers []*peer) time.Time {
	events := eventsOf(peers)
	return events[len(events)-1].at
}

func anyEvent(event) bool { return true }
