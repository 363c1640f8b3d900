package tournament

import (
	"context"
	"io"
	"strings"
	"sync"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/contest/script"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
)

// A Match is one round between some entries.
type Match struct {
	Settings view.Settings
	Seed     uint64
	Entries  []entry.Entry
	Limits   program.Limits

	Record io.Writer // gets the recording, if set
	Title  string    // for the recording
}

// A Played is the result of a Match.
type Played struct {
	match.Result
	Outcomes []program.Outcome // in the order of the entries
	// RecordErr is why the recording is cut short, if it is. The match went on.
	RecordErr error
}

// Play starts the match's programs, plays it, and ends them.
func (m Match) Play(ctx context.Context) (played Played, err error) {
	c := match.Config{Settings: m.Settings, Seed: m.Seed}
	played.Outcomes = make([]program.Outcome, len(m.Entries))
	running := map[int]*program.Lockstep{}
	for i, e := range m.Entries {
		p := match.Player{Name: e.Name, Level: e.Level}
		if e.Forfeit != nil {
			p.Program, played.Outcomes[i] = absent(strings.Join(e.Forfeit.Errors, "\n")), *e.Forfeit
		} else if e.Level == 0 {
			running[i] = e.Command.Start(m.Limits, script.SeedFor(m.Seed, i))
			p.Program = running[i]
		}
		c.Players = append(c.Players, p)
	}
	var recording *replay.Writer
	if m.Record != nil {
		recording = replay.NewWriter(m.Record)
		c.Watch = func(step match.Step) error {
			if step.View.Title = m.Title; played.RecordErr == nil {
				played.RecordErr = recording.Add(step.View, step.Answers)
			}
			return nil
		}
	}

	played.Result, err = match.Play(ctx, c)

	var closing sync.WaitGroup
	for i, p := range running {
		closing.Go(func() { played.Outcomes[i] = p.Close() })
	}
	closing.Wait()
	if recording != nil && played.RecordErr == nil {
		played.RecordErr = recording.Close()
	}
	return played, err
}

// absent stands in for a program that has forfeited, and shows its last words.
type absent string

func (absent) Ask(view.View)                         {}
func (a absent) Answer(context.Context) match.Answer { return match.Answer{Printed: string(a)} }
