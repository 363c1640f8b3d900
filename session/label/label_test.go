package label

import (
	"slices"
	"testing"

	"maze/session/view"
)

func TestPhasesHaveTheWordsThatScriptsRead(t *testing.T) {
	var got []string
	for p := view.Waiting; p <= view.Podium; p++ {
		got = append(got, Phase(p))
	}

	if want := []string{"waiting", "countdown", "play", "paused", "podium"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryTeamHasItsOwnMark(t *testing.T) {
	seen := map[string]bool{TeamMark(0): true}
	for team := view.Team(1); team <= view.MaxTeams; team++ {
		if seen[TeamMark(team)] {
			t.Errorf("team %d shares the mark %q", team, TeamMark(team))
		}
		seen[TeamMark(team)] = true
	}
}
