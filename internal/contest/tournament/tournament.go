// Package tournament plays entries against each other, in one match or in many,
// and ranks them. The results do not depend on how many matches run at once.
package tournament

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/session/view"
)

// Limits on a tournament.
const (
	MaxEntries = 1000
	MaxGames   = 1000
	MaxJobs    = 256
)

// trialRound is long enough to reach the usual slips.
const trialRound = 2 * time.Second

// A Config is a tournament of at least two entries.
type Config struct {
	Settings view.Settings
	Seed     uint64
	Entries  []entry.Entry
	Limits   program.Limits
	Games    int // for each entry
	Jobs     int // matches at once

	// Record asks for each match's recording. The table keeps the best and worst.
	Record bool
	// Finished, if set, is called after each match, by one goroutine at a time.
	Finished func(Game)
}

// A Game is one finished match of a tournament.
type Game struct {
	Played
	Number, Of int // from 1, in the order of the schedule
	Recording  []byte
}

// Try plays each program for a moment against built-in bots, and calls tried, one
// at a time, with how it went. One that leaves without a single answer forfeits, as
// it would only hold up every match that it is in.
func (c Config) Try(ctx context.Context, tried func(entry.Entry, program.Outcome)) error {
	settings := c.settingsFor(0)
	settings.Round = min(settings.Round, trialRound)
	var mu sync.Mutex
	return c.inParallel(ctx, len(c.Entries), func(ctx context.Context, i int) error {
		e := &c.Entries[i]
		if e.Level != 0 {
			return nil
		}
		m := Match{Settings: settings, Seed: c.Seed, Entries: []entry.Entry{*e}, Limits: c.Limits}
		for range sizeFor(len(c.Entries), settings.Teams) - 1 {
			m.Entries = append(m.Entries, entry.Entry{Level: view.Easy})
		}
		played, err := m.Play(ctx)
		if err != nil {
			return err
		}
		outcome := played.Outcomes[0]
		if outcome.Answers == 0 && outcome.Cause != nil {
			e.Forfeit = &outcome
		}
		mu.Lock()
		defer mu.Unlock()
		tried(*e, outcome)
		return nil
	})
}

// Run plays the tournament. If ctx ends first, the table is of the matches that
// were finished.
func (c Config) Run(ctx context.Context) (Table, error) {
	fixtures := schedule(len(c.Entries), c.Games, sizeFor(len(c.Entries), c.Settings.Teams), c.Seed)
	t := newTally(c.Entries, len(fixtures))
	var mu sync.Mutex
	err := c.inParallel(ctx, len(fixtures), func(ctx context.Context, i int) error {
		game, err := c.play(ctx, fixtures[i], i+1)
		if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		t.add(fixtures[i].players, game)
		if game.Of = len(fixtures); c.Finished != nil {
			c.Finished(game)
		}
		return nil
	})
	if err != nil && !errors.Is(err, ctx.Err()) {
		return Table{}, err
	}
	return t.table(), nil
}

func (c Config) play(ctx context.Context, f fixture, number int) (Game, error) {
	m := Match{Settings: c.settingsFor(f.set), Seed: f.seed, Limits: c.Limits, Title: fmt.Sprintf("Match %d, seed %d", number, c.Seed)}
	for _, player := range f.players {
		m.Entries = append(m.Entries, c.Entries[player])
	}
	var recording bytes.Buffer
	if c.Record {
		m.Record = &recording
	}
	played, err := m.Play(ctx)
	return Game{Played: played, Number: number, Recording: recording.Bytes()}, err
}

// settingsFor gives each set the next maze of a playlist.
func (c Config) settingsFor(set int) view.Settings {
	s := c.Settings
	if list := s.Playlist; list != nil {
		maze := list.Mazes[set%len(list.Mazes)]
		s.Playlist, s.Map, s.Custom = nil, maze.Name, maze.Map
	}
	return s
}

func (c Config) inParallel(ctx context.Context, count int, job func(context.Context, int) error) error {
	jobs, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range c.Jobs {
		jobs.Go(func() error {
			for i := int(next.Add(1)) - 1; i < count && running.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := job(running, i); err != nil {
					return err
				}
			}
			return running.Err()
		})
	}
	return jobs.Wait()
}
