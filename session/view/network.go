package view

import "time"

// A Connection is how one seat's link to the host stands.
type Connection struct {
	Seat    Seat
	Name    string
	Host    bool
	CanHost bool

	RoundTrip    time.Duration
	Loss         float64 // the share of recent packets, stalls aside
	Stalls       int     // since the seat joined
	LongestStall time.Duration
	Trouble      Trouble
}

// Trouble is the worst that is wrong with a link.
type Trouble uint8

// The troubles.
const (
	NoTrouble Trouble = iota
	Silent
	Stalling
	Lossy
	Delayed
	Firewalled // it can play, but newcomers could not reach it as host
)
