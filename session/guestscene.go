package session

import (
	"bytes"
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/netgame"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

// flightMemory is how much of its past a Flight holds.
const flightMemory = 200 * time.Millisecond

// A Scene is a View with all that a Guest needs to predict their own runner and
// animate the rest. One serves every guest of a Session, so its View has no Quiz and no Progress.
type Scene struct {
	view.View
	Passcode bool // newcomers need one

	Timing    Timing
	Runners   []Runner               // by order of arrival
	Flights   []Flight               // one for each pigeon
	Catches   []Catch                // of the last FlashTime
	Refusals  []Refusal              // of the last few seconds, oldest first
	Occupants map[view.Seat]Occupant // every seat on the roster

	decoded decodedState
	quizzes map[view.Seat]view.Quiz
}

// An Occupant is what a View would tell any seat about itself.
type Occupant struct {
	Name       string
	Refereeing bool
	StandingIn bool
	Deputy     bool
	Asking     bool // for the controls
	Unlisted   bool
	NameChosen bool
	Pace       time.Duration // of its runner, if it has one

	place  uint16
	runner state.Runner
}

// Timing is what the phase and the clocks of a round follow from.
type Timing struct {
	Stage  uint16        // changes whenever runners are placed afresh
	Pace   time.Duration // of one step
	Length time.Duration // zero for no limit
	// On the game's shared clock: when play time is zero, which moves on by the
	// length of each pause, and when the round was paused or ended.
	Start, Stopped time.Duration
}

// A Runner is a player in the cell that the host last reported, with no smoothing.
type Runner struct {
	view.Player
	Heading maps.Direction
}

// A Flight is a pigeon's planned moves.
type Flight struct {
	Pigeon uint32
	Moves  []Move
}

// A Move is a pigeon's arrival in a cell, at a play time.
type Move = pigeon.Move

// Scene returns what guests see now, or nil once the session has ended.
func (s *Session) Scene() (scene *Scene) {
	_ = s.peer.Look(func(status peer.Status) { // ended: there is no scene
		game := s.game.Read()
		round := game.Round()
		s.news.forget(status.Now)
		scene = &Scene{
			View: s.viewAt(status), Passcode: status.Passcode,
			Timing:  Timing{Stage: round.Stage, Pace: round.Pace(), Length: round.Length, Start: round.Start, Stopped: round.Stopped},
			Catches: slices.Clone(s.news.catches), Refusals: slices.Clone(s.news.refusals),
		}
		scene.Quiz, scene.Progress = view.Quiz{}, nil
		scene.addSeats(s.game, status)
		if game.Metered() {
			scene.quizzes = map[view.Seat]view.Quiz{}
			for _, m := range game.Roster() {
				if m.Guest {
					scene.quizzes[m.Seat] = s.game.QuizOf(status, m.Seat)
				}
			}
		}
		for _, p := range game.Pigeons() {
			scene.Flights = append(scene.Flights, Flight{p.ID.Number(), p.Plan.Moves(round.PlayTime(status.Now) - flightMemory)})
		}
	})
	return scene
}

func (s *Scene) addSeats(g *netgame.Game, status peer.Status) {
	game, players := g.Read(), make(map[view.Seat]*view.Player, len(s.Players))
	for i := range s.Players {
		players[s.Players[i].Seat] = &s.Players[i]
	}
	s.Runners, s.Occupants = make([]Runner, 0, len(s.Players)), make(map[view.Seat]Occupant, len(game.Roster()))
	for _, m := range game.Roster() {
		seat, position := game.Seat(m.Seat), g.PositionOf(status, m.Seat)
		o := Occupant{
			Name: seat.Name, Asking: seat.Profile.Asking, place: seat.Place, runner: game.Runner(m.Seat),
			Refereeing: position.Refereeing, StandingIn: position.StandingIn, Deputy: position.Deputy, Unlisted: position.Unlisted,
			NameChosen: position.NameChosen,
		}
		if p := players[m.Seat]; p != nil {
			runner := Runner{*p, o.runner.Heading}
			runner.At, o.Pace = o.runner.At, p.Pace
			s.Runners = append(s.Runners, runner)
		}
		s.Occupants[m.Seat] = o
	}
}

// QuizOf returns a guest's own part in the questions. Show it to nobody else.
func (s *Scene) QuizOf(g *Guest) view.Quiz { return s.quizzes[g.Seat()] }

// SuggestName returns a made-up name that nobody has. Each n in turn gives another.
func (s *Session) SuggestName(n uint64) (name string) {
	_ = s.peer.Look(func(peer.Status) { name = rules.MadeUpName(s.game.Read(), n) }) // ended: there is none
	return name
}

// A decodedState is the last state that Find read. Most guests hold the same.
type decodedState struct {
	state   []byte
	runners []state.Runner
}

// An OwnRunner is a guest's runner after their commands up to the number Acked.
type OwnRunner struct {
	Runs  bool // they have one
	At    maps.Point
	Acked uint32
	// Energy is how many later steps the host will allow, in a round with questions. It may be
	// too low by a few while there is plenty, and is never too high.
	Energy int
}

// Find returns the host's word on a guest's runner. It is for one goroutine at a time.
func (s *Scene) Find(g *Guest) OwnRunner {
	packed, acked := g.guest.State()
	if d := &s.decoded; !bytes.Equal(packed, d.state) {
		runners, ok := protocol.UnpackState(d.runners[:0], s.Timing.Stage, s.Map, packed)
		if !ok {
			runners = nil
		}
		d.state, d.runners = packed, runners
	}
	seat, runners := s.Occupants[g.Seat()], s.decoded.runners
	if i := int(seat.place) - 1; seat.runner.Placed && i < len(runners) && runners[i].Placed {
		return OwnRunner{true, runners[i].At, acked, runners[i].Energy}
	}
	return OwnRunner{seat.runner.Placed, seat.runner.At, acked, seat.runner.Energy} // the runner has only just been placed
}

// Role returns what this participant does.
func (s *Session) Role() view.Role { return s.config.Role }

// Port returns the UDP port that the session listens on.
func (s *Session) Port() uint16 { return s.peer.Port() }
