package view

import (
	"slices"

	"maze/maps"
)

// A Lesson is all the finished rounds of a game together, but for those that are struck out.
type Lesson struct {
	// Rounds numbers the finished rounds that Total.Scores holds, oldest first. After
	// some hundreds the oldest drop out, and count only in Total.Score.
	Rounds []int
	Totals []Total     // best first; includes those who have left
	Teams  []TeamScore // best first; a player's points go with them to a new team
	Final  bool        // Settings.Rounds have been played, and the podium is the lesson's
	Awards []Award     // while Final
}

// A Total is one player's line in a Lesson. The seats of one pupil, as on two
// devices, share a line under the latest of them.
type Total struct {
	Standing
	Climb  int   // places gained in the latest round; below zero if lost
	Scores []int // for each of Lesson.Rounds; Absent where they did not play
}

// Absent stands for the score of one who did not play a round.
const Absent = -1

// An Award is a prize that is not for the most points. None goes to a bot or to
// the lesson's top three, and nobody gets two.
type Award struct {
	Kind  AwardKind
	Seat  Seat
	Name  string
	Value int // as each kind says
}

// An AwardKind is what an Award is for.
type AwardKind uint8

// The awards.
const (
	MostImproved AwardKind = iota + 1 // points more in their last round than in their first
	BestRound                         // points in one round
	Steadiest                         // points at least, in every round
	BestFinish                        // places climbed in the last round
)

// Limits on a Playlist, which must fit in one message.
const (
	MaxPlaylist      = 64
	MaxPlaylistCells = 1 << 19
)

// A Playlist is mazes to play in turn. Do not change one that is in use.
type Playlist struct{ Mazes []Maze }

// A Maze is a map with the name to show for it.
type Maze struct {
	Name string
	Map  *maps.Map
}

func (p *Playlist) fits() bool {
	if len(p.Mazes) == 0 || len(p.Mazes) > MaxPlaylist || slices.ContainsFunc(p.Mazes, func(m Maze) bool { return m.Map == nil }) {
		return false
	}
	cells := 0
	for _, m := range p.Mazes {
		cells += m.Map.Width() * m.Map.Height()
	}
	return cells <= MaxPlaylistCells
}
