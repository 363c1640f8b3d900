//go:build linux

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"
)

// A watcher is a "maze watch --json". It parses a line only when asked.
type watcher struct {
	*peer
	mu     sync.Mutex
	newest []byte
}

// A state is a line of the feed.
type state struct {
	Host    string
	Round   int
	Phase   string
	Players []struct {
		Name  string
		Score int
		Stale bool
	}
}

func (r *room) watch(machine int) *watcher {
	const longestLine = 4 << 20 // holds the largest map
	p, cmd := r.prepare(machine, "watch", firstHost, "--json")
	lines := bufio.NewScanner(got(cmd.StdoutPipe()))
	lines.Buffer(make([]byte, 64<<10), longestLine)
	w := &watcher{peer: p}
	var reader sync.WaitGroup
	r.cleanups = append(r.cleanups, reader.Wait)
	p.process = r.start(cmd)
	reader.Go(func() {
		for lines.Scan() {
			w.mu.Lock()
			w.newest = append(w.newest[:0], lines.Bytes()...)
			w.mu.Unlock()
		}
	})
	w.until(func(state) error { return nil })
	return w
}

// until returns the first state that passes check.
func (w *watcher) until(check func(state) error) (s state) {
	poll(100*time.Millisecond, func() error {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.newest == nil {
			return errors.New("the watcher has printed nothing")
		}
		s = state{}
		must(json.Unmarshal(w.newest, &s))
		return check(s)
	})
	return s
}

func (w *watcher) now() state { return w.until(func(state) error { return nil }) }

// inPlay passes a round with n players in touch.
func inPlay(n int) func(state) error {
	return func(s state) error {
		if s.Phase != "play" {
			return fmt.Errorf("the phase is %q", s.Phase)
		}
		return inTouch(n)(s)
	}
}

// inTouch passes any phase with n players in touch.
func inTouch(n int) func(state) error {
	return func(s state) error {
		if present := s.present(); present != n {
			return fmt.Errorf("%d of %d players are in touch", present, n)
		}
		return nil
	}
}

// present counts the players in touch.
func (s state) present() (n int) {
	for _, p := range s.Players {
		if !p.Stale {
			n++
		}
	}
	return n
}

func (s state) scoreOf(name string) int {
	for _, p := range s.Players {
		if p.Name == name {
			return p.Score
		}
	}
	return 0
}

// scoredSince passes a state with a point that an earlier one lacks.
func scoredSince(earlier state) func(state) error {
	return func(s state) error {
		if s.missingFrom(earlier) == 0 {
			return errors.New("nobody has scored")
		}
		return nil
	}
}

// missingFrom counts the points of s that another state lacks, player by player.
func (s state) missingFrom(other state) (points int) {
	for _, p := range s.Players {
		points += max(p.Score-other.scoreOf(p.Name), 0)
	}
	return points
}
