package resume

import (
	"net/netip"

	"maze/session/marks"
	"maze/session/view"
)

// A Memory is what the owner's keeper knows, and neither the game nor the gradebook does.
type Memory struct {
	// The class is for a gradebook that lacks the lesson. In a restored one, the id may be another's.
	Class     int64  `json:"class,omitempty"`
	ClassName string `json:"class_name,omitempty"`

	Unwritten []Change             `json:"unwritten,omitempty"` // oldest first
	Devices   map[view.Seat]string `json:"devices,omitempty"`
}

// A Change gives a seat to a pupil, or with no Seat, strikes a round out or lets it count.
type Change struct {
	Seat   view.Seat    `json:"seat,omitempty"`
	Pupil  marks.Pupil  `json:"pupil,omitempty"`
	Round  view.RoundID `json:"round,omitempty"`
	Struck bool         `json:"struck,omitempty"`
}

// A Visit is how a browser last got its seat from the owner's gateway.
type Visit struct {
	Seat   view.Seat  `json:"seat"`
	Secret string     `json:"secret"`
	Turn   string     `json:"turn,omitempty"`
	Name   string     `json:"name"`
	At     netip.Addr `json:"at"`
	Device netip.Addr `json:"device"`
}
