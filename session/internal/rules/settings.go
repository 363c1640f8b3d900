package rules

import (
	"cmp"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/view"
)

func checkSettings(r request) view.Denial { return denyIf(r.Settings == nil, view.UnknownOrder) }

func (st *step) changeSettings(r request) {
	st.configure(*r.Settings, state.Revision{By: r.from.ID, At: st.at.Now})
}

// configure replaces the settings. In the waiting room all of them show at once.
func (st *step) configure(next view.Settings, revision state.Revision) {
	old, round := st.game.Settings(), st.game.Round()
	changed := state.SettingsChanged{Settings: next, Revision: revision, KeepsCustom: next.Custom == old.Custom, KeepsPlaylist: next.Playlist == old.Playlist}
	if st.emit(changed); !changed.KeepsPlaylist {
		round.Maze = 0
	}
	switch {
	case round.Status != state.Waiting:
	case next.Map != old.Map || !changed.KeepsCustom || !changed.KeepsPlaylist:
		st.setStage(round, next)
		return
	default:
		round.Speed, round.Length, round.Mode = next.Speed, next.Round, next.Mode
	}
	if round != st.game.Round() {
		st.emit(state.RoundChanged{Round: round})
	}
}

// pickMap returns the map for a round, and enters its name in the round.
func (st *step) pickMap(round *state.Round, s view.Settings) (m *maps.Map) {
	players := max(st.game.Players(), s.Bots) // the bots may be still on their way
	named, builtin := maps.Named(s.Map)
	switch round.MapName = s.Map; {
	case s.Playlist != nil:
		if st.game.Round().Status != state.Waiting { // which has shown the round's maze already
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
		m = maps.Random(players, st.rng.Uint64())
	default:
		m, round.MapName = maps.ForPlayers(players, st.rng.Uint64())
	}
	return m
}
