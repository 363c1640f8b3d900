package netgame

import (
	"errors"
	"fmt"

	"maze/internal/message"
	"maze/peer"
	"maze/session/internal/rules"
	"maze/session/internal/state"
)

// Why a host turns a seat away.
var (
	ErrFull    = message.WithHint(message.Errorf("the game is full"), `try again when someone has left, or look on with "maze watch"`)
	ErrLocked  = message.WithHint(message.Errorf("the referee has locked the game"), "ask the referee to unlock the game")
	ErrRemoved = message.WithHint(message.Errorf("the referee has removed you from the game"), "ask the referee, who can let you back in; you can still join or start another game")
	ErrNoBots  = message.WithHint(message.Errorf("the referee keeps bots out of this game"), `ask the referee to let bots in, or try yours with "maze match"`)
	ErrRetired = message.Errorf("you are now playing on another device")
	ErrEnded   = message.Errorf("the lesson is over")
)

// The codes of refusals.
const (
	codeFull = iota + 1
	codeLocked
	codeRemoved
	codeGreeting
	codeNoBots
	codeRetired
	codeEnded
)

// plainRefusals are those that have nothing to add to their code.
var plainRefusals = []struct {
	verdict rules.Verdict
	code    int
	err     error
}{
	{rules.Locked, codeLocked, ErrLocked},
	{rules.Removed, codeRemoved, ErrRemoved},
	{rules.NoBots, codeNoBots, ErrNoBots},
	{rules.Retired, codeRetired, ErrRetired},
	{rules.Ended, codeEnded, ErrEnded},
}

// A refusal has room for a code and a line, so these lines are part of the protocol.
const (
	placesTaken = "the game is full: all %d places are taken"
	seatsTaken  = "the game is full: it has had %d participants"
	rosterFull  = "all %d seats are taken" // peer.ErrNoSeat
)

// A FullError is an ErrFull, with the limit that was met.
type FullError struct {
	Limit int
	Seats bool // the limit is on participants of all kinds, and not on players
	cause error
}

func (e *FullError) Error() string { return e.cause.Error() }

// Wording returns the text as a message that can be translated.
func (e *FullError) Wording() error {
	if e.Seats || e.Limit == 0 {
		return ErrFull
	}
	return message.Errorf(placesTaken, e.Limit)
}

// Unwrap returns ErrFull.
func (e *FullError) Unwrap() error { return ErrFull }

func refusalFor(verdict rules.Verdict, s *state.State) *peer.Refusal {
	for _, plain := range plainRefusals {
		if plain.verdict == verdict {
			return &peer.Refusal{Code: plain.code, Reason: plain.err.Error()}
		}
	}
	if verdict == rules.OutOfSeats {
		return &peer.Refusal{Code: codeFull, Reason: fmt.Sprintf(seatsTaken, state.MaxSeats)}
	}
	return &peer.Refusal{Code: codeFull, Reason: fmt.Sprintf(placesTaken, s.Settings().MaxPlayers)}
}

// Explain translates an error from package peer.
func Explain(err error) error {
	refusal, refused := errors.AsType[*peer.Refusal](err)
	if errors.Is(err, peer.ErrNoSeat) || refused && refusal.Code == codeFull {
		full := &FullError{cause: err}
		for _, form := range []string{placesTaken, seatsTaken, rosterFull} {
			if _, err := fmt.Sscanf(full.Error(), form, &full.Limit); err == nil {
				full.Seats = form != placesTaken
				break
			}
		}
		return full
	}
	for _, plain := range plainRefusals {
		if refused && refusal.Code == plain.code {
			return plain.err
		}
	}
	return err
}
