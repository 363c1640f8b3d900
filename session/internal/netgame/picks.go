package netgame

import "maze/session/marks"

// Picks undoes Publish for some pupils: it returns where the game's roll has them sit.
func (g *Game) Picks(pupils []marks.Pupil) (picks []marks.Sitting) {
	unmasked := map[marks.Pupil]marks.Pupil{}
	for _, pupil := range pupils {
		unmasked[g.owner.mask(g.state, pupil)] = pupil
	}
	for _, s := range g.state.Roll().Register.Sittings {
		if pupil, known := unmasked[s.Pupil]; known {
			picks = append(picks, marks.Sitting{Seat: s.Seat, Pupil: pupil})
		}
	}
	return picks
}
