package rules

import (
	"cmp"
	"math"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/view"
)

func checkSettings(r request) view.Denial { return denyIf(r.Settings == nil, view.UnknownOrder) }

func changeSettings(r request) {
	rounds{r.step}.configure(*r.Settings, state.Revision{By: r.from.ID, At: r.at.Now})
}

// configure replaces the settings. In the waiting room all of them show at once.
func (r rounds) configure(next view.Settings, revision state.Revision) {
	old, round := r.game.Settings(), r.game.Round()
	changed := state.SettingsChanged{Settings: next, Revision: revision, KeepsCustom: next.Custom == old.Custom, KeepsPlaylist: next.Playlist == old.Playlist}
	changed.KeepsQuestions = next.Questions == old.Questions
	r.emit(changed)
	if !changed.KeepsPlaylist {
		round.Maze = 0
	}
	switch {
	case round.Status != state.Waiting:
	case next.Map != old.Map || !changed.KeepsCustom || !changed.KeepsPlaylist:
		r.setStage(round, next)
		return
	default:
		round.Speed, round.Length, round.Mode = next.Speed, next.Round, next.Mode
	}
	if round != r.game.Round() {
		r.emit(state.RoundChanged{Round: round})
	}
}

// setStage begins a round, or the waiting room, on a newly picked map.
func (r rounds) setStage(round state.Round, settings view.Settings) state.Round {
	round.Stage = r.game.Round().Stage + 1 + uint16(r.rng.IntN(math.MaxUint16-1))
	round.Speed, round.Length, round.Mode = settings.Speed, settings.Round, settings.Mode
	if round.Status == state.Running {
		round.Goal = r.Modes[round.Mode].goal(r.game, round)
	}
	board := r.pickMap(&round, settings)
	r.emit(state.StageSet{Round: round, Map: board})
	energy := 0
	if settings.Questions != nil {
		energy = startEnergy
	}
	for _, seat := range r.game.Seats() {
		if seat.Place != 0 {
			r.emit(state.RunnerPlaced{Seat: seat.ID, Cell: board.Cell(r.rng.IntN(board.Floor())), At: r.at.Now, Energy: energy})
		}
	}
	return round
}

// pickMap returns the map for a round, and enters its name in the round.
func (r rounds) pickMap(round *state.Round, s view.Settings) (m *maps.Map) {
	players := max(r.game.Players(), s.Bots) // the bots may be still on their way
	named, builtin := maps.Named(s.Map)
	round.MapName = s.Map
	switch {
	case s.Playlist != nil:
		if r.game.Round().Status != state.Waiting { // which has shown the round's maze already
			round.Maze++
		}
		round.Maze = (cmp.Or(round.Maze, 1)-1)%len(s.Playlist.Mazes) + 1
		maze := s.Playlist.Mazes[round.Maze-1]
		m, round.MapName = maze.Map, maze.Name
	case s.Custom != nil:
		m = s.Custom
	case builtin:
		m = named
	case s.Map == view.RandomMap:
		m = maps.Random(players, r.rng.Uint64())
	default:
		m, round.MapName = maps.ForPlayers(players, r.rng.Uint64())
	}
	return m
}
