// Package engine runs a game on its host: it gives the rules their inputs, each
// when it is due, applies the events, and keeps those for whoever must hear them.
package engine

import (
	"slices"
	"time"

	"maze/session/internal/pigeon"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// A tick may follow every step, but chores done that often would only cost more.
	seatEvery  = 250 * time.Millisecond
	judgeEvery = 15 * time.Millisecond
	// gatherFor is how long a new host waits for the steps that it missed, before
	// it judges.
	gatherFor = 300 * time.Millisecond
)

// An Engine is the host's part of a game. Nothing in it needs to survive a
// migration: the next host makes its own.
type Engine struct {
	state  *state.State
	rules  *rules.Rules
	events []state.Event

	seatAt, judgeAt, flyAt time.Duration // when each chore is next due
}

// New returns an engine that changes a state.
func New(s *state.State, r *rules.Rules) *Engine { return &Engine{state: s, rules: r} }

// TakeOver begins a reign, in a game whose last host was last heard at a game time.
func (e *Engine) TakeOver(at state.Moment, heard time.Duration) {
	e.Run(at, rules.TakeOver{Heard: heard})
	e.judgeAt = at.Now + gatherFor
}

// Run has the rules decide on each input in turn, and on what a change of settings makes due.
func (e *Engine) Run(at state.Moment, inputs ...rules.Input) {
	for _, in := range inputs {
		was := e.state.Settings()
		events := e.rules.Step(e.state, at, in)
		e.Apply(events...)
		now := e.state.Settings()
		if now.MadeUpNames != was.MadeUpNames || slices.ContainsFunc(events, bearsOnNames) {
			e.Run(at, rules.ReviewNames{})
		}
		if now.Questions != was.Questions {
			e.Run(at, rules.KeepQuestions{})
		}
		if now.Teams != was.Teams {
			e.Run(at, rules.ReleaseTeams{})
		}
	}
}

func bearsOnNames(event state.Event) bool {
	switch event.(type) {
	case state.RollChanged, state.OwnershipChanged:
		return true
	}
	return false
}

// Apply makes changes, and keeps them for Events.
func (e *Engine) Apply(events ...state.Event) {
	for _, event := range events {
		e.state.Apply(event)
		switch event.(type) {
		case state.RosterChanged, state.SeatChanged, state.SettingsChanged, state.StageSet:
			e.seatAt = 0
		}
	}
	e.events = append(e.events, events...)
}

// Tick does the chores that are due. Call it about every 30 ms, or more often.
func (e *Engine) Tick(at state.Moment) {
	if at.Now >= e.seatAt {
		e.Run(at, rules.SeatOwner{}, rules.SeatRunners{}, rules.BalanceTeams{}, rules.EnterPlayers{}, rules.AwaitPages{}, rules.RestBots{})
		e.seatAt = at.Now + seatEvery
	}
	if at.Now >= e.judgeAt {
		e.Run(at, rules.JudgeCatches{}, rules.AdvanceRound{})
		e.judgeAt = at.Now + judgeEvery
	}
	if round := e.state.Round(); at.Now >= e.flyAt && round.Phase(at.Now) == view.Play {
		e.Run(at, rules.FlyPigeons{})
		e.flyAt = at.Now + pigeon.Reaction - (at.Now-round.Start)%pigeon.Reaction
	}
}

// Events returns what has happened since the last call. It is good until the
// engine is next used.
func (e *Engine) Events() []state.Event {
	events := e.events
	e.events = events[:0]
	return events
}

// Pending returns what Events would, and leaves it there.
func (e *Engine) Pending() []state.Event { return e.events }
