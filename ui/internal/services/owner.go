package services

import (
	"time"

	"maze/internal/keeper"
	"maze/session"
	"maze/session/marks"
	"maze/session/view"
)

// endWait is how long the others have to hear that the lesson is over.
const endWait = 5 * time.Second

// Passcode returns the game's, or "".
func (s *Seat) Passcode() string { return s.config.Passcode }

// Status returns the lesson as its keeper has it. It never waits.
func (s *Seat) Status() keeper.Status { return s.keeper.Load().Status() }

func (s *Seat) asKeeper(do func(*keeper.Keeper) error) error {
	if k := s.keeper.Load(); k != nil {
		return do(k)
	}
	return session.ErrNotOwner
}

// Assign is Keeper.Assign.
func (s *Seat) Assign(seat view.Seat, pupil marks.Pupil) error {
	return s.asKeeper(func(k *keeper.Keeper) error { return k.Assign(seat, pupil) })
}

// Settle is Keeper.Settle.
func (s *Seat) Settle(seat view.Seat, allow bool) error {
	return s.asKeeper(func(k *keeper.Keeper) error {
		k.Settle(seat, allow)
		return nil
	})
}

// Displace is Keeper.Displace.
func (s *Seat) Displace(seat view.Seat) error {
	return s.asKeeper(func(k *keeper.Keeper) error {
		k.Displace(seat)
		return nil
	})
}

// Strike is Keeper.Strike.
func (s *Seat) Strike(round view.RoundID, struck bool) error {
	return s.asKeeper(func(k *keeper.Keeper) error {
		k.Strike(round, struck)
		return nil
	})
}

// Reload is Keeper.Reload, if this seat is the keeper.
func (s *Seat) Reload() {
	if k := s.keeper.Load(); k != nil {
		k.Reload()
	}
}

// End ends the lesson for everyone, and closes the seat. If the order is refused, the seat stays.
func (s *Seat) End() error {
	if err := s.Give(view.Order{Verb: view.EndLesson}); err != nil && s.Err() == nil {
		return err
	}
	select {
	case <-s.Done():
	case <-time.After(endWait):
	}
	s.Close()
	return nil
}
