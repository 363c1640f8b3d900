// Package view holds the plain values that a game shows and is set by.
package view

import (
	"net/netip"
	"time"

	"maze/maps"
)

// A Seat names one participant for the life of a game, whatever their name.
type Seat uint64

// A Role is what a participant does.
type Role uint8

// The roles.
const (
	Playing  Role = iota // a person with a runner
	Watching             // a person with none, who referees only a game that they started
	Botting              // a program with a runner
	Serving              // a program with none
)

// A Phase is one stage of a round.
type Phase uint8

// The phases, in the order that they come.
const (
	Waiting Phase = iota
	Countdown
	Play
	Paused
	Podium
)

// A Team is numbered from 1. Zero means no team.
type Team uint8

// A View is what one participant sees at one moment. Nothing in it changes
// later, and its text is safe to print. Views share memory: do not write to one.
type View struct {
	Time    time.Duration // on the game's shared clock
	Game    uint64        // names the game, whoever hosts it
	Title   string
	Host    string         // a seat's name, or "" while there is no host
	Address netip.AddrPort // where a newcomer can join
	Referee string         // a seat's name, or "" while there is no referee

	Self       Seat
	Name       string // this seat's
	Refereeing bool   // this seat has the controls
	StandingIn bool   // but only while the referee is away: it may start, pause and end rounds
	NameChosen bool   // the referee has named this seat, which may not rename itself
	Unlisted   bool   // there is a class, and this player has yet to be granted a pupil of it

	Founder   bool // this seat started the game, or has resumed one that has no owner
	Owning    bool // this seat has proved that it is the owner's
	OwnerHere bool // the owner's keeper is in touch, and so can answer a Request
	HasClass  bool

	Settings Settings
	Round    int // from 1; the waiting room belongs to the round that follows it
	Phase    Phase
	Mode     Mode // of this round
	// Clock is the time left of the countdown or of play. In a round with no
	// limit, as Endless says, it is the time played.
	Clock   time.Duration
	Endless bool
	Held    bool      // the round has paused by itself, until the pages are back
	Map     *maps.Map // the same pointer until the map changes
	MapName string

	Players    []Player // best score first, then by order of arrival
	Spectators []Spectator
	Teams      []TeamScore // best first; empty without teams
	Pigeons    []maps.Point
	Flashes    []Flash
	Lofts      []Loft // in Carry
	Goal       Goal   // in Together

	Standings []Standing // of this round, best first; includes those who have since left
	Results   []Result   // the latest finished rounds, oldest first
	Lesson    Lesson

	Quiz     Quiz       // this seat's own
	Missed   []Missed   // on the podium, the worst first, with their right answers
	Progress []Progress // only while Owning, for each seat that has answered

	// Desk is for the referee's eyes. Every view has it, so that a gateway can serve a
	// referee from its own.
	Desk

	// Lag is set while this peer's own link is silent. Frozen is set too once
	// it has heard no other machine for 10 s: its referee may then start a new
	// round, instead of waiting for the link to return.
	Lag, Frozen bool
	RoundTrip   time.Duration // to the host; zero on the host
	Loss        float64       // the share of the host's recent packets that were lost
	Stalled     bool          // the link has been silent for a moment, too short for Lag
	Network     []Connection  // by order of arrival, without the game's own bots
	Unreachable bool          // a firewall keeps newcomers from the host, and no other can take over

	Pages  []netip.AddrPort // where the page for browsers is served, in the order of InLine
	InLine int              // this seat's place among those that could host: 0 is the host

	News Notice // of the last few seconds
}

// A Player is a seat with a runner.
type Player struct {
	Seat    Seat
	Name    string
	At      maps.Point
	Score   int
	Rank    int // from 1, as in Standings
	Team    Team
	Stale   bool // unheard for a second
	Bot     bool
	Crashed bool // a bot whose program has died
	Total   int  // in all rounds so far, this one included

	Pace     time.Duration // of one step
	Carrying bool          // in Carry, has a pigeon to take to a loft
	Fleeing  bool          // in Flee, is a pigeon
	Safe     bool          // has only just become either, or has stopped to think, and cannot be touched

	// Metered is set in a game with questions. Energy is then the steps that the runner has
	// left, up to MaxEnergy; above 12 it is rounded down. The waiting room takes none.
	Metered bool
	Energy  int
}

// A Spectator is a seat with no runner.
type Spectator struct {
	Seat Seat
	Name string
}

// A TeamScore is the sum of a team's points in a round.
type TeamScore struct {
	Team  Team
	Score int
}

// A Flash marks where a pigeon was just caught. It shows at the touch, with no
// seat, and names the scorer once the host has awarded the point.
type Flash struct {
	At  maps.Point
	By  Seat
	Age time.Duration // up to FlashTime
}

// FlashTime is how long a Flash stays in the view.
const FlashTime = 600 * time.Millisecond

// A RoundID tells a round from every other, even from one of the same number
// that was played on the far side of a split network.
type RoundID uint64

// A Result is a finished round. It can still gain points after it first
// appears, when a split network heals.
type Result struct {
	ID        RoundID
	Round     int
	Ended     time.Duration // on the game's shared clock
	Map       string
	Standings []Standing // best first; includes those who have since left
}

// A Standing is one player's line in a Result. Equal scores share a rank. Pupils rank among
// pupils, other people among all people, and bots among everyone.
type Standing struct {
	Seat         Seat
	Name         string
	Team         Team
	Score, Rank  int
	Bot, Crashed bool
}
