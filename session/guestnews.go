package session

import (
	"slices"
	"time"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	// refusalFor outlasts a stall of the guest's link.
	refusalFor = 4 * time.Second
	// maxNews bounds the catches, and the refusals, that are kept. More are dropped.
	maxNews = 2 * view.MaxPigeons
)

// A Catch is a point that the host has just given.
type Catch struct {
	Pigeon uint32
	At     maps.Point
	By     view.Seat
	Time   time.Duration // on the game's shared clock
}

// A Refusal is the host's answer to an order that it did not carry out.
type Refusal struct {
	Number uint64    // counts a Session's refusals, from 1
	Seat   view.Seat // whose order it was
	Reason view.OrderError
	Time   time.Duration // on the game's shared clock
}

// guestNews keeps for a moment the events that leave no trace in the state.
type guestNews struct {
	catches  []Catch
	refusals []Refusal
	refused  uint64
}

func (n *guestNews) observe(game *state.State, now time.Duration, events []state.Event) {
	n.forget(now)
	for _, event := range events {
		switch e := event.(type) {
		case state.PigeonCaught:
			if len(n.catches) < maxNews {
				n.catches = append(n.catches, Catch{e.Pigeon, e.Cell, e.Seat, now})
			}
		case state.OrderRefused:
			if len(n.refusals) < maxNews {
				n.refused++
				n.refusals = append(n.refusals, Refusal{n.refused, e.Seat, view.OrderError{Denial: e.Denial, Name: game.Seat(e.About).Name}, now})
			}
		}
	}
}

func (n *guestNews) forget(now time.Duration) {
	n.catches = slices.DeleteFunc(n.catches, func(c Catch) bool { return (now - c.Time).Abs() >= view.FlashTime })
	n.refusals = slices.DeleteFunc(n.refusals, func(r Refusal) bool { return (now - r.Time).Abs() >= refusalFor })
}
